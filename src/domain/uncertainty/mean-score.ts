import { groups, sum } from 'd3-array';
import type { Selection } from '../ranking/selection.ts';
import { averaged } from '../release/evidence.ts';
import { type Model, normalized, scoreOf } from '../release/release.ts';
import { type Interval, scaled, scoreInterval, sumOf } from './interval.ts';
import { testOf } from './resampling.ts';

/** A model's macro-average against the noise within its benchmarks. Undefined unless each has a scale and known noise. */
export function meanScoreInterval({ benchmarks, weights }: Selection, model: Model): Interval | undefined {
  const counted = averaged(benchmarks).filter((benchmark) => scoreOf(benchmark, model) !== undefined);
  const parts = counted.flatMap((benchmark) => {
    const { estimate, low, high } = scoreInterval(benchmark, model) ?? {};
    const [level, one, other] = [estimate, low, high].map((score) => normalized(benchmark, score));
    if (level === undefined || one === undefined || other === undefined) return [];
    const weight = weights[benchmarks.indexOf(benchmark)] ?? 0;
    return { benchmark, weight, interval: scaled({ estimate: level, low: one, high: other }, weight) };
  });
  if (parts.length === 0 || parts.length < counted.length) return undefined;
  const tests = groups(parts, ({ benchmark }) => testOf(benchmark)).map(([, criteria]) =>
    sumOf(
      criteria.map(({ interval }) => interval),
      'correlated',
    ),
  );
  return scaled(sumOf(tests), 1 / sum(parts, ({ weight }) => weight));
}
