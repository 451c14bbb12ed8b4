import { extent, pairs } from 'd3-array';
import { getOrCompute } from '../../domain/collections.ts';
import type { Evidence, ItemList, ItemScores } from '../../domain/release/evidence.ts';
import type { Benchmark } from '../../domain/release/release.ts';
import type { BlankRule } from '../decisions.ts';
import { roundedMean } from '../tools/items.ts';
import { type Measurement, withItemsKept } from './evidence.ts';

/** A model that has no score on cases that another has. */
export interface Shortfall {
  row: number;
  count: number;
  cases: number;
}

export interface Blanks {
  shortfalls: Shortfall[];
  /** The models stand in another order by another rule. */
  changesOrder: boolean;
}

type Direction = Pick<Benchmark, 'scale' | 'lowerIsBetter'>;

/**
 * Applies the rule for blank and failed cases to one benchmark's scores, in place. Undefined where the models have the
 * same cases, or none in common. `areFailuresPossible` is false where a tool was only told to run fewer.
 */
export function settleBlanks(
  byRow: Map<number, Measurement>,
  benchmark: Direction,
  rule: BlankRule | undefined,
  areFailuresPossible: boolean,
): Blanks | undefined {
  const runs = [...byRow].flatMap(([row, { evidence }]) =>
    evidence?.itemScores ? { row, evidence, items: evidence.itemScores } : [],
  );
  const lists = new Set(runs.map(({ items }) => items.list));
  if (lists.size < 2) return undefined;
  const cases = new Map<string, { list: ItemList; at: number; lists: number }>();
  for (const list of lists)
    list.ids.forEach((id, at) => void getOrCompute(cases, id, () => ({ list, at, lists: 0 })).lists++);
  const shortfalls = runs.flatMap(({ row, items }) =>
    items.scores.length < cases.size ? { row, count: cases.size - items.scores.length, cases: cases.size } : [],
  );
  if (shortfalls.length === 0 || ![...cases.values()].some((one) => one.lists > 1)) return undefined;

  const [least = 0, most = 0] = benchmark.scale
    ? [benchmark.scale.min, benchmark.scale.max]
    : extent(runs.flatMap(({ items }) => extent(items.scores) as number[]));
  const worst = benchmark.lowerIsBetter ? most : least;
  const shared = new Map(
    [...lists].map((list) => [list, list.ids.flatMap((id, at) => (cases.get(id)?.lists === lists.size ? at : []))]),
  );
  const hasShared = [...shared.values()].every(({ length }) => length > 0);
  const completed = new Map<ItemList, ItemList>();
  const rules: Record<BlankRule, (items: ItemScores) => ItemScores> = {
    own: (items) => items,
    omit: (items) => (hasShared ? withItemsKept(items, shared.get(items.list) ?? []) : items),
    failures(items) {
      if (items.scores.length === cases.size) return items;
      const list = getOrCompute(completed, items.list, () => withEveryCase(items.list, cases));
      const scores = new Float64Array(cases.size).fill(worst);
      scores.set(items.scores);
      return { ...items, list, scores };
    },
  };

  const hasFailed = areFailuresPossible || runs.some(({ evidence }) => evidence.blanks);
  const [own = [], ...others] = (['own', 'omit', ...(hasFailed ? (['failures'] as const) : [])] as const).map((one) =>
    runs.map(({ items }) => roundedMean(rules[one](items).scores)),
  );
  const order = [...own.keys()].sort((a, b) => (own[a] as number) - (own[b] as number));
  const steps = (means: readonly number[]): string =>
    pairs(order, (a, b) => Math.sign((means[b] as number) - (means[a] as number))).join();

  for (const { row, evidence, items } of runs) {
    const [count, itemScores] = [cases.size - items.scores.length, rules[rule ?? 'own'](items)];
    const blanks = count > 0 ? { count, areFailures: rule === 'failures' } : evidence.blanks;
    const isSame = itemScores.scores.length === items.scores.length;
    // The file's standard error was for other items.
    const changed: Evidence = isSame
      ? evidence
      : { items: itemScores.scores.length, itemScores, settings: evidence.settings };
    byRow.set(row, {
      score: isSame ? (byRow.get(row)?.score as number) : roundedMean(itemScores.scores),
      evidence: { ...changed, ...(blanks && { blanks }) },
    });
  }
  return { shortfalls, changesOrder: others.some((means) => steps(means) !== steps(own)) };
}

/** With the cases that it lacks after its own. */
function withEveryCase(own: ItemList, cases: ReadonlyMap<string, { list: ItemList; at: number }>): ItemList {
  const had = new Set(own.ids);
  const added = [...cases].flatMap(([id, place]) => (had.has(id) ? [] : place));
  const column = (field: keyof ItemList): string[] | undefined =>
    own[field] || added.some(({ list }) => list[field])
      ? [...(own[field] ?? own.ids.map(() => '')), ...added.map(({ list, at }) => list[field]?.[at] ?? '')]
      : undefined;
  return {
    ids: column('ids') ?? [],
    hashes: own.hashes && column('hashes'),
    patients: column('patients'),
    subgroups: column('subgroups'),
  };
}
