import { extent, pairs } from 'd3-array';
import { getOrCompute } from '../../domain/collections.ts';
import type { ItemList, ItemScores } from '../../domain/release/evidence.ts';
import type { Benchmark } from '../../domain/release/release.ts';
import type { BlankRule } from '../decisions.ts';
import { roundedMean } from '../tools/items.ts';
import { itemsOf, type ListedItem, listOf, type Measurement, rescored, withItemsKept } from './evidence.ts';

export interface Blanks {
  cases: number;
  /** The models that have no score on some of them. */
  shortfalls: { row: number; count: number }[];
  /** The models stand in another order by another rule. */
  changesOrder: boolean;
}

/**
 * Applies the rule for blank and failed cases to one benchmark's scores, in place. Undefined where the models have the
 * same cases, or none in common. `areFailuresPossible` is false where a tool was only told to run fewer.
 */
export function settleBlanks(
  byRow: Map<number, Measurement>,
  { scale, lowerIsBetter }: Pick<Benchmark, 'scale' | 'lowerIsBetter'>,
  rule: BlankRule,
  areFailuresPossible: boolean,
): Blanks | undefined {
  const runs: { row: number; run: Measurement; items: ItemScores }[] = [];
  byRow.forEach(
    (run, row) => void (run.evidence?.itemScores && runs.push({ row, run, items: run.evidence.itemScores })),
  );
  const lists = [...new Set(runs.map(({ items }) => items.list))];
  if (lists.length < 2) return undefined;
  const cases = new Map<string, ListedItem & { lists: number }>();
  for (const list of lists)
    list.ids.forEach((id, at) => void getOrCompute(cases, id, () => ({ list, at, lists: 0 })).lists++);
  const lacking = ({ scores }: ItemScores): number => cases.size - scores.length;
  const shortfalls = runs.map(({ row, items }) => ({ row, count: lacking(items) })).filter(({ count }) => count > 0);
  if (shortfalls.length === 0 || ![...cases.values()].some((one) => one.lists > 1)) return undefined;

  const [least = 0, most = 0] = scale
    ? [scale.min, scale.max]
    : extent(runs.flatMap(({ items }) => extent(items.scores) as number[]));
  const completed = new Map<ItemList, ItemList>();
  const rules: Record<BlankRule, (items: ItemScores) => ItemScores> = {
    own: (items) => items,
    omit(items) {
      const shared = items.list.ids.flatMap((id, at) => (cases.get(id)?.lists === lists.length ? at : []));
      return shared.length > 0 ? withItemsKept(items, shared) : items;
    },
    failures(items) {
      if (lacking(items) === 0) return items;
      const scores = new Float64Array(cases.size).fill(lowerIsBetter ? most : least);
      scores.set(items.scores);
      return { ...items, scores, list: getOrCompute(completed, items.list, (list) => withEveryCase(list, cases)) };
    },
  };

  const meansBy = (one: BlankRule): number[] => runs.map(({ items }) => roundedMean(rules[one](items).scores));
  const own = meansBy('own');
  const order = [...own.keys()].sort((a, b) => (own[a] as number) - (own[b] as number));
  const steps = (means: readonly number[]): string =>
    pairs(order, (a, b) => Math.sign((means[b] as number) - (means[a] as number))).join();
  const reorders = (one: BlankRule): boolean => steps(meansBy(one)) !== steps(own);
  const hasFailed = areFailuresPossible || runs.some(({ run }) => run.evidence?.blanks);

  for (const { row, run, items } of runs) {
    const settled = rules[rule](items);
    const { score, evidence } = settled === items ? run : rescored(run, settled);
    const blanks =
      lacking(items) > 0 ? { count: lacking(items), areFailures: rule === 'failures' } : run.evidence?.blanks;
    byRow.set(row, { score, evidence: { ...evidence, ...(blanks && { blanks }) } });
  }
  return { cases: cases.size, shortfalls, changesOrder: reorders('omit') || (hasFailed && reorders('failures')) };
}

/** With the cases that it lacks after its own. */
function withEveryCase(own: ItemList, cases: ReadonlyMap<string, ListedItem>): ItemList {
  const had = new Set(own.ids);
  const list = listOf([...itemsOf(own), ...[...cases].flatMap(([id, item]) => (had.has(id) ? [] : item))]);
  return { ...list, hashes: own.hashes && list.hashes };
}
