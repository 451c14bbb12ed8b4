import { isBundled } from '../catalog/catalog.ts';
import type { About, Publication } from '../catalog/publication.ts';
import { suiteReference } from '../catalog/reference.ts';
import { withRegisterFacts } from '../catalog/register.ts';
import { idsOf } from '../domain/collections.ts';
import { DEFAULT_CRITERIA } from '../domain/ranking/criteria.ts';
import { select } from '../domain/ranking/selection.ts';
import { candidatesIn, FEWEST_MODELS } from '../domain/ranking/subset.ts';
import { type Release, slug, sourceOf } from '../domain/release/release.ts';
import type { Source } from '../domain/release/suite.ts';
import { areasOf } from '../domain/release/taxonomy.ts';
import { withCurrentIds } from '../explorer/former-ids.ts';
import { fetchedRelease, releaseNamed } from '../explorer/open.ts';
import { published } from '../import/anonymous.ts';
import { hashOf } from '../import/hash.ts';
import { InputError, quoted } from '../import/input-error.ts';
import { DEFAULT_CATEGORY, emptyRelease } from '../import/join/additions.ts';
import { withImports } from '../import/join/join.ts';
import { isWebAddress } from '../import/names.ts';
import type { Import } from '../import/results.ts';
import { isSavedId } from '../saved/built-in.ts';
import type { Saved } from '../saved/saved-file.ts';
import { fitToRelease } from '../view/fit.ts';
import { readLink, writeLink } from '../view/link.ts';
import { PAGES, type Page } from '../view/view.ts';
import { readAbout } from './about.ts';
import { type Flags, usageError } from './arguments.ts';
import { importFiles, readInputs } from './import-files.ts';
import type { Notify } from './messages.ts';

const SOURCE = 'publisher';
const PREFIX = 'site-';

/** The files as a published release, and the `results` that went into it. */
export async function publicationOf(
  paths: readonly string[],
  flags: Flags,
  notify: Notify,
): Promise<{ publication: Publication; results: Saved[] }> {
  const about = await readAbout(flags.about as string);
  if (paths.length === 0) throw usageError('--about needs a FILE with the results to publish.');
  const inputs = await readInputs(paths, flags);
  const { view: asked, notices } = readLink(flags.view ?? inputs.link ?? '');

  const named = asked.release && !isSavedId(asked.release) ? asked.release : undefined;
  if (named && !isBundled(named) && !named.startsWith(PREFIX))
    throw new InputError(`There is no release ${quoted(named)} to join.`);
  const fetched = inputs.fetched.find(({ id }) => id === asked.release) ?? inputs.fetched[0];
  const joined = (await releaseNamed(named ?? '', undefined)) ?? (fetched && (await fetchedRelease(fetched)));
  // Against an empty release no name is taken for one of ours, so their table alone says what each benchmark is.
  // The suite's id follows the title alone, so that visitors' results still join it after an update.
  const basis = joined ?? emptyRelease(PREFIX + slug(about.title), about.title);
  const imports = await importFiles(inputs, flags, basis, notify);
  const stranger = joined && imports.find((one) => one.basis && one.basis.suite !== joined.suite.id);
  if (stranger)
    throw new InputError(
      `${quoted(stranger.name)} cannot join ${joined.name}, since its benchmarks are from another suite.`,
    );
  for (const { name, link } of imports.flatMap(({ benchmarks }) => benchmarks))
    if (link && !isWebAddress(link))
      notify(`The link of ${quoted(name)} is left out: it must start with https:// or http://.`);

  const { release: whole, formerIds } = withImports(basis, published(imports).map(withWholeTaxonomy));
  // Changed scores get a new id, so that an older link never shows other figures unannounced.
  const id = `${PREFIX}${slug(about.title)}-${hashOf([basis.id, ...idsOf(imports)]).slice(-5)}`;
  const release = { ...asPublished(withRegisterFacts(whole), about, joined), id };
  const fitted = fitToRelease(withCurrentIds({ ...asked, imports: undefined }, formerIds), release);
  const pages = pagesFor(release);
  if (!pages.includes(asked.page)) throw new InputError(`This site has nothing to show on the page “${asked.page}”.`);
  [...notices, ...fitted.notices].forEach(notify);
  const link = writeLink({ ...fitted.view, evidence: undefined, against: undefined });
  const results = [...imports.map((one) => ({ ...one, name: about.title })), ...(fetched ? [fetched] : [])];
  return { publication: { about, release, pages, link }, results };
}

/** Coverage would lose a benchmark that has no subcategory, in a category that has some. */
function withWholeTaxonomy(saved: Import): Import {
  const divided = new Set(saved.benchmarks.filter((one) => one.subcategory).map((one) => one.category));
  const benchmarks = saved.benchmarks.map((one) =>
    divided.has(one.category) ? { subcategory: 'Other', ...one } : one,
  );
  return { ...saved, benchmarks };
}

/** Nothing in it is marked as the user's any longer. `joined` is the release that their results were added to. */
function asPublished(release: Release, about: About, joined: Release | undefined): Release {
  const { suite } = release;
  const { title, description = '' } = about;
  const isMixed = joined && Boolean(release.imports?.length);
  const renamed = (name: string): string => name.replace('(your run)', () => `(${title})`);
  return {
    ...release,
    name: isMixed ? `${title} with ${joined.name}` : title,
    description,
    source: SOURCE,
    imports: undefined,
    // The date and the printed figures were those of the joined release alone.
    ...(isMixed && { date: undefined, published: [] }),
    models: release.models.map(({ importedFrom, availability: _today, name, shortName, ...model }) => ({
      ...model,
      ...(joined && importedFrom && { facts: [{ label: 'Results from', value: title }] }),
      name: renamed(name),
      shortName: shortName && renamed(shortName),
    })),
    benchmarks: release.benchmarks.map(({ importedFrom, ...benchmark }) =>
      importedFrom ? { ...benchmark, isUnmapped: true } : benchmark,
    ),
    suite: {
      ...suite,
      sources: [sourceFor(about, joined), ...suite.sources],
      categories: suite.categories.map((category) =>
        category.name === DEFAULT_CATEGORY ? { ...category, name: title, shortName: title } : category,
      ),
      // These lead to releases that the site lacks.
      notes: suite.notes.map((note) => ({ ...note, link: undefined })),
      headlines: [],
    },
  };
}

function sourceFor({ title, authors, citation, url, licence }: About, joined: Release | undefined): Source {
  // BibTeX is no line to print under a chart.
  const reference = citation && !citation.startsWith('@') ? `Cite as: ${citation.replace(/\s+/g, ' ')}` : url;
  const credit = [
    authors ? `${title}, by ${authors}` : title,
    licence && `Licence: ${licence}`,
    reference,
    joined && `With the scores of ${sourceOf(joined, joined.source)?.title}`,
  ].flatMap((part) => part?.replace(/\.$/, '') ?? []);
  return {
    id: SOURCE,
    title,
    url,
    citation,
    credit: credit.join('. '),
    usedFor: 'The scores, and what describes them.',
  };
}

function pagesFor(release: Release): Page[] {
  const { jobs, rerun } = suiteReference(release);
  const { length: models } = release.models;
  const hasContent: Partial<Record<Page, unknown>> = {
    compare: models > 1,
    robustness: models > 1,
    subset: models >= FEWEST_MODELS && candidatesIn(select(release, DEFAULT_CRITERIA), 'number').length > 1,
    coverage: release.suite.categories.flatMap(areasOf).length > 1,
    decide: jobs,
    rerun,
    pilot: false,
    releases: false,
    suites: false,
  };
  return PAGES.filter((page) => !(page in hasContent) || hasContent[page]);
}
