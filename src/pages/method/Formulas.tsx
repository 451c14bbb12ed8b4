import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { BenchmarkName } from '../../components/names/names.tsx';
import { Section } from '../../components/page/Page.tsx';
import { TIE_CREDIT } from '../../domain/ranking/win-rate.ts';
import { workedExample } from '../../domain/ranking/worked-example.ts';
import { shortName } from '../../domain/release/release.ts';
import { DRAWS } from '../../domain/uncertainty/resampling.ts';
import { counted, formatCount, formatFigure, formatScore } from '../../text/format.ts';
import { Disclosure } from '../../ui/surfaces.tsx';

export function Formulas(): ReactNode {
  const { criteria, selection, standings } = useExplorer();
  const example = standings[0] && workedExample(selection, standings[0], criteria);
  const name = example && shortName(example.standing.model);
  const scale = example?.benchmark.scale;
  const opponents = example ? example.wins + example.ties + example.losses : 0;
  return (
    <Section title="The formulas">
      <ul className="plain-list method-grid">
        <li>
          <h3>Win rate</h3>
          <p>
            On each benchmark, count the share of the other models that a model beats. Its win rate is the mean of those
            shares.
          </p>
          <p className="formula">share = (wins + tie credit × ties) ÷ opponents</p>
          {example && (
            <p className="example">
              On <BenchmarkName benchmark={example.benchmark} isBrief />, {name} beats {example.wins} of{' '}
              {counted(opponents, 'opponent')} and ties with {example.ties}: ({example.wins} +{' '}
              {TIE_CREDIT[criteria.ties]} × {example.ties}) ÷ {opponents} = {formatFigure(example.share)}. Over all
              benchmarks: <strong>{formatFigure(example.standing.winRate)}</strong>.
            </p>
          )}
        </li>
        <li>
          <h3>Macro-average</h3>
          <p>
            Put each score on a scale from 0 (the worst possible) to 1 (the best). The macro-average is the mean of
            those.
          </p>
          <p className="formula">normalized = (score − min) ÷ (max − min)</p>
          {example && scale && (
            <p className="example">
              On the same benchmark, {name} scores {formatScore(example.benchmark, example.score)}:{' '}
              {example.benchmark.lowerIsBetter && '1 − '}({formatScore(example.benchmark, example.score)} − {scale.min})
              ÷ ({scale.max} − {scale.min}) = {formatFigure(example.normalized)}. Over all benchmarks:{' '}
              <strong>{formatFigure(example.standing.macroAverage)}</strong>.
            </p>
          )}
        </li>
      </ul>
      <Disclosure summary="Weights, missing scores and ranges">
        <ul className="plain-list method-grid">
          <li>
            <h3>Weights and missing scores</h3>
            <p>
              A benchmark takes the most specific weight that you give, or 1. Equal weight for each category divides
              that by the number of benchmarks in it. A missing score is never a zero, and a model with scores on under
              half of the selection gets no rank. A mean of fewer than six benchmarks needs every score.
            </p>
          </li>
          <li>
            <h3>Rank range and SDs</h3>
            <p>
              To see how much the choice of benchmarks matters, we draw a random set of them {formatCount(DRAWS)} times,
              allowing repeats, and rank the models each time (a bootstrap). The range holds 95% of a model’s ranks. The
              two standard deviations are the paper’s own: how much a model’s share of wins varies by opponent, and how
              much its scores vary by benchmark. Neither is a confidence interval.
            </p>
          </li>
        </ul>
      </Disclosure>
    </Section>
  );
}
