import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { TIE_CREDIT } from '../../domain/ranking/win-rate.ts';
import { type WorkedExample, workedExample } from '../../domain/ranking/worked-example.ts';
import { shortName } from '../../domain/release/release.ts';
import { DRAWS } from '../../domain/uncertainty/resampling.ts';
import { counted, formatCount, formatFigure, formatScore } from '../../text/format.ts';
import { Topics } from './Topics.tsx';

export function Formulas(): ReactNode {
  const { release, criteria, selection, standings } = useExplorer();
  const example = standings[0] && workedExample(selection, standings[0], criteria);
  const topics = [
    {
      title: 'Win rate',
      text: `On each benchmark, take the share of the other models that a model beats, with each tie worth ${TIE_CREDIT[criteria.ties]} of a win. Its win rate is the mean of those shares.`,
      example: example && winRateExample(example, TIE_CREDIT[criteria.ties]),
    },
    {
      title: 'Macro-average',
      text: 'Put each score on a scale from 0 (the worst possible) to 1 (the best). The macro-average is the mean of those normalized scores.',
      example: example && macroAverageExample(example),
    },
    {
      title: 'Weights and missing scores',
      text: 'Benchmarks count equally unless you weight them, and a benchmark’s own weight overrides its category’s. A missing score is never a zero. A model with scores on under half of the benchmarks gets no rank, and a mean of fewer than six benchmarks needs every score.',
    },
    {
      title: 'Range of ranks, and standard deviations (SD)',
      text: `To see how much the choice of benchmarks matters, we draw a random set of them ${formatCount(DRAWS)} times, allowing repeats, and rank the models each time (a bootstrap). The range holds 95% of a model’s ranks. Win SD is how much its share of wins varies by opponent, and SD how much its scores vary by benchmark. Neither is a confidence interval.`,
    },
  ];
  // A suite with its own way of ranking has no win rate.
  return <Topics title="The formulas" topics={topics.slice(release.suite.ranking ? 1 : 0)} />;
}

function winRateExample({ standing, benchmark, wins, ties, losses, share }: WorkedExample, credit: number): string {
  const opponents = wins + ties + losses;
  return `On ${benchmark.name}, ${shortName(standing.model)} beats ${wins} of ${counted(opponents, 'opponent')} and ties with ${ties}: (${wins} + ${credit} × ${ties}) ÷ ${opponents} = ${formatFigure(share)}. Over all benchmarks: ${formatFigure(standing.winRate)}.`;
}

function macroAverageExample({ standing, benchmark, score, normalized }: WorkedExample): string | undefined {
  if (!benchmark.scale) return undefined;
  const [{ min, max }, raw] = [benchmark.scale, formatScore(benchmark, score)];
  return `On ${benchmark.name}, which runs from ${min} to ${max}, ${shortName(standing.model)} scores ${raw}: ${benchmark.lowerIsBetter ? '1 − ' : ''}(${raw} − ${min}) ÷ (${max} − ${min}) = ${formatFigure(normalized)}. Over all benchmarks: ${formatFigure(standing.macroAverage)}.`;
}
