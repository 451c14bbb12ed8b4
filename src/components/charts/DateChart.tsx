import { type ReactNode, useMemo } from 'react';
import { frontier } from '../../domain/decision/cost.ts';
import { modelsOf, type Standing } from '../../domain/ranking/standings.ts';
import { formatDate, sentences } from '../../text/format.ts';
import { axisLabelOf, type LeadFigure, leadFigureOf } from '../../text/lead-figure.ts';
import { marked, namesOf } from '../../text/model-names.ts';
import { monthAxis, monthNumber } from '../../ui/chart/axis.ts';
import type { Point } from '../../ui/chart/label-layout.ts';
import type { TableColumn } from '../../ui/table/table.ts';
import { useExplorer } from '../context/explorer.tsx';
import { figureColumn, modelColumn, textColumn } from '../figure/columns.tsx';
import { Figure } from '../figure/Figure.tsx';
import { featured } from '../figure/featured.ts';
import { cropped } from './cropped.ts';
import { type ModelPoint, ModelScatter } from './ModelScatter.tsx';

const FEWEST_DATED = 5;
/** With more dates missing than this allows, "the best so far" could be any of the undated models. */
const LEAST_SHARE_DATED = 0.75;

/** Score against release date, with the best closed and the best open model so far. */
export function DateChart(): ReactNode {
  const { release, view, criteria, selection, standings } = useExplorer();
  return useMemo(() => {
    const ranked = standings.filter(({ rank }) => rank !== undefined);
    return dateFigure(ranked, leadFigureOf(release, selection, criteria.rank), view.compare);
  }, [release, selection, criteria.rank, standings, view.compare]);
}

function dateFigure(ranked: Standing[], lead: LeadFigure, compared: readonly string[]): ReactNode {
  const dated = ranked.flatMap((standing): ModelPoint | [] => {
    const [{ released }, y] = [standing.model, lead.of(standing) ?? 0];
    if (!released) return [];
    const reading = `released ${formatDate(released)}, ${lead.label.toLowerCase()} ${lead.format(y)}`;
    return { model: standing.model, x: monthNumber(released), y, reading };
  });
  if (dated.length < Math.max(FEWEST_DATED, LEAST_SHARE_DATED * ranked.length)) return null;

  const x = monthAxis(
    'Release date',
    dated.map((point) => point.x),
  );
  const [closed, open] = [recordsAmong(dated, false), recordsAmong(dated, true)];
  const latestFirst = [...closed, ...open].sort((a, b) => b.x - a.x);
  const best = [...closed.slice(-1), ...open.slice(-1)];
  const labelled = [...best, ...featured(dated, compared, 0, 0), ...latestFirst, ...featured(dated, [], 0)];
  const { points, y, croppedNote } = cropped(dated, labelled, axisLabelOf(lead));
  const undated = namesOf(
    modelsOf(ranked).filter(({ released }) => !released),
    4,
  );
  const columns: TableColumn<ModelPoint>[] = [
    modelColumn(),
    textColumn('Released', ({ model }) => model.released),
    textColumn('Weights', ({ model }) =>
      model.openWeights ? 'Open' : model.openWeights === false ? 'Closed' : undefined,
    ),
    figureColumn(lead.label, (point) => point.y, lead.decimals),
  ];
  return (
    <Figure
      isRanking
      title={`${lead.label} against release date`}
      subtitle={sentences(
        recordSentence('solid', 'closed', closed, lead),
        recordSentence('dashed', 'open-weight', open, lead),
      )}
      table={{ rows: dated, columns }}
      note={sentences(
        'Only the models of this ranking count, and a small step may be chance.',
        croppedNote,
        undated && `No date is known for ${undated}.`,
      )}
    >
      <ModelScatter
        isInOrder
        {...{ points, labelled, x, y }}
        lines={[
          { through: staircase(closed, x.domain[1]), style: 'solid' },
          { through: staircase(open, x.domain[1]), style: 'dashed' },
        ]}
      />
    </Figure>
  );
}

/** Those that beat every earlier model of their kind: a frontier, with the date in the place of the cost. */
function recordsAmong(points: readonly ModelPoint[], openWeights: boolean): ModelPoint[] {
  const alike = points.filter(({ model }) => model.openWeights === openWeights);
  return frontier(alike.map((point) => ({ ...point, cost: point.x, figure: point.y })));
}

function staircase(records: readonly Point[], end: number): Point[] {
  return records.flatMap(({ x, y }, index) => [
    { x, y },
    { x: records[index + 1]?.x ?? end, y },
  ]);
}

function recordSentence(line: string, kind: string, records: readonly ModelPoint[], lead: LeadFigure): string {
  const best = records.at(-1);
  return best
    ? `The ${line} line follows the best ${kind} model so far, up to ${marked(best.model)} at ${lead.format(best.y)}.`
    : '';
}
