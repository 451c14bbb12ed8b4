import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { figureColumn, nameColumn, textColumn } from '../../components/figure/columns.tsx';
import { Figure } from '../../components/figure/Figure.tsx';
import { ModelName } from '../../components/names/names.tsx';
import { isDefined } from '../../domain/collections.ts';
import { type Pair, verdictOf } from '../../domain/comparison/difference.ts';
import type { RankedComparison as Comparison } from '../../domain/comparison/verdict.ts';
import { type Interval, scaled } from '../../domain/uncertainty/interval.ts';
import { ownNames } from '../../export/provenance.ts';
import { MEASURE_NAMES } from '../../text/choices.ts';
import { formatSigned, listed } from '../../text/format.ts';
import { comparisonHeadline, formatInterval, VERDICT_NAMES } from '../../text/verdicts.ts';
import type { TableColumn } from '../../ui/table/table.ts';
import { DifferencePlot } from './DifferencePlot.tsx';

/** What moving from the baseline to one candidate does. */
export interface Switch extends Pair {
  comparison: Comparison;
}

/** For a figure that is exported without the page's headline, or the pickers that mark the user's models. */
export function verdictsOf(switches: Switch[]): { verdict: string } {
  const models = [...new Set(switches.flatMap(({ baseline, candidate }) => [baseline, candidate]))];
  // A plot of several candidates has a key, which marks them.
  const own = ownNames(models).filter((name) => switches.length === 1 || name === models[0]?.name);
  const sentences = switches.map((pair) => `${comparisonHeadline(pair, pair.comparison)}.`);
  if (own.length > 0) sentences.push(`Yours: ${listed(own)}.`);
  return { verdict: sentences.join(' ') };
}

/** The two tests that an overall verdict must pass, each with its interval. */
export function OverallDifference({ switches }: { switches: Switch[] }): ReactNode {
  const measure = MEASURE_NAMES[useExplorer().criteria.rank];
  // On one benchmark, its own interval is the whole answer.
  if (!switches.some(({ comparison }) => comparison.choice)) return null;
  const tests = [
    {
      key: 'choice',
      question: 'Would other benchmarks change it?',
      label: `Gain in ${measure.toLowerCase()}`,
      unit: 1,
      decimals: 3,
    },
    {
      key: 'noise',
      question: 'Could it be noise?',
      label: 'Gain in mean score, in points out of 100',
      unit: 100,
      decimals: 1,
    },
  ] as const;
  const partial = switches.find(({ comparison: { tested, counted } }) => tested > 0 && tested < counted)?.comparison;

  return (
    <Figure
      provenance={verdictsOf(switches)}
      title="Overall"
      drawn={switches.map(({ candidate }) => ({ model: candidate }))}
      subtitle="A real difference has both lines wholly on one side of zero."
      note={`Lines are 95% intervals.${partial ? ` The noise is known on ${partial.tested} of ${partial.counted} benchmarks.` : ''}`}
      table={{
        rows: switches,
        idOf: ({ candidate }) => candidate.id,
        columns: [
          nameColumn<Switch>('Model', ({ candidate }) => candidate.name),
          textColumn<Switch>('Verdict', ({ comparison }) => VERDICT_NAMES[comparison.verdict]),
          ...tests.flatMap(({ key, label, unit }) =>
            intervalColumns<Switch>(label, ({ comparison }) => comparison[key], unit),
          ),
        ],
      }}
    >
      <div className="side-by-side overall">
        {tests.map(({ key, question, label, unit, decimals }) => (
          <div key={key}>
            <h3>{question}</h3>
            {switches.some(({ comparison }) => comparison[key]) ? (
              <DifferencePlot
                {...{ label, unit }}
                rows={switches.map(({ candidate: model, comparison: { [key]: gain } }) => ({
                  id: model.id,
                  label: <ModelName model={model} />,
                  marks: [{ model, gain, verdict: verdictOf(gain) }],
                  note: gain ? <IntervalNote interval={scaled(gain, unit)} decimals={decimals} /> : 'Untested',
                }))}
              />
            ) : (
              <p className="soft">
                Not known: these scores come without the item counts or standard errors that would tell.
              </p>
            )}
          </div>
        ))}
      </div>
    </Figure>
  );
}

function IntervalNote({ interval, decimals }: { interval: Interval; decimals: number }): ReactNode {
  return (
    <span className="change-note">
      <strong>{formatSigned(interval.estimate, decimals)}</strong>{' '}
      <span className="soft">({formatInterval(interval, decimals)})</span>
    </span>
  );
}

export function intervalColumns<Row extends object>(
  label: string,
  of: (row: Row) => Interval | undefined,
  unit: number,
): TableColumn<Row>[] {
  const names = { estimate: label, low: `${label}, 95% low`, high: `${label}, 95% high` };
  return (['estimate', 'low', 'high'] as const).map((key) =>
    figureColumn<Row>(
      names[key],
      (row) => [of(row)].filter(isDefined).map((gain) => gain[key] * unit)[0],
      formatSigned,
    ),
  );
}
