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
          <p>The weighted mean, over benchmarks, of the share of opponents beaten.</p>
          <p className="formula">share = (wins + tie credit × ties) ÷ opponents</p>
          {example && (
            <p className="example">
              On <BenchmarkName benchmark={example.benchmark} />, {name} beats {example.wins} of{' '}
              {counted(opponents, 'opponent')} and ties with {example.ties}: ({example.wins} +{' '}
              {TIE_CREDIT[criteria.ties]} × {example.ties}) ÷ {opponents} = {formatFigure(example.share)}. Over all
              benchmarks: <strong>{formatFigure(example.standing.winRate)}</strong>.
            </p>
          )}
        </li>
        <li>
          <h3>Macro-average</h3>
          <p>The weighted mean of scores normalized on their declared scales, flipped where lower is better.</p>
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
      <Disclosure summary="Weights, gaps, rank ranges and SDs">
        <ul className="plain-list method-grid">
          <li>
            <h3>Weights and gaps</h3>
            <p>
              A benchmark takes the most specific weight that you give, or 1. Equal weight for each category divides
              that by the number of benchmarks in it. A missing score is never a zero, and a model with scores on under
              half of the selection gets no rank. A mean of fewer than six benchmarks needs every score.
            </p>
          </li>
          <li>
            <h3>Rank range and SDs</h3>
            <p>
              The benchmarks are redrawn {formatCount(DRAWS)} times, with repeats, and the range holds 95% of a model’s
              ranks. Win SD is the variation, across opponents, in the share of benchmarks strictly won; SD is that of
              the normalized scores. Neither SD is a confidence interval.
            </p>
          </li>
        </ul>
      </Disclosure>
    </Section>
  );
}
