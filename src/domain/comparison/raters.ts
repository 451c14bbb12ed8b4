import { group, groups, mean, sum, variance } from 'd3-array';
import { evidenceOf, type ItemScores } from '../release/evidence.ts';
import type { Benchmark, Model } from '../release/release.ts';

/** How the raters of one benchmark compare with each other. */
export interface RaterStudy {
  id: string;
  name: string;
  /** Absent where fewer than two answers were rated by two people. */
  agreement?: Agreement;
  /** The raters at each end, numbered from 1, and how far apart they would score the same answer. */
  leniency?: { lenient: number; strict: number; gap: number };
}

export interface Agreement {
  /** Fleiss' kappa for yes or no; otherwise the one-way intraclass correlation for a single rating, ICC(1,1). */
  measure: 'kappa' | 'icc';
  /** Undefined where every rating is the same. */
  value: number | undefined;
  answers: number;
  /** The share of those answers on which the raters gave one score. */
  unanimous: number;
}

interface Rating {
  model: number;
  item: string;
  rater: number;
  score: number;
}

/** Of each benchmark that has two or more raters. */
export function raterStudies(benchmarks: readonly Benchmark[], models: readonly Model[]): RaterStudy[] {
  const runsOn = (benchmark: Benchmark): ItemScores[] =>
    models.flatMap((model) => evidenceOf(benchmark, model).itemScores ?? []);
  const everyone = [...new Set(benchmarks.flatMap(runsOn).flatMap(({ ratings }) => ratings?.raters ?? []))];
  return benchmarks.flatMap((benchmark) => {
    const all = runsOn(benchmark).flatMap(({ list, ratings }, model) => {
      if (!ratings) return [];
      const numbers = ratings.raters.map((key) => everyone.indexOf(key) + 1);
      return Array.from(ratings.scores, (score, at): Rating => {
        const item = list.ids[ratings.item[at] as number] as string;
        return { model, item, rater: numbers[ratings.rater[at] as number] as number, score };
      });
    });
    if (!varies(all, 'rater')) return [];
    return {
      id: benchmark.id,
      name: benchmark.name,
      agreement: agreementIn(all, benchmark),
      leniency: leniencyIn(all, benchmark),
    };
  });
}

function agreementIn(ratings: readonly Rating[], { scale }: Benchmark): Agreement | undefined {
  const answers = groups(ratings, ({ model }) => model)
    .flatMap(([, own]) => [...group(own, ({ item }) => item).values()])
    .filter((given) => varies(given, 'rater'))
    .map((given) => given.map(({ score }) => score));
  if (answers.length < 2) return undefined;
  const scores = answers.flat();
  const isYesOrNo = scores.every((score) => score === scale?.min || score === scale?.max);
  const counts = {
    answers: answers.length,
    unanimous: answers.filter((given) => new Set(given).size === 1).length / answers.length,
  };
  const total = (variance(scores) ?? 0) * (scores.length - 1);
  if (total === 0) return { ...counts, measure: isYesOrNo ? 'kappa' : 'icc', value: undefined };
  if (isYesOrNo) {
    const disagreement = mean(answers, (given) => variance(given)) ?? 0;
    return { ...counts, measure: 'kappa', value: 1 - disagreement / (total / scores.length) };
  }
  const residual = sum(answers, (given) => (variance(given) ?? 0) * (given.length - 1));
  const [within, between] = [residual / (scores.length - answers.length), (total - residual) / (answers.length - 1)];
  const ratersEach = (scores.length - sum(answers, ({ length }) => length ** 2) / scores.length) / (answers.length - 1);
  return { ...counts, measure: 'icc', value: (between - within) / (between + (ratersEach - 1) * within) };
}

/** With fewer shared ratings than this, a rater's leniency is mostly noise. */
const FEWEST_SHARED = 10;
const MOST_SWEEPS = 500;

/** From a least-squares fit of score = case + model + rater, on the cases that more than one rater saw. */
function leniencyIn(ratings: readonly Rating[], { lowerIsBetter }: Benchmark): RaterStudy['leniency'] {
  const shared = [...group(ratings, ({ item }) => item).values()].filter((given) => varies(given, 'rater')).flat();
  const [items, models, raters] = (['item', 'model', 'rater'] as const).map((factor) =>
    groups(shared.keys(), (at) => shared[at]?.[factor]).map(([, members]) => ({ members, effect: 0 })),
  ) as [Level[], Level[], Level[]];
  const residuals = new Float64Array(shared.map(({ score }) => (lowerIsBetter ? -score : score)));
  const levels = [...items, ...models, ...raters];
  for (let sweep = 0, largest = 1; sweep < MOST_SWEEPS && largest > 1e-4; sweep++) {
    largest = 0;
    for (const level of levels) {
      const step = level.members.reduce((total, at) => total + (residuals[at] as number), 0) / level.members.length;
      for (const at of level.members) (residuals[at] as number) -= step;
      level.effect += step;
      largest = Math.max(largest, Math.abs(step));
    }
  }
  // A rater who saw one model of several cannot be told from that model.
  const known = raters
    .map(({ members, effect }) => ({ given: members.map((at) => shared[at] as Rating), effect }))
    .filter(({ given }) => given.length >= FEWEST_SHARED && (models.length === 1 || varies(given, 'model')))
    .sort((a, b) => b.effect - a.effect);
  const [lenient, strict] = [known[0], known.at(-1)];
  if (!lenient?.given[0] || !strict?.given[0] || lenient === strict) return undefined;
  return { lenient: lenient.given[0].rater, strict: strict.given[0].rater, gap: lenient.effect - strict.effect };
}

interface Level {
  members: number[];
  effect: number;
}

function varies(ratings: readonly Rating[], factor: 'rater' | 'model'): boolean {
  return ratings.some((rating) => rating[factor] !== ratings[0]?.[factor]);
}
