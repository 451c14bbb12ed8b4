import { type ReactNode, useMemo } from 'react';
import { frontier } from '../../domain/decision/cost.ts';
import { bargainAmong, type CostBasis, costBasisOf, costOn } from '../../domain/ranking/cost.ts';
import { modelsOf } from '../../domain/ranking/standings.ts';
import type { Model, Release } from '../../domain/release/release.ts';
import { bargainSentence, COST_NAMES, formatCost } from '../../text/cost.ts';
import type { FirstPlaceStatus } from '../../text/first-place.ts';
import { formatCount } from '../../text/format.ts';
import { axisLabelOf, leadFigureOf } from '../../text/lead-figure.ts';
import { namesOf } from '../../text/model-names.ts';
import { logarithmicAxis } from '../../ui/chart/axis.ts';
import { useExplorer } from '../context/explorer.tsx';
import { figureColumn, modelColumn, modelIdOf, textColumn } from '../figure/columns.tsx';
import { costCaveat, JuryCostOption } from '../figure/cost.tsx';
import { Figure } from '../figure/Figure.tsx';
import { featured } from '../figure/featured.ts';
import { contendersIn, contenderZone } from './contenders.ts';
import { cropped } from './cropped.ts';
import { ModelScatter } from './ModelScatter.tsx';

const LEADERS_NAMED = 5;

interface Priced {
  model: Model;
  cost: number | undefined;
  figure: number;
}

/** Score against cost. With most costs unknown a frontier would mislead, so there is no chart. */
export function CostChart({ firstPlace }: { firstPlace: FirstPlaceStatus }): ReactNode {
  const { release, view, criteria, selection, standings } = useExplorer();
  const basis = costBasisOf(selection.benchmarks);
  const withJury = basis === 'run' && view.cost === 'with-jury';
  const chart = useMemo(() => {
    const lead = leadFigureOf(release, selection, criteria.rank);
    const ranked = standings.filter(({ rank }) => rank !== undefined);
    const costOf = (model: Model): number | undefined => costOn(selection.benchmarks, model, withJury);
    const rows = ranked.map(
      (one): Priced => ({ model: one.model, cost: costOf(one.model), figure: lead.of(one) ?? 0 }),
    );
    const priced = rows.flatMap(({ cost, ...row }) => (cost ? { ...row, cost } : []));
    const contenders = ranked.slice(0, contendersIn(firstPlace).length);
    const [best, bargain] = [frontier(priced), bargainAmong(modelsOf(contenders), selection, withJury)];
    const points = priced.map(({ model, cost, figure }) => ({
      ...{ model, x: cost, y: figure },
      reading: `${formatCost(cost)}, ${lead.label.toLowerCase()} ${lead.format(figure)}`,
    }));
    const chosen = featured(priced, view.compare, 1, 0);
    const labelled = [
      ...chosen,
      ...(bargain ? [bargain] : []),
      ...best.toReversed(),
      ...featured(priced, [], LEADERS_NAMED),
    ];
    return {
      ...{ lead, rows, best, bargain, labelled, ...cropped(points, labelled, axisLabelOf(lead)) },
      zone: contenderZone(ranked, firstPlace, 'y', lead.of),
      lines: [{ through: best.map(({ cost, figure }) => ({ x: cost, y: figure })), style: 'solid' as const }],
    };
  }, [release, selection, criteria.rank, standings, withJury, firstPlace, view.compare]);
  const { lead, rows, points, best, bargain, croppedNote, ...drawn } = chart;
  if (rows.filter(({ cost }) => cost).length < Math.max(2, rows.length / 2)) return null;

  const unpriced = modelsOf(rows.filter(({ cost }) => !cost));
  const costName = `${COST_NAMES[basis]}${withJury ? ', with the jury' : ''}`;
  return (
    <Figure
      isRanking
      title={`${lead.label} against cost`}
      subtitle={`${bargain ? `${bargainSentence(bargain, basis)} ` : ''}The line joins the models that nothing cheaper beats.`}
      table={{
        rows,
        idOf: modelIdOf,
        columns: [
          modelColumn<Priced>(),
          figureColumn<Priced>(`${costName}, US$`, ({ cost }) => cost, formatCost, { meta: { decimals: 4 } }),
          figureColumn<Priced>(lead.label, ({ figure }) => figure, lead.decimals),
          textColumn<Priced>('On the frontier', ({ model }) => (modelsOf(best).includes(model) ? 'Yes' : undefined)),
        ],
      }}
      hint={basis === 'run' && <JuryCostOption />}
      note={`${basisNote(basis, release)} ${croppedNote}${unpriced.length > 0 ? ` No cost is known for ${namesOf(unpriced, 6)}.` : ''}`}
      noteSource={basis === 'run' ? release.costStudy?.source : undefined}
    >
      <ModelScatter
        {...drawn}
        isInOrder
        points={points}
        x={logarithmicAxis(
          `${costName} (log scale)`,
          points.map(({ x }) => x),
          (tick) => `$${tick < 0.1 ? tick : tick < 1 ? tick.toFixed(2) : formatCount(tick)}`,
        )}
      />
    </Figure>
  );
}

function basisNote(basis: CostBasis, release: Release): string {
  if (basis === 'case') return release.caseCostStudy?.note ?? '';
  if (basis === 'run') return costCaveat(release) ?? '';
  return 'No cost was measured, so this is the list price, with three tokens in for each one out. It leaves out hidden reasoning. A model that is no longer sold is at its last price.';
}
