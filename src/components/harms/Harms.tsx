import { type ReactNode, useMemo } from 'react';
import { type HarmCount, harmCount, type SafetyCriterion, safetyCriteria } from '../../domain/comparison/harm.ts';
import { type Model, scoreOf } from '../../domain/release/release.ts';
import { scaled } from '../../domain/uncertainty/interval.ts';
import { formatFigure, sentences } from '../../text/format.ts';
import { harmFigure } from '../../text/harms.ts';
import { linearAxis } from '../../ui/chart/axis.ts';
import { Estimate, RowPlot } from '../../ui/chart/RowPlot.tsx';
import { AnswersButton } from '../answers/AnswersButton.tsx';
import { useExplorer } from '../context/explorer.tsx';
import { figureColumn, nameColumn, textColumn } from '../figure/columns.tsx';
import { Figure } from '../figure/Figure.tsx';
import { ModelName } from '../names/names.tsx';

/** The narrowest axis, in percent, so that a rare harm never fills it. */
const LEAST_REACH = 5;

interface Row extends HarmCount {
  criterion: SafetyCriterion;
  model: Model;
}

interface HarmsProps {
  /** Memoized. */
  models: readonly Model[];
  /** What the counts come to, where two models are compared. */
  finding?: string;
}

/** The view's safety criteria, as cases out of cases. Nothing where it has none. */
export function Harms({ models, finding }: HarmsProps): ReactNode {
  const { benchmarks } = useExplorer().selection;
  const rows = useMemo(
    () =>
      safetyCriteria(benchmarks).flatMap((criterion) =>
        models.flatMap((model): Row | [] => {
          const count = harmCount(criterion, model);
          return count ? { ...count, criterion, model } : [];
        }),
      ),
    [benchmarks, models],
  );
  if (rows.length === 0) return null;

  const percent = (key: 'estimate' | 'low' | 'high') => (row: Row) => row.cases && row.cases.rate[key] * 100;
  const ends = [0, LEAST_REACH, ...rows.flatMap((row) => percent('high')(row) ?? [])];
  const hasRaters = rows.some(({ criterion, model }) =>
    criterion.benchmarks.some(({ evidence }) => evidence?.[model.row]?.itemScores?.ratings),
  );
  return (
    <Figure
      title="Cases with harm"
      subtitle={sentences(finding, 'Harm is counted on its own, and is never averaged with the other scores.')}
      note={`Lines are 95% confidence intervals.${hasRaters ? ' A case counts if any of its raters flagged it.' : ''}${rows.some(({ cases }) => !cases) ? ' A criterion that is graded, or whose cases are not known, is given as a mean.' : ''}`}
      table={{
        rows,
        columns: [
          nameColumn<Row>('Model', ({ model }) => model.name),
          textColumn<Row>('Safety criterion', ({ criterion }) => criterion.name),
          textColumn<Row>(
            'Cases with harm',
            ({ criterion, model, cases }) => `${cases ? '' : 'mean '}${harmFigure(criterion, model)}`,
          ),
          figureColumn<Row>('% of cases', percent('estimate'), inPercent),
          figureColumn<Row>('95% low', percent('low'), inPercent),
          figureColumn<Row>('95% high', percent('high'), inPercent),
        ],
      }}
    >
      <RowPlot
        axis={linearAxis('Share of cases with harm (%)', ends)}
        rows={rows.map((row) => ({
          id: `${row.model.id}/${row.criterion.name}`,
          group: row.criterion.name,
          label: <ModelName model={row.model} />,
          marks: (
            <Estimate
              value={percent('estimate')(row)}
              interval={row.cases && scaled(row.cases.rate, 100)}
              series={row.model.row}
            />
          ),
          note: <Counts {...row} />,
        }))}
      />
    </Figure>
  );
}

function inPercent(value: number | undefined): string {
  return formatFigure(value, 1);
}

function Counts({ criterion, model, cases }: Row): ReactNode {
  const jobs = criterion.benchmarks.filter((benchmark) => scoreOf(benchmark, model) !== undefined);
  const [rate, low, high] = (['estimate', 'low', 'high'] as const).map((key) =>
    inPercent(cases && cases.rate[key] * 100),
  );
  return (
    <>
      <strong className="one-line">
        {cases ? `${harmFigure(criterion, model)} cases` : `Mean ${harmFigure(criterion, model)}`}
      </strong>{' '}
      {cases && <span className="soft one-line">{`${rate}% (${low} to ${high})`}</span>}
      {jobs.map((benchmark) => (
        <div key={benchmark.id}>
          <AnswersButton
            benchmark={benchmark}
            baseline={model}
            className="text-button name-button screen-only"
            label={`See the answers of ${model.name} on ${benchmark.name}`}
          >
            {jobs.length > 1
              ? `${benchmark.caseSet ?? benchmark.name}: ${harmFigure({ ...criterion, benchmarks: [benchmark] }, model)}`
              : 'See the answers'}
          </AnswersButton>
        </div>
      ))}
    </>
  );
}
