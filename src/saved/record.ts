import { sum } from 'd3-array';
import { getOrCompute, isAscending } from '../domain/collections.ts';
import { columnOf, rowsIn, valuesIn } from '../domain/release/column.ts';
import { type Evidence, givenEvidence, type ItemList, type ItemScores } from '../domain/release/evidence.ts';
import { anonymized } from '../import/anonymous.ts';
import { namedImport } from '../import/import-id.ts';
import { inputError, quoted } from '../import/input-error.ts';
import { checkCount } from '../import/limits.ts';
import type { Import, ImportedBenchmark } from '../import/results.ts';
import { listSharer } from '../import/tools/items.ts';
import { readVersioned } from '../import/versioned.ts';
import { RECORD, type StoredBenchmark, type StoredEvidence } from './record-schema.ts';

export const STORED_FORMAT = 'medhelm-explorer/import';
export const STORED_VERSION = 3;

/** What goes into IndexedDB: the scores that exist, each list of items once, and nobody's id. */
export function storedRecord(saved: Import): object {
  const [{ name, date, view, basis, models, benchmarks }] = anonymized([saved]) as [Import];
  const share = listSharer();
  const places = new Map<ItemList, number>();
  const placeOf = (list: ItemList): number => getOrCompute(places, share(list), () => places.size);

  function storedEvidence({ row, evidence }: { row: number; evidence: Evidence }): object {
    const { items, standardError, settings, blanks, itemScores } = evidence;
    return {
      ...{ row, items, settings, blanks },
      standardError: Number.isFinite(standardError) ? standardError : undefined,
      itemScores: itemScores && { ...itemScores, list: placeOf(itemScores.list) },
    };
  }

  const stored = benchmarks.map(({ scores, evidence, ...described }) => {
    const [rows, given] = [rowsIn(scores), givenEvidence(evidence)];
    return {
      ...described,
      rows: rows.length < models.length ? rows : undefined,
      scores: new Float64Array(valuesIn(scores)),
      evidence: given.length > 0 ? given.map(storedEvidence) : undefined,
    };
  });
  const heading = { format: STORED_FORMAT, version: STORED_VERSION, name, date, view, basis };
  return { ...heading, models, itemLists: [...places.keys()], benchmarks: stored };
}

export function storedText(saved: Import): string {
  return JSON.stringify(storedRecord(saved), (_, value) =>
    ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value,
  );
}

/** Reads a record or a file, of any version. A known `id` spares hashing every cell, gaps included. */
export function readStored(record: unknown, file: string, id?: string): Import {
  const { version, itemLists, name, benchmarks, ...rest } = readVersioned(record, file, {
    format: STORED_FORMAT,
    latest: STORED_VERSION,
    schema: RECORD,
  });
  checkCount('models', rest.models.length, file);
  checkCount('benchmarks', benchmarks.length, file);
  const count = sum(benchmarks, ({ scores }) => rowsIn(scores).length);
  checkCount('scores', count, file);

  const unpacked = benchmarks.map((benchmark) => {
    const damage = damageIn(benchmark, rest.models.length, itemLists);
    if (damage) throw inputError({ file }, `it is damaged: ${quoted(benchmark.name)} ${damage}.`);
    return unpackedBenchmark(benchmark, rest.models.length, itemLists);
  });
  // Older records keep their ids until they are written, so that all which are opened together still pair.
  const results = { ...rest, benchmarks: unpacked, isAnonymous: version === STORED_VERSION };
  return id ? { ...results, id, name } : namedImport(results, name);
}

function damageIn(
  { rows, scores, scale, evidence = [] }: StoredBenchmark,
  modelCount: number,
  lists: readonly ItemList[],
): string | undefined {
  const namesModels = (list: readonly number[]): boolean =>
    isAscending(list) && list.every((row) => row >= 0 && row < modelCount);
  if (scores.length !== (rows?.length ?? modelCount)) return 'does not have one entry for each model';
  if (!namesModels(rows ?? []) || !namesModels(evidence.map(({ row }) => row)))
    return 'names a model twice, out of order or beyond the last';
  const outlier = scale && scores.find((score) => score < scale.min || score > scale.max);
  if (outlier !== undefined) return `has a score of ${outlier}, outside its scale`;

  const fit = evidence.every(({ itemScores }) => !itemScores || fitsList(itemScores, lists[itemScores.list]));
  return fit ? undefined : 'has item scores that do not match their list of items';
}

type StoredRun = NonNullable<StoredEvidence['itemScores']>;

function fitsList({ scores: { length }, unjudged = [], ratings }: StoredRun, list: ItemList | undefined): boolean {
  const isBelow = (end: number) => (position: number) => Number.isInteger(position) && position >= 0 && position < end;
  const areRatingsWhole =
    !ratings ||
    ([ratings.rater, ratings.item].every((part) => part.length === ratings.scores.length) &&
      ratings.rater.every(isBelow(ratings.raters.length)) &&
      ratings.item.every(isBelow(length)) &&
      ratings.scores.every(Number.isFinite));
  return (
    list !== undefined &&
    [list.ids, list.hashes, list.patients, list.subgroups].every((part) => !part || part.length === length) &&
    unjudged.every(isBelow(length)) &&
    areRatingsWhole
  );
}

function unpackedBenchmark(
  { rows, scores: present, evidence: entries, ...described }: StoredBenchmark,
  modelCount: number,
  lists: readonly ItemList[],
): ImportedBenchmark {
  const scores = rows ? columnOf(modelCount, rows, present) : present;
  if (!entries) return { ...described, scores };

  const unpackedRun = ({ list, ratings, ...rest }: StoredRun): ItemScores => ({
    ...rest,
    list: lists[list] as ItemList,
    ratings: ratings && { ...ratings, rater: new Uint16Array(ratings.rater), item: new Uint32Array(ratings.item) },
  });
  const evidence: Evidence[] = [];
  for (const { row, itemScores, ...rest } of entries)
    evidence[row] = { ...rest, itemScores: itemScores && unpackedRun(itemScores) };
  return { ...described, scores, evidence };
}
