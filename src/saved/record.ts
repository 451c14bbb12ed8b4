import * as v from 'valibot';
import { getOrCompute, isAscending } from '../domain/collections.ts';
import { columnOf, rowsIn, valueAt, valuesIn } from '../domain/release/column.ts';
import { type Evidence, givenEvidence, type ItemList } from '../domain/release/evidence.ts';
import { inputError, quoted } from '../import/input-error.ts';
import { checkCount } from '../import/limits.ts';
import { type Import, type ImportedBenchmark, namedImport } from '../import/results.ts';
import { itemLabel } from '../import/tools/items.ts';
import { type StoredBenchmark, type StoredEvidence, type StoredImport, VERSION_1, VERSION_2 } from './record-schema.ts';

export const STORED_FORMAT = 'medhelm-explorer/import';
export const STORED_VERSION = 2;

/** Version 1 writes out every gap, which is harmless up to about this many. */
const MOST_GAPS_WRITTEN = 10_000;

/** What goes into IndexedDB: the scores that exist, and each list of items once. */
export function storedRecord({ name, date, view, basis, models, benchmarks }: Import): StoredImport {
  const itemLists: ItemList[] = [];
  const byContent = new Map<string, number>();
  const byIdentity = new Map<ItemList, number>();
  const placeOf = (list: ItemList): number =>
    getOrCompute(byIdentity, list, ({ ids, hashes, patients, subgroups }) =>
      getOrCompute(byContent, JSON.stringify([ids, hashes, patients, subgroups]), () => {
        return itemLists.push({ ids, hashes, patients, subgroups }) - 1;
      }),
    );

  function storedEvidence({ row, evidence }: { row: number; evidence: Evidence }): StoredEvidence {
    const { items, standardError, settings, itemScores } = evidence;
    return {
      ...{ row, items, settings },
      standardError: Number.isFinite(standardError) ? standardError : undefined,
      itemScores: itemScores && { ...itemScores, list: placeOf(itemScores.list) },
    };
  }

  const stored = benchmarks.map(({ scores, evidence, ...described }): StoredBenchmark => {
    const [rows, given] = [rowsIn(scores), givenEvidence(evidence)];
    return {
      ...described,
      rows: rows.length < models.length ? rows : undefined,
      scores: new Float64Array(valuesIn(scores)),
      evidence: given.length > 0 ? given.map(storedEvidence) : undefined,
    };
  });
  const stamp = { format: STORED_FORMAT, version: STORED_VERSION };
  return { ...stamp, name, date, view, basis, models, itemLists, benchmarks: stored };
}

/** The record as a file. Results that version 1 can hold are written in it, so that earlier releases open them. */
export function storedText(saved: Import): string {
  const record = storedRecord(saved);
  if (fitsVersion1(record)) {
    const { name, basis, models } = saved;
    const benchmarks = saved.benchmarks.map((benchmark) => ({
      ...benchmark,
      evidence: undefined,
      scores: Array.from(models, (_, row) => valueAt(benchmark.scores, row) ?? null),
    }));
    return JSON.stringify({ format: STORED_FORMAT, version: 1, name, basis, models, benchmarks });
  }
  const benchmarks = record.benchmarks.map((benchmark) => ({
    ...benchmark,
    scores: Array.from(benchmark.scores),
    evidence: benchmark.evidence?.map(({ itemScores, ...rest }) => ({
      ...rest,
      itemScores: itemScores && { ...itemScores, scores: Array.from(itemScores.scores) },
    })),
  }));
  return JSON.stringify({ ...record, benchmarks });
}

function fitsVersion1({ date, view, models, benchmarks }: StoredImport): boolean {
  const gaps = benchmarks.reduce((total, { scores }) => total + models.length - scores.length, 0);
  const additions = [
    ...[date, view],
    ...models.flatMap(({ label, creator, openWeights }) => [label, creator, openWeights]),
    ...benchmarks.flatMap(({ group, evidence }) => [group, evidence]),
  ];
  return gaps <= MOST_GAPS_WRITTEN && additions.every((addition) => addition === undefined);
}

/** Reads a record or a file, of either version. A known `id` spares hashing every cell, gaps included. */
export function readStored(record: unknown, file: string, id?: string): Import {
  if (!v.is(v.object({ format: v.literal(STORED_FORMAT), version: v.number() }), record))
    throw inputError({ file }, 'it is not a saved import.');
  if (record.version !== 1 && record.version !== STORED_VERSION)
    throw inputError({ file }, `it is in version ${record.version} of the format. Update MedHELM Explorer to open it.`);
  const parsed = v.safeParse(record.version === 1 ? VERSION_1 : VERSION_2, record, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw inputError(
      { file },
      `it is damaged at ${v.getDotPath(issue)}. ${issue.message}. Update MedHELM Explorer if a later version wrote it.`,
    );
  }

  // Version 1 is version 2 with no evidence and every gap written out.
  const { itemLists, name, benchmarks, ...rest }: StoredImport = { itemLists: [], ...parsed.output };
  checkCount('models', rest.models.length, file);
  checkCount('benchmarks', benchmarks.length, file);
  let count = 0;
  for (const { scores } of benchmarks) count += rowsIn(scores).length;
  checkCount('scores', count, file);

  // A record may hold as written an id that a new import hashes, and the two must still pair.
  const lists = itemLists.map((list) => ({ ...list, ids: list.ids.map(itemLabel) }));
  const unpacked = benchmarks.map((benchmark) => {
    const damage = damageIn(benchmark, rest.models.length, itemLists);
    if (damage) throw inputError({ file }, `it is damaged: ${quoted(benchmark.name)} ${damage}.`);
    return unpackedBenchmark(benchmark, rest.models.length, lists);
  });
  const results = { ...rest, benchmarks: unpacked };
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

  const fitsItsList = ({ itemScores }: StoredEvidence): boolean => {
    if (!itemScores) return true;
    const { length } = itemScores.scores;
    const list = lists[itemScores.list];
    return (
      list !== undefined &&
      [list.ids, list.hashes, list.patients, list.subgroups].every((part) => !part || part.length === length) &&
      (itemScores.unjudged ?? []).every((position) => position < length)
    );
  };
  return evidence.every(fitsItsList) ? undefined : 'has item scores that do not match their list of items';
}

function unpackedBenchmark(
  { rows, scores: present, evidence: entries, ...described }: StoredBenchmark,
  modelCount: number,
  lists: readonly ItemList[],
): ImportedBenchmark {
  const scores = rows ? columnOf(modelCount, rows, present) : present;
  if (!entries) return { ...described, scores };

  const evidence: Evidence[] = [];
  for (const { row, itemScores, ...rest } of entries)
    evidence[row] = { ...rest, itemScores: itemScores && { ...itemScores, list: lists[itemScores.list] as ItemList } };
  return { ...described, scores, evidence };
}
