import { type ReactNode, useMemo } from 'react';
import { frontier } from '../../domain/decision/cost.ts';
import { modelsOf } from '../../domain/ranking/standings.ts';
import type { Model } from '../../domain/release/release.ts';
import { formatDate, sentences } from '../../text/format.ts';
import { axisLabelOf, type LeadFigure, leadFigureOf } from '../../text/lead-figure.ts';
import { marked, namesOf } from '../../text/model-names.ts';
import { monthAxis, monthNumber } from '../../ui/chart/axis.ts';
import type { Point } from '../../ui/chart/label-layout.ts';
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
  const chart = useMemo(() => {
    const lead = leadFigureOf(release, selection, criteria.rank);
    const ranked = standings.filter(({ rank }) => rank !== undefined);
    const points = ranked.flatMap((standing): ModelPoint | [] => {
      const [{ released }, y] = [standing.model, lead.of(standing) ?? 0];
      if (!released) return [];
      const reading = `released ${formatDate(released)}, ${lead.label.toLowerCase()} ${lead.format(y)}`;
      return { model: standing.model, x: monthNumber(released), y, reading };
    });
    const x = monthAxis(
      'Release date',
      points.map((point) => point.x),
    );
    const [closed, open] = [recordsAmong(points, false), recordsAmong(points, true)];
    const latestFirst = [...closed, ...open].sort((a, b) => b.x - a.x);
    const best = [...closed.slice(-1), ...open.slice(-1)];
    const labelled = [...best, ...featured(points, view.compare, 0, 0), ...latestFirst, ...featured(points, [], 0)];
    return {
      ...{ lead, dated: points, x, closed, open, labelled },
      undated: modelsOf(ranked).filter(({ released }) => !released),
      ...cropped(points, labelled, axisLabelOf(lead)),
      lines: [
        { through: staircase(closed, x.domain[1]), style: 'solid' as const },
        { through: staircase(open, x.domain[1]), style: 'dashed' as const },
      ],
    };
  }, [release, selection, criteria.rank, standings, view.compare]);
  const { lead, dated, closed, open, undated, croppedNote, ...drawn } = chart;
  if (dated.length < Math.max(FEWEST_DATED, LEAST_SHARE_DATED * (dated.length + undated.length))) return null;

  const weightsOf = ({ openWeights }: Model): string | undefined =>
    openWeights === undefined ? undefined : openWeights ? 'Open' : 'Closed';
  return (
    <Figure
      isRanking
      title={`${lead.label} against release date`}
      subtitle={sentences(
        recordSentence('solid', 'closed', closed, lead),
        recordSentence('dashed', 'open-weight', open, lead),
      )}
      table={{
        rows: dated,

        columns: [
          modelColumn<ModelPoint>(),
          textColumn<ModelPoint>('Released', ({ model }) => model.released),
          textColumn<ModelPoint>('Weights', ({ model }) => weightsOf(model)),
          figureColumn<ModelPoint>(lead.label, ({ y }) => y, lead.decimals),
        ],
      }}
      note={`Only the models of this ranking count, and a small step may be chance. ${croppedNote}${undated.length > 0 ? ` No date is known for ${namesOf(undated, 4)}.` : ''}`}
    >
      <ModelScatter {...drawn} isInOrder />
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
