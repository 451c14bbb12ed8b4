import type { Rolldown } from 'vite';
import type { Opening } from '../../src/app/opening-view.tsx';

/**
 * A script that asks for the link's page and release beside the entry. The app would ask only once it has run, and for
 * a long table only once the release has arrived: a round trip each. A wrong guess costs a download and nothing else.
 */
export function headStart(bundle: Rolldown.OutputBundle, { pages, releases }: Opening): string {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const files: string[] = [];

  function filesOf(module: RegExp): number[] {
    const found = new Set(chunks.filter(({ moduleIds }) => moduleIds.some((id) => module.test(id))));
    if (found.size === 0) throw new Error(`The build has no module like ${module}.`);
    for (const { imports } of found) for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
    return [...found]
      .filter(({ isEntry }) => !isEntry)
      .flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])])
      .map((file) => (files.includes(file) ? files.indexOf(file) : files.push(file) - 1));
  }

  const byPage = pages.map((page) => [page, filesOf(new RegExp(`/pages/${page}/${page}Page\\.tsx$`, 'i'))]);
  const byRelease = releases.map(({ id, isLong }) => [
    id,
    [...filesOf(new RegExp(`virtual:release/${id}$`)), ...(isLong ? filesOf(/\/VirtualTable\.tsx$/) : [])],
  ]);
  return (
    `if(location.protocol!=='file:'){const files=${JSON.stringify(files)},` +
    `pages=new Map(${JSON.stringify(byPage)}),releases=${JSON.stringify(byRelease)},` +
    `page=/^#\\/(\\w+)/.exec(location.hash)?.[1],release=/[?&]release=([^&]+)/.exec(location.hash)?.[1];` +
    `for(const at of new Set([...(releases.find(([id])=>id===release)??releases[0])[1],...pages.get(page)??[]]))` +
    `document.head.append(Object.assign(document.createElement('link'),{crossOrigin:'',href:files[at]},` +
    `files[at].endsWith('.css')?{rel:'preload',as:'style'}:{rel:'modulepreload'}))}`
  );
}
