import { firstAtLeast, getOrCompute } from '../collections.ts';
import { type Column, rowsIn, valuesIn } from '../release/column.ts';
import { advantage, type Benchmark, type Model } from '../release/release.ts';

/** The pool's models that have a score on a benchmark, in the release's order, as parallel lists. */
export interface Entrants {
  /** Where each is in the pool. */
  positions: Uint32Array;
  scores: Float64Array;
  /** How many scores of the whole release lie below each. With these, any pool is ranked by counting, with no sort. */
  levels: Uint32Array;
}

// Scores and pools never change, so each is indexed once however often the view does.
const releaseEntrants = new WeakMap<Column, Entrants>();
const pools = new WeakMap<readonly Model[], { positionOf: Int32Array; entrants: WeakMap<Column, Entrants> }>();

/** Its time grows with the scores, not with the gaps. The lists are shared, and must not be changed. */
export function entrantsOf({ scores }: Pick<Benchmark, 'scores'>, pool: readonly Model[]): Entrants {
  const { positionOf, entrants } = getOrCompute(pools, pool, () => ({
    positionOf: positionsByRow(pool),
    entrants: new WeakMap(),
  }));
  return getOrCompute(entrants, scores, () => inPool(getOrCompute(releaseEntrants, scores, entrantsIn), positionOf));
}

function inPool(all: Entrants, positionOf: Int32Array): Entrants {
  const { length } = all.positions;
  let [count, isSame] = [0, true];
  for (let place = 0; place < length; place++) {
    const row = all.positions[place] as number;
    const position = positionOf[row] ?? -1;
    if (position !== -1) count++;
    if (position !== row) isSame = false;
  }
  if (isSame) return all;

  const [positions, scores, levels] = [new Uint32Array(count), new Float64Array(count), new Uint32Array(count)];
  for (let place = 0, kept = 0; place < length; place++) {
    const position = positionOf[all.positions[place] as number] ?? -1;
    if (position === -1) continue;
    positions[kept] = position;
    scores[kept] = all.scores[place] as number;
    levels[kept++] = all.levels[place] as number;
  }
  return { positions, scores, levels };
}

/** The pool's models that have its best score, and that score. */
export function topOf(benchmark: Benchmark, pool: readonly Model[]): { best: number | undefined; models: Model[] } {
  const { positions, scores } = entrantsOf(benchmark, pool);
  let best: number | undefined;
  const models: Model[] = [];
  for (let place = 0; place < scores.length; place++) {
    const score = scores[place] as number;
    if (best === undefined || advantage(benchmark, score, best) > 0) [best, models.length] = [score, 0];
    if (score === best) models.push(pool[positions[place] as number] as Model);
  }
  return { best, models };
}

/** How many of the benchmarks each model has a score on, in pool order. */
export function scoredCounts(benchmarks: readonly Benchmark[], pool: readonly Model[]): number[] {
  const counts = pool.map(() => 0);
  for (const benchmark of benchmarks) {
    const { positions } = entrantsOf(benchmark, pool);
    for (let place = 0; place < positions.length; place++) (counts[positions[place] as number] as number)++;
  }
  return counts;
}

function entrantsIn(column: Column): Entrants {
  const scores = new Float64Array(valuesIn(column));
  // A typed array sorts its numbers several times faster than any list sorts by a comparison.
  const ascending = scores.toSorted();
  const levels = new Uint32Array(scores.length);
  for (let place = 0; place < scores.length; place++) levels[place] = firstAtLeast(ascending, scores[place] as number);
  return { positions: new Uint32Array(rowsIn(column)), scores, levels };
}

function positionsByRow(pool: readonly Model[]): Int32Array {
  const positions = new Int32Array(pool.reduce((rows, model) => Math.max(rows, model.row + 1), 0)).fill(-1);
  pool.forEach((model, position) => {
    positions[model.row] = position;
  });
  return positions;
}
