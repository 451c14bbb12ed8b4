import { oneLine } from '../export/sheet.ts';
import { readArguments } from './arguments.ts';
import { compare } from './compare.ts';
import { rank } from './rank.ts';
import { serveView } from './serve.ts';
import { site } from './site.ts';

export interface Surroundings {
  /** The folder of the built page. */
  built: string;
  out(text: string): void;
  error(text: string): void;
}

/** Returns the exit code. `serve` returns once it listens. */
export async function run(args: string[], { built, out, error }: Surroundings): Promise<number> {
  const notify = (notice: string): void => error(`${oneLine(notice)}\n`);
  try {
    const { command, paths, flags, text } = readArguments(args);
    if (text !== undefined) out(text);
    else if (command === 'rank') out(await rank(paths, flags, notify));
    else if (command === 'site') out(`${oneLine(await site(paths, flags, built, notify))}\n`);
    else if (command === 'compare') {
      const verdict = await compare(paths, flags, notify);
      out(verdict.text);
      return verdict.code;
    } else if (command === 'fetch') {
      const { fetchRelease } = await import('./fetch/fetch.ts');
      out(`${oneLine(await fetchRelease(paths, flags.out, notify))}\n`);
    } else out(`${(await serveView(paths, flags, built, notify)).url}\n`);
    return 0;
  } catch (fault) {
    for (const line of (fault instanceof Error ? fault.message : String(fault)).split('\n')) notify(line);
    return 1;
  }
}
