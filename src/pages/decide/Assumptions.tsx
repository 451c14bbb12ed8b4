import type { ReactNode } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { withEntry } from '../../domain/collections.ts';
import { isOwnRate } from '../../domain/decision/cost.ts';
import type { Decision } from '../../domain/decision/decision.ts';
import { distinct } from '../../domain/decision/limits.ts';
import { modelsOf } from '../../domain/ranking/standings.ts';
import type { Model } from '../../domain/release/release.ts';
import { formatCount } from '../../text/format.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { LARGEST_COUNT } from '../../view/parameters.ts';
import { DEFAULT_VIEW } from '../../view/view.ts';
import { InAndOut, InAndOutHead, PriceList } from './PriceList.tsx';
import { usePrices } from './prices.ts';
import type { Roster } from './use-decision.ts';

interface AssumptionsProps {
  report: Decision;
  roster: Roster;
  isOpen: boolean;
  setOpen: (isOpen: boolean) => void;
}

/** Each model whose price could matter, those on the cards first. */
export function costedModels({ jobs }: Decision): Model[] {
  const shown = jobs.flatMap(({ advice }) => [advice.candidates, advice.current ?? []].flat());
  return distinct([...shown, ...jobs.flatMap(({ advice }) => modelsOf(advice.contest?.ranked ?? []))]);
}

export function Assumptions({ report, roster, isOpen, setOpen }: AssumptionsProps): ReactNode {
  const { release, view } = useExplorer();
  const update = useUpdate();
  const { trouble } = usePrices();
  const models = distinct([...costedModels(report), ...view.priced.flatMap((id) => roster.find(id) ?? [])]);
  const own = models.filter((model) => isOwnRate(report.assumptions.rateOf(model))).length;
  const hasBudget = !report.jobs[0]?.job && (release.costStudy ?? view.budget) !== undefined;
  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Prices and assumptions {own > 0 && <span className="tag own">{formatCount(own)} yours</span>}
        {trouble && trouble !== 'blocked' && <span className="tag">Stored prices not used</span>}
      </button>
      {isOpen && (
        <Dialog title="Prices and assumptions" closeLabel="Done" onClose={() => setOpen(false)}>
          <NumberField
            label="Your margin: the smallest difference in score that matters"
            unit="% of a test’s scale"
            value={view.margin}
            range={[0.1, 99]}
            onChange={(margin = DEFAULT_VIEW.margin) => update({ margin }, 'margin')}
          />
          {hasBudget && (
            <NumberField
              label="The most that one run may cost"
              unit="US dollars, for every selected benchmark once"
              placeholder="No limit"
              value={view.budget}
              range={[0, LARGEST_COUNT]}
              onChange={(budget) => update({ budget }, 'budget')}
            />
          )}
          <section className="stack tight">
            <InAndOutHead title="Tokens a request" />
            {report.jobs.map(({ id, job: { name = 'This selection' } = {}, costing }) => (
              <InAndOut
                key={id}
                {...{ name, what: 'Tokens', most: LARGEST_COUNT }}
                value={view.tokens.get(id)}
                usual={costing.basis === 'tokens' ? costing.usualTokens : 'Measured'}
                onChange={(tokens) => update({ tokens: withEntry(view.tokens, id, tokens) }, `tokens of ${id}`)}
              />
            ))}
            <p className="note">
              A token is about three-quarters of a word. Your counts replace a measured cost with tokens × price.
            </p>
          </section>
          <PriceList models={models} roster={roster} />
        </Dialog>
      )}
    </>
  );
}
