import { type ReactNode, useMemo } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { figureColumn, modelColumn, modelIdOf, textColumn } from '../../components/figure/columns.tsx';
import { costCaveat, JuryCostOption } from '../../components/figure/cost.tsx';
import { Figure } from '../../components/figure/Figure.tsx';
import { featured } from '../../components/figure/featured.ts';
import { evaluationCost, frontier } from '../../domain/decision/cost.ts';
import { figureOf } from '../../domain/ranking/standings.ts';
import type { Model } from '../../domain/release/release.ts';
import { MEASURE_NAMES } from '../../text/choices.ts';
import { formatCount, formatDate, formatDollars, formatFigure } from '../../text/format.ts';
import { namesOf } from '../../text/model-names.ts';
import { linearAxis, logarithmicAxis } from '../../ui/chart/axis.ts';
import { ModelScatter } from './ModelScatter.tsx';

interface Priced {
  model: Model;
  cost: number | undefined;
  figure: number | undefined;
}

export function CostChart(): ReactNode {
  const { release, view, criteria, selection, standings } = useExplorer();
  const measure = MEASURE_NAMES[criteria.rank];
  const withJury = view.cost === 'with-jury';
  const { rows, points, best } = useMemo(() => {
    const rows: Priced[] = standings
      .filter(({ rank }) => rank !== undefined)
      .map((standing) => ({
        model: standing.model,
        cost: evaluationCost(standing.model, selection.benchmarks, withJury),
        figure: figureOf(standing, criteria.rank),
      }));
    const priced = rows.flatMap(({ model, cost, figure }) =>
      cost === undefined || figure === undefined ? [] : { model, cost, figure },
    );
    const points = priced.map(({ model, cost, figure }) => ({
      model,
      x: cost,
      y: figure,
      reading: `${formatDollars(cost)}, ${measure.toLowerCase()} ${formatFigure(figure)}`,
    }));
    return { rows, points, best: frontier(priced).map(({ model }) => model) };
  }, [standings, selection, withJury, criteria.rank, measure]);
  if (!release.costStudy) return null;

  const unpriced = rows.filter(({ cost }) => cost === undefined).map(({ model }) => model);
  const missing = unpriced.length > 0 && `No cost is known for ${namesOf(unpriced, 6)} on these benchmarks.`;
  if (points.length === 0) return <p className="note">{missing}</p>;

  const costs = points.map(({ x }) => x);
  const costLabel = `${withJury ? 'Model and jury' : 'Model'} cost, at most, in US$ of ${formatDate(release.costStudy.asOf.slice(0, 7))}`;
  const x = costs.includes(0)
    ? linearAxis(costLabel, costs)
    : logarithmicAxis(`${costLabel} (log)`, costs, (tick) => (tick < 1 ? `$${tick}` : `$${formatCount(tick)}`));
  return (
    <Figure
      isRanking
      title={`Cost against ${measure.toLowerCase()}`}
      subtitle="The cost of one run of the selected benchmarks. The line is the frontier: the models that nothing cheaper beats."
      table={{
        rows,
        idOf: modelIdOf,
        columns: [
          modelColumn<Priced>(),
          figureColumn<Priced>(withJury ? 'Cost with jury, US$' : 'Cost, US$', ({ cost }) => cost, formatDollars),
          figureColumn<Priced>(measure, ({ figure }) => figure),
          textColumn<Priced>('On the frontier', ({ model }) => (best.includes(model) ? 'Yes' : undefined)),
        ],
      }}
      hint={<JuryCostOption />}
      note={costCaveat(release)}
      noteSource={release.costStudy.source}
    >
      <ModelScatter
        points={points}
        labelled={featured(points, [...view.compare, ...best.map(({ id }) => id)], 1)}
        x={x}
        y={linearAxis(
          measure,
          points.map(({ y }) => y),
        )}
        lines={[best]}
        lineStyle="solid"
      />
      {missing && <p className="note">{missing}</p>}
    </Figure>
  );
}
