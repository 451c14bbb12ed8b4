import { getOrCompute, idsOf, lazily } from '../domain/collections.ts';
import { type Evidence, givenEvidence, type ItemList, type ItemScores } from '../domain/release/evidence.ts';
import { hashOf } from './hash.ts';
import type { Import } from './results.ts';

// No hash of one id is ever kept, salted or not: whoever holds it could try every record number.
// Ids become numbers, beside checks so short that each fits many wrong guesses. See docs/saved-results.md.

/** In base-36 digits: of a whole set of ids, and of one text. */
const SET_CHECK = 3;
const TEXT_CHECK = 2;
/** The check of a smaller set would say too much about each id in it. */
const FEWEST_CHECKED = 5;
/** Ids count the cases if at least one number in this many is used. */
const SPARSEST_COUNT = 4;

/** HELM numbers a data set's instances, and runs a sample of them. */
const HELM_INSTANCE = /(^|\W)id\d{1,6}$/;
/** Version 2 stored some ids as hashes, whose order would help to guess them. */
const VERSION_2_HASH = /^(?=.*[a-z])([01][\da-z]{6}){2}$/;

type Rename = (text: string) => string;

/**
 * The imports as they may be stored. Lists keep their order, and ids that were equal stay equal, in all the imports
 * that are given together.
 */
export function anonymized(imports: readonly Import[]): Import[] {
  const raw = imports.filter(({ isAnonymous }) => !isAnonymous);
  const batch = batchOf(raw);
  const lists = new Set(raw.flatMap(runsOf).flatMap((run) => (isOfHelm(run) ? [] : [run.list.ids])));
  const sets = lists.size > 1 ? caseSets(lists) : [...lists];
  const numbered = new Map(sets.map((ids, index) => [ids, counted(ids) ?? ranked(ids, `${batch}${index}`)]));
  // Most imports have one list, which is then the set itself and needs no look-up.
  const byId = lazily(() => new Map([...numbered].flatMap(([ids, numbers]) => ids.map((id, at) => [id, numbers[at]]))));
  const rename = renamer({
    items: (ids) => numbered.get(ids) ?? ids.map((id) => byId().get(id) ?? id),
    content: (hash) => hash && hashOf(hash).slice(-TEXT_CHECK),
    patient: counter(`${batch}-patient-`),
    rater: counter(`${batch}-rater-`),
    run: (run) => run,
  });
  return imports.map((saved) => (saved.isAnonymous ? saved : rename(saved)));
}

/** The imports for other people: without even the checks, so that they pair with each other and with nothing else. */
export function published(imports: readonly Import[]): Import[] {
  const batch = batchOf(imports);
  const item = counter(`${batch}-`);
  const rename = renamer({
    items: (ids) => ids.map(item),
    content: counter(''),
    patient: counter(`${batch}-patient-`),
    rater: counter(`${batch}-rater-`),
    run: () => undefined,
  });
  return anonymized(imports).map(rename);
}

/** What to call a case whose own id is not kept. */
export function caseNumber(id: string): string {
  return id.replace(/^\w+-(?=\d+$)/, '');
}

export function runsOf({ benchmarks }: Import): ItemScores[] {
  return benchmarks.flatMap(({ evidence }) => givenEvidence(evidence).flatMap((one) => one.evidence.itemScores ?? []));
}

function isOfHelm({ run, list }: ItemScores): boolean {
  return Boolean(run?.startsWith('helm:')) && list.ids.every((id) => HELM_INSTANCE.test(id));
}

/** The distinct ids, in sets that no list crosses. */
function caseSets(lists: Iterable<readonly string[]>): (readonly string[])[] {
  const setOf = new Map<string, string[]>();
  for (const ids of lists) {
    let set: string[] = [];
    for (const id of ids) {
      const other = setOf.get(id) ?? [id];
      if (other === set) continue;
      const [smaller, larger] = other.length > set.length && setOf.has(id) ? [set, other] : [other, set];
      for (const member of smaller) {
        larger.push(member);
        setOf.set(member, larger);
      }
      set = larger;
    }
  }
  return [...new Set(setOf.values())];
}

/** Ids such as 1 to 200, or case-001 to case-200, name nobody. They keep their numbers, and pair on any overlap. */
function counted(ids: readonly string[]): string[] | undefined {
  const stem = (ids[0] ?? '').replace(/\d{1,9}$/, '');
  // A stem that holds a number, or that few cases share, may be a patient's.
  if (/\d{3}/.test(stem) || (stem && ids.length < FEWEST_CHECKED)) return undefined;
  const series = stem && `${hashOf(stem).slice(-TEXT_CHECK)}-`;
  const isUsed = new Uint8Array(SPARSEST_COUNT * ids.length + 1);
  const numbered = [];
  for (const id of ids) {
    const digits = id.slice(stem.length);
    const number = Number(digits);
    if (!id.startsWith(stem) || !/^\d+$/.test(digits) || isUsed[number] !== 0) return undefined;
    isUsed[number] = 1;
    numbered.push(`${series}${number}`);
  }
  return numbered;
}

/** Any other ids become their places in order, so they pair where two imports have the very same set. */
function ranked(ids: readonly string[], ownSeries: string): string[] {
  const sorted = ids.every((id) => VERSION_2_HASH.test(id)) ? ids : ids.toSorted();
  const check = hashOf(sorted.join('\n')).slice(-SET_CHECK);
  const series = ids.length < FEWEST_CHECKED ? ownSeries : `${check}_${ids.length}`;
  const places = new Map(sorted.map((id, at) => [id, at + 1]));
  return ids.map((id) => `${series}-${places.get(id)}`);
}

/** Keeps these imports' numbers apart from any others'. It follows from their scores alone. */
function batchOf(imports: readonly Import[]): string {
  return hashOf(idsOf(imports).sort().join()).slice(-5);
}

/** Numbers texts as they come. An empty one stands for none, and stays so. */
function counter(prefix: string): Rename {
  const numbers = new Map<string, string>();
  return (text) => text && getOrCompute(numbers, text, () => `${prefix}${numbers.size + 1}`);
}

interface Renames {
  items(ids: readonly string[]): string[];
  content: Rename;
  patient: Rename;
  rater: Rename;
  run(run: string | undefined): string | undefined;
}

function renamer({ items, content, patient, rater, run }: Renames): (saved: Import) => Import {
  const lists = new Map<ItemList, ItemList>();
  const renamedList = ({ ids, hashes, patients, subgroups }: ItemList): ItemList => ({
    ids: items(ids),
    hashes: hashes?.map(content),
    patients: patients?.map(patient),
    subgroups,
  });
  function renamed(evidence: Evidence | undefined): Evidence | undefined {
    if (!evidence?.itemScores) return evidence;
    const { list, ratings } = evidence.itemScores;
    const itemScores = {
      ...evidence.itemScores,
      list: getOrCompute(lists, list, renamedList),
      ratings: ratings && { ...ratings, raters: ratings.raters.map(rater) },
      run: run(evidence.itemScores.run),
    };
    return { ...evidence, itemScores };
  }
  return (saved) => ({
    ...saved,
    isAnonymous: true,
    benchmarks: saved.benchmarks.map((benchmark) => ({ ...benchmark, evidence: benchmark.evidence?.map(renamed) })),
  });
}
