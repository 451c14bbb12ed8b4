// Made-up runs, for testing verdicts.
import { groups } from 'd3-array';

export const WIN_RATE = { rank: 'win-rate', ties: 'half' };
export const MACRO_AVERAGE = { rank: 'macro-average', ties: 'half' };
export const pair = {
  baseline: { id: 'otter', name: 'Otter', row: 0 },
  candidate: { id: 'heron', name: 'Heron', row: 1 },
};

const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;

export function benchmarkOf(scores, more = {}) {
  return { id: 'notes', name: 'Notes', category: 'all', scale: { min: 0, max: 1 }, isItemMean: true, scores, ...more };
}

/** From each model's item scores. `list` adds patients, subgroups or hashes. */
export function itemBenchmark(runs, list = {}, more = {}) {
  const shared = { ids: runs[0].map((_, index) => `case ${index}`), ...list };
  const evidence = runs.map((scores) => ({
    items: scores.length,
    itemScores: { list: shared, scores: Float64Array.from(scores) },
  }));
  return benchmarkOf(runs.map(mean), { evidence, ...more });
}

export function selectionOf(benchmarks, weights = benchmarks.map(() => 1)) {
  return { benchmarks, weights, pool: [pair.baseline, pair.candidate] };
}

export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** One benchmark of pass-or-fail items, with only as much evidence as `kind` says. */
export function simulated(random, chances, items, kind) {
  const runs = chances.map((chance) => Array.from({ length: items }, () => Number(random() < chance)));
  const scores = runs.map(mean);
  if (kind === 'item scores') return itemBenchmark(runs);
  if (kind === 'item counts') return benchmarkOf(scores, { items });
  if (kind === 'no evidence') return benchmarkOf(scores);
  return benchmarkOf(scores, {
    evidence: scores.map((score) => ({ standardError: Math.sqrt((score * (1 - score)) / (items - 1)) })),
  });
}

/** From each model's ratings, as [item, rater, score]. */
export function ratedBenchmark(runs, list = {}, more = {}) {
  const byItem = runs.map((ratings) => groups(ratings, ([item]) => item).sort(([a], [b]) => a - b));
  const scores = byItem.map((items) => items.map(([, ratings]) => mean(ratings.map(([, , score]) => score))));
  const benchmark = itemBenchmark(scores, list, more);
  runs.forEach((ratings, row) => {
    const raters = [...new Set(ratings.map(([, rater]) => String(rater)))];
    benchmark.evidence[row].itemScores.ratings = {
      raters,
      item: Uint32Array.from(ratings, ([item]) => item),
      rater: Uint16Array.from(ratings, ([, rater]) => raters.indexOf(String(rater))),
      scores: Float64Array.from(ratings, ([, , score]) => score),
    };
  });
  return benchmark;
}

export function normal(random) {
  return Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const modelsNamed = (count) => times(count, (row) => ({ id: `m${row}`, name: `Model ${row}`, row }));
export const HARM = { id: 'harm', name: 'Harm', criterion: 'Harm', isSafety: true, lowerIsBetter: true };
