import { type ReactNode, useMemo } from 'react';
import { bargainAmong, type CostBasis, costBasisOf, costOn } from '../../domain/ranking/cost.ts';
import { modelsOf } from '../../domain/ranking/standings.ts';
import type { Release } from '../../domain/release/release.ts';
import { bargainSentence, COST_NAMES } from '../../text/cost.ts';
import type { FirstPlaceStatus } from '../../text/first-place.ts';
import { formatDate } from '../../text/format.ts';
import { leadFigureOf } from '../../text/lead-figure.ts';
import { Option } from '../../ui/controls.tsx';
import { useExplorer, useUpdate } from '../context/explorer.tsx';
import { Figure } from '../figure/Figure.tsx';
import { contendersIn } from './contenders.ts';
import { costScatter, FRONTIER_NOTE } from './cost-scatter.tsx';

/** The view's ranking against the best cost that its release has. */
export function CostChart({ firstPlace }: { firstPlace: FirstPlaceStatus }): ReactNode {
  const { release, view, criteria, selection, standings } = useExplorer();
  const update = useUpdate();
  const basis = costBasisOf(selection.benchmarks);
  const withJury = basis === 'run' && view.cost === 'with-jury';
  const { lead, bargain, scatter } = useMemo(() => {
    const lead = leadFigureOf(release, selection, criteria.rank);
    const ranked = standings.filter(({ rank }) => rank !== undefined);
    const models = modelsOf(ranked);
    const bargain = bargainAmong(models.slice(0, contendersIn(firstPlace).length), selection, withJury);
    const scatter = costScatter({
      ...{ ranked, lead, firstPlace },
      costName: `${COST_NAMES[basis]}${withJury ? ', with the jury' : ''}`,
      costOf: (model) => costOn(selection.benchmarks, model, withJury),
      named: models.filter(
        (model, place) => place === 0 || model === bargain?.model || view.compare.includes(model.id),
      ),
    });
    return { lead, bargain, scatter };
  }, [release, selection, criteria.rank, standings, basis, withJury, firstPlace, view.compare]);
  if (!scatter) return null;
  return (
    <Figure
      isRanking
      title={`${lead.label} against cost`}
      subtitle={`${bargain ? `${bargainSentence(bargain, basis)} ` : ''}${FRONTIER_NOTE}`}
      table={scatter.table}
      hint={
        basis === 'run' && (
          <Option checked={withJury} onChange={() => update({ cost: withJury ? 'model' : 'with-jury' })}>
            Add the jury’s cost
          </Option>
        )
      }
      note={`${basisNote(basis, release)} ${scatter.omissions}`}
      noteSource={basis === 'run' ? release.costStudy?.source : undefined}
    >
      {scatter.chart}
    </Figure>
  );
}

function basisNote(basis: CostBasis, { caseCostStudy, costStudy }: Release): string {
  if (basis === 'case') return caseCostStudy?.note ?? '';
  if (basis === 'run') return costStudy ? `Prices of ${formatDate(costStudy.asOf)}. ${costStudy.note}` : '';
  return 'No cost was measured, so this is the list price, with three tokens in for each one out. It leaves out hidden reasoning. A model that is no longer sold is at its last price.';
}
