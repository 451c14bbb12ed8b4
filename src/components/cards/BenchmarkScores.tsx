import type { ReactNode } from 'react';
import { valueAt } from '../../domain/release/column.ts';
import { advantage, type Benchmark, type Model, scoreOf, sourceOf } from '../../domain/release/release.ts';
import type { BenchmarkReference, SideTable } from '../../domain/release/suite.ts';
import { type ScoreInterval, scoreInterval } from '../../domain/uncertainty/interval.ts';
import { counted, decimalsOf, formatCount, formatScore, listed, sentences } from '../../text/format.ts';
import { namesOf } from '../../text/model-names.ts';
import { linearAxis } from '../../ui/chart/axis.ts';
import { Estimate, RowPlot } from '../../ui/chart/RowPlot.tsx';
import { useExplorer } from '../context/explorer.tsx';
import { figureColumn, modelColumn } from '../figure/columns.tsx';
import { Figure, TableSection } from '../figure/Figure.tsx';
import { featured } from '../figure/featured.ts';
import { ModelName } from '../names/names.tsx';

const MOST_PLOTTED = 100;

interface Row {
  model: Model;
  score: number;
  interval: ScoreInterval | undefined;
}

function bestFirst(benchmark: Benchmark, models: readonly Model[]): Row[] {
  return models
    .flatMap((model): Row | [] => {
      const score = scoreOf(benchmark, model);
      return score === undefined ? [] : { model, score, interval: scoreInterval(benchmark, model) };
    })
    .sort((a, b) => advantage(benchmark, b.score, a.score));
}

type ScoresProps = Pick<BenchmarkReference, 'baseline'> & { benchmark: Benchmark };

/** Every model of the release, whatever the pool. */
export function BenchmarkScores({ benchmark, baseline }: ScoresProps): ReactNode {
  const { release, view } = useExplorer();
  const { scale, otherMetrics = [] } = benchmark;
  const rows = bestFirst(benchmark, release.models);
  if (rows.length === 0) return <p className="soft">No model has a score on it.</p>;

  const shown = featured(rows, view.compare, MOST_PLOTTED);
  const unscored = release.models.filter((model) => scoreOf(benchmark, model) === undefined);
  const constant = baseline && scale && scale.min + ((scale.max - scale.min) * baseline.correct) / baseline.items;
  const metric = benchmark.metric ?? 'Score';
  const decimals = decimalsOf(benchmark);
  const columns = [
    modelColumn<Row>(),
    figureColumn<Row>(metric, ({ score }) => score, decimals),
    ...otherMetrics.map(({ name, scores }) =>
      figureColumn<Row>(name, ({ model }) => valueAt(scores, model.row), decimals),
    ),
  ];
  return (
    <Figure
      title={`Scores on ${benchmark.name}`}
      subtitle={benchmark.about?.reading}
      noteSource={baseline?.source}
      provenance={{ denominator: `${release.name} · ${counted(rows.length, 'model')}` }}
      table={{ rows, columns }}
      hint={otherMetrics[0] && `The table also has ${listed(otherMetrics.map(({ name }) => name))}, not used to rank.`}
      note={sentences(
        rows.some(({ interval }) => interval) && 'Lines are 95% confidence intervals.',
        rows.some(({ interval }) => interval?.grounds === 'item-count') &&
          'Only the number of cases is known, so they are on the wide side.',
        unscored.length > 0 && `No score: ${namesOf(unscored, 6)}.`,
        shown.length < rows.length && `The best ${MOST_PLOTTED} of ${formatCount(rows.length)} are drawn.`,
        baseline && `The dark line, at ${formatScore(benchmark, constant)}, is the score of ${baseline.rule}.`,
      )}
    >
      <RowPlot
        axis={linearAxis(metric, [...(scale ? [scale.min, scale.max] : []), ...shown.map(({ score }) => score)])}
        reference={constant}
        rows={shown.map(({ model, score, interval }) => ({
          id: model.id,
          label: <ModelName model={model} />,
          marks: <Estimate value={score} interval={interval} series={model.row} />,
          note: formatScore(benchmark, score),
        }))}
      />
    </Figure>
  );
}

/** A third party's figures on the same runs. A re-scoring stands beside the published score, never in its place. */
export function SideFigures({ benchmark, table }: { benchmark: Benchmark; table: SideTable }): ReactNode {
  const { release } = useExplorer();
  const { title, note, source, isRescoring } = table;
  const covered = release.models.filter(
    ({ id, importedFrom }) => importedFrom === undefined && table.columns.some(({ values }) => id in values),
  );
  const decimals = isRescoring ? decimalsOf(benchmark) : 0;
  const columns = [
    modelColumn<Row>(),
    ...(isRescoring ? [figureColumn<Row>('Published', ({ score }) => score, decimals)] : []),
    ...table.columns.map(({ name, values }) => figureColumn<Row>(name, ({ model }) => values[model.id], decimals)),
  ];
  const provenance = {
    denominator: `${release.name} · ${benchmark.name}`,
    source: `Source: ${sourceOf(release, source)?.title}.`,
  };
  return (
    <TableSection
      {...{ title, note, provenance }}
      noteSource={source}
      table={{ rows: bestFirst(benchmark, covered), columns }}
    />
  );
}
