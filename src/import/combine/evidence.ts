import { sum } from 'd3-array';
import { isDefined } from '../../domain/collections.ts';
import type { Evidence, ItemList, ItemScores } from '../../domain/release/evidence.ts';
import type { Scale } from '../../domain/release/release.ts';
import { standardDeviation } from '../../domain/statistics.ts';
import { keptRun } from '../run-key.ts';
import { isSameScale, type WrittenScale } from '../scale.ts';
import { roundedMean } from '../tools/items.ts';

/** One score, with what it rests on. */
export interface Measurement {
  score: number;
  evidence?: Evidence;
}

export function convertedEvidence(evidence: Evidence, from: WrittenScale, to: Scale | undefined): Evidence {
  if (from === 'unbounded' || !to || isSameScale(from, to)) return evidence;
  const factor = (to.max - to.min) / (from.max - from.min);
  const { standardError, itemScores } = evidence;
  const convert = (score: number): number => to.min + (score - from.min) * factor;
  const ratings = itemScores?.ratings && { ...itemScores.ratings, scores: itemScores.ratings.scores.map(convert) };
  return {
    ...evidence,
    ...(standardError !== undefined && { standardError: standardError * factor }),
    ...(itemScores && { itemScores: { ...itemScores, scores: itemScores.scores.map(convert), ratings } }),
  };
}

/** The score over the items that a judge answered. Undefined if there are none. */
export function withoutUnjudged(measurement: Measurement): Measurement | undefined {
  const itemScores = measurement.evidence?.itemScores;
  if (!itemScores?.unjudged?.length) return measurement;
  const unjudged = new Set(itemScores.unjudged);
  const judged = [...itemScores.scores.keys()].filter((position) => !unjudged.has(position));
  return judged.length > 0 ? rescored(measurement, withItemsKept(itemScores, judged)) : undefined;
}

/** The same run's score on other items. The file's standard error was for those that it had, and goes with them. */
export function rescored({ evidence }: Measurement, itemScores: ItemScores): Required<Measurement> {
  const { scores } = itemScores;
  return { score: roundedMean(scores), evidence: { items: scores.length, itemScores, settings: evidence?.settings } };
}

export interface ListedItem {
  list: ItemList;
  at: number;
}

/** One list of these items, which may come from several. */
export function listOf(items: readonly ListedItem[]): ItemList {
  const column = (field: keyof ItemList): string[] | undefined =>
    items.some(({ list }) => list[field]) ? items.map(({ list, at }) => list[field]?.[at] ?? '') : undefined;
  return {
    ids: column('ids') ?? [],
    hashes: column('hashes'),
    patients: column('patients'),
    subgroups: column('subgroups'),
  };
}

export function itemsOf(list: ItemList): ListedItem[] {
  return list.ids.map((_, at) => ({ list, at }));
}

/** `positions` ascend. The run's key records them, so that its answers can still be found by position. */
export function withItemsKept(items: ItemScores, positions: readonly number[]): ItemScores {
  const { list, scores, ratings, unjudged, run } = items;
  if (positions.length === scores.length) return items;
  const slots = new Map(positions.map((position, slot) => [position, slot]));
  const rated = [...(ratings?.item.keys() ?? [])].filter((at) => slots.has(ratings?.item[at] as number));
  const stillUnjudged = unjudged?.flatMap((position) => slots.get(position) ?? []);
  return {
    list: listOf(positions.map((at) => ({ list, at }))),
    scores: Float64Array.from(positions, (position) => scores[position] as number),
    ratings: ratings && {
      raters: ratings.raters,
      rater: Uint16Array.from(rated, (at) => ratings.rater[at] as number),
      item: Uint32Array.from(rated, (at) => slots.get(ratings.item[at] as number) as number),
      scores: Float64Array.from(rated, (at) => ratings.scores[at] as number),
    },
    unjudged: stillUnjudged?.length ? stillUnjudged : undefined,
    run: run && keptRun(run, positions),
  };
}

/** One score that several files give, such as a run and its summary: each adds what it knows. */
export function pooled(same: readonly Measurement[]): Measurement {
  const [first] = same as [Measurement];
  const known = same.flatMap(({ evidence }) => evidence ?? []);
  const fullest = known.find(({ itemScores }) => itemScores) ?? known.find(({ items }) => items) ?? known[0];
  if (!fullest || known.length === 1) return { score: first.score, evidence: fullest };
  const alike = known.filter(({ items }) => items === undefined || items === fullest.items);
  const standardError = fullest.standardError ?? alike.map((one) => one.standardError).find(isDefined);
  const settings = fullest.settings ?? alike.map((one) => one.settings).find(isDefined);
  return { score: first.score, evidence: { ...fullest, standardError, settings } };
}

/** Repeated runs are of the same items, so their mean rests on no more items than one run does. */
export function meanOfRuns(runs: readonly Measurement[]): Measurement {
  const score = roundedMean(runs.map((run) => run.score));
  const counts = allOf(runs, ({ items }) => items);
  const errors = allOf(runs, standardErrorOf);
  const itemScores = meanByItem(allOf(runs, (one) => one.itemScores) ?? []);
  // The error of a mean is at most the mean of the errors, however the runs are correlated.
  const standardError = errors && !itemScores ? roundedMean(errors) : undefined;
  const items = counts?.reduce((least, count) => Math.min(least, count));
  return { score, evidence: unlessEmpty({ items, standardError, itemScores, settings: sharedSettings(runs) }) };
}

/** Subsets have different items, and each counts equally whatever its size, as in HELM. */
export function meanOfSubsets(subsets: ReadonlyMap<string, Measurement>): Measurement {
  const parts = [...subsets.values()];
  const counts = allOf(parts, ({ items }) => items);
  const errors = allOf(parts, standardErrorOf);
  const lists = allOf(parts, ({ itemScores }) => itemScores);
  // Only with equal subsets is the mean over all items the score.
  const areEqual = lists?.every(({ scores }) => scores.length === lists[0]?.scores.length);
  return {
    score: roundedMean(parts.map(({ score }) => score)),
    evidence: unlessEmpty({
      items: counts && sum(counts),
      standardError: errors && Math.hypot(...errors) / errors.length,
      itemScores: lists && areEqual ? joinedItems(lists, [...subsets.keys()]) : undefined,
      settings: sharedSettings(parts),
    }),
  };
}

function standardErrorOf({ standardError, itemScores }: Evidence): number | undefined {
  if (standardError !== undefined || !itemScores) return standardError;
  const deviation = standardDeviation([...itemScores.scores], 'sample');
  return deviation === undefined ? undefined : deviation / Math.sqrt(itemScores.scores.length);
}

/** Undefined unless the runs have the same items. No one run then holds the answers. */
function meanByItem(runs: readonly ItemScores[]): ItemScores | undefined {
  const [first, ...others] = runs;
  if (!first) return undefined;
  const { ids, hashes } = first.list;
  const totals = first.scores.slice();
  for (const { list, scores } of others) {
    if (list.ids.length !== ids.length) return undefined;
    const positions = list === first.list ? undefined : new Map(list.ids.map((id, position) => [id, position]));
    for (let item = 0; item < ids.length; item++) {
      const position = positions ? positions.get(ids[item] as string) : item;
      if (position === undefined || (hashes && list.hashes && hashes[item] !== list.hashes[position])) return undefined;
      totals[item] = (totals[item] as number) + (scores[position] as number);
    }
  }
  return { list: first.list, scores: totals.map((total) => total / runs.length) };
}

function joinedItems(parts: readonly ItemScores[], names: readonly string[]): ItemScores {
  const size = parts[0]?.scores.length ?? 0;
  const ids = parts.flatMap(({ list }, part) => list.ids.map((id) => `${names[part]}/${id}`));
  const unjudged = parts.flatMap((one, part) => one.unjudged?.map((position) => part * size + position) ?? []);
  return {
    list: { ...listOf(parts.flatMap(({ list }) => itemsOf(list))), ids },
    scores: Float64Array.from(parts.flatMap(({ scores }) => [...scores])),
    unjudged: unjudged.length > 0 ? unjudged : undefined,
  };
}

function sharedSettings(parts: readonly Measurement[]): Evidence['settings'] {
  const shared = Object.entries(parts[0]?.evidence?.settings ?? {}).filter(([name, value]) =>
    parts.every(({ evidence }) => evidence?.settings?.[name] === value),
  );
  return shared.length > 0 ? Object.fromEntries(shared) : undefined;
}

/** Undefined unless every one of them has it. */
function allOf<Value>(
  parts: readonly Measurement[],
  read: (evidence: Evidence) => Value | undefined,
): Value[] | undefined {
  const values = parts.map(({ evidence }) => evidence && read(evidence));
  return values.every(isDefined) ? values : undefined;
}

function unlessEmpty(evidence: Evidence): Evidence | undefined {
  return Object.values(evidence).some(isDefined) ? evidence : undefined;
}
