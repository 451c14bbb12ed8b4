import { getOrCompute } from '../domain/collections.ts';
import { type Column, forEachValue } from '../domain/release/column.ts';
import { givenEvidence, type ItemList } from '../domain/release/evidence.ts';
import type { Import, Results } from './results.ts';

const IMPORT_ID_PREFIX = 'import-';

const WORD_LENGTH = 7;
const SCORES_END = IMPORT_ID_PREFIX.length + 2 * WORD_LENGTH;
const EVIDENCE_END = SCORES_END + WORD_LENGTH;

/**
 * A hash of the scores, then of their evidence and of the study's design, where they have those. Links depend on each
 * staying as it is. None takes in what can be edited later, nor what items, patients and raters are called.
 */
export function importId(results: Results): string {
  return `${IMPORT_ID_PREFIX}${scoresHash(results)}${evidenceHash(results)}${designHash(results)}`;
}

/** The id depends on the results alone, so that links survive a new name and work for anyone with the same file. */
export function namedImport(results: Results, name: string): Import {
  return { ...results, id: importId(results), name };
}

/** A link from before evidence or design was kept lacks their part of the id, and still means the same results. */
export function idAmong(ids: Iterable<string>, wanted: string): string | undefined {
  const mayBeShort = wanted.length === SCORES_END || wanted.length === EVIDENCE_END;
  return [...ids].filter((id) => id === wanted || (mayBeShort && id.startsWith(wanted))).sort()[0];
}

/** Enough of an id to tell it from the few that are shown beside it. Links depend on it. */
export function tagOf(id: string): string {
  return id.slice(0, EVIDENCE_END).slice(-5);
}

function scoresHash({ basis, models, benchmarks }: Results): string {
  const hash = new Hash();
  hash.addJson([
    [basis?.release, basis?.joins],
    models.map(({ name, sameAs }) => [name, sameAs]),
    benchmarks.map(({ name, sameAs, metric, scale, lowerIsBetter, category, access, items }) => [
      [name, sameAs, metric, category, access, items],
      [scale?.min, scale?.max, Boolean(lowerIsBetter)],
    ]),
  ]);
  for (const { scores } of benchmarks) hash.addNumbers(scores, models.length);
  return hash.text();
}

function evidenceHash({ benchmarks }: Results): string {
  const hash = new Hash();
  const shapes = new Map<ItemList, string>();
  let isEmpty = true;
  benchmarks.forEach(({ evidence }, column) => {
    for (const { row, evidence: one } of givenEvidence(evidence)) {
      const { items, standardError, settings = {}, itemScores } = one;
      const shape = itemScores && getOrCompute(shapes, itemScores.list, shapeOf);
      hash.addJson([column, row, items, standardError, Object.entries(settings).sort(), shape, itemScores?.unjudged]);
      if (itemScores) hash.addNumbers(itemScores.scores, itemScores.scores.length);
      isEmpty = false;
    }
  });
  return isEmpty ? '' : hash.text().slice(0, WORD_LENGTH);
}

function designHash({ benchmarks }: Results): string {
  const hash = new Hash();
  const raters = new Map<string, number>();
  let isEmpty = true;
  function add(place: number[], facts: unknown[]): void {
    if (!facts.some(Boolean)) return;
    hash.addJson([place, facts]);
    isEmpty = false;
  }
  // A case set may be named after its file, and the id must not change with that.
  const caseSets = [...new Set([undefined, ...benchmarks.map(({ caseSet }) => caseSet)])];
  benchmarks.forEach(({ caseSet, isSafety, evidence }, column) => {
    add([column], [caseSets.indexOf(caseSet), Boolean(isSafety)]);
    for (const { row, evidence: one } of givenEvidence(evidence)) {
      const ratings = one.itemScores?.ratings;
      const numbers = ratings?.raters.map((rater) => getOrCompute(raters, rater, () => raters.size));
      add([column, row], [one.blanks?.count, one.blanks?.areFailures, numbers]);
      for (const list of ratings ? [ratings.rater, ratings.item, ratings.scores] : [])
        hash.addNumbers(list, list.length);
    }
  });
  return isEmpty ? '' : hash.text().slice(0, WORD_LENGTH);
}

/** Which items belong together, whatever the patients are called. */
function shapeOf({ patients, subgroups }: ItemList): string {
  const numbers = new Map<string, number>();
  const hash = new Hash();
  hash.addJson([patients?.map((patient) => patient && getOrCompute(numbers, patient, () => numbers.size)), subgroups]);
  return hash.text();
}

/** Web Crypto is not used because plain-HTTP intranets lack it. */
class Hash {
  readonly #words = Int32Array.of(0x41c6ce57, 0xdeadbeef);

  addJson(value: unknown): void {
    const text = JSON.stringify(value);
    for (let index = 0; index < text.length; index++) this.#mix(text.charCodeAt(index));
  }

  addNumbers(column: Column, length: number): void {
    const bits = new DataView(new ArrayBuffer(8));
    let next = 0;
    forEachValue(column, (value, row) => {
      this.#mixGaps(row - next);
      next = row + 1;
      // Adding 0 turns -0 into 0, as saving to JSON does.
      bits.setFloat64(0, value + 0);
      this.#mix(bits.getInt32(0));
      this.#mix(bits.getInt32(4));
    });
    this.#mixGaps(length - next);
  }

  text(): string {
    return Array.from(this.#words, (word) => (word >>> 0).toString(36).padStart(WORD_LENGTH, '0')).join('');
  }

  /** A gap counts as infinity. Ids that are already in links depend on that, so none can be skipped. */
  #mixGaps(count: number): void {
    for (let gap = 0; gap < count; gap++) {
      this.#mix(0x7ff00000);
      this.#mix(0);
    }
  }

  #mix(word: number): void {
    const words = this.#words;
    let low = Math.imul((words[1] as number) ^ word, 0x9e3779b1);
    low ^= low >>> 15;
    const high = Math.imul((words[0] as number) ^ word, 0x5f356495) + low;
    words[0] = high ^ (high >>> 13);
    words[1] = low;
  }
}
