import { type ReactNode, useState } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { withEntry } from '../../domain/collections.ts';
import { isOwnRate, type Tokens } from '../../domain/decision/cost.ts';
import type { DecidedJob, Decision } from '../../domain/decision/decision.ts';
import { distinct } from '../../domain/decision/limits.ts';
import { modelsOf } from '../../domain/ranking/standings.ts';
import type { Model } from '../../domain/release/release.ts';
import { countOf } from '../../text/decision-figures.ts';
import { formatCount } from '../../text/format.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Callout } from '../../ui/surfaces.tsx';
import { LARGEST_COUNT } from '../../view/parameters.ts';
import { DEFAULT_VIEW } from '../../view/view.ts';
import { AmountField } from './AmountField.tsx';
import { PriceFiles, PriceList, SIDES } from './PriceList.tsx';
import { usePrices } from './prices.ts';
import type { Roster } from './use-decision.ts';

const TROUBLES = {
  blocked: 'This browser will not store your prices, so they last only while this tab is open. Save them to a file.',
  newer:
    'A later version of MedHELM Explorer stored prices here. They are left untouched and not used, and any that you type last only while this tab is open.',
  damaged:
    'The prices stored in this browser are damaged, and are not used. Any that you type or open will replace them.',
};

interface AssumptionsProps {
  decision: Decision;
  roster: Roster;
  isOpen: boolean;
  setOpen: (isOpen: boolean) => void;
}

/** Each model whose price could matter, those on the cards first. */
export function costedModels({ jobs }: Decision): Model[] {
  const shown = jobs.flatMap(({ advice }) => [advice.candidates, advice.current ?? []].flat());
  return distinct([...shown, ...jobs.flatMap(({ advice }) => modelsOf(advice.contest?.ranked ?? []))]);
}

export function Assumptions({ decision, roster, isOpen, setOpen }: AssumptionsProps): ReactNode {
  const { release, view } = useExplorer();
  const { trouble } = usePrices();
  const models = distinct([...costedModels(decision), ...view.priced.flatMap((id) => roster.find(id) ?? [])]);
  const own = models.filter((model) => isOwnRate(decision.assumptions.rateOf(model))).length;
  const hasBudget = !decision.jobs[0]?.job && (release.costStudy ?? view.budget) !== undefined;
  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Prices and assumptions {own > 0 && <span className="tag own">{formatCount(own)} yours</span>}
        {trouble && trouble !== 'blocked' && <span className="tag">Stored prices not used</span>}
      </button>
      {isOpen && (
        <Dialog title="Prices and assumptions" closeLabel="Done" onClose={() => setOpen(false)}>
          <Margin />
          {hasBudget && <Budget />}
          <section className="stack">
            <AmountsHead title="Tokens a request" />
            <div>
              {decision.jobs.map((job) => (
                <TokenRow key={job.id} job={job} />
              ))}
            </div>
            <p className="note">
              A token is about three-quarters of a word. Your counts replace a measured cost with tokens × price.
            </p>
          </section>
          <section className="stack">
            <h3>Your prices</h3>
            {trouble ? (
              <Callout isCaution>{TROUBLES[trouble]}</Callout>
            ) : (
              <p className="note">Type over a list price. Yours stay in this browser, and never enter a link.</p>
            )}
            <PriceFiles />
            <AmountsHead title="US dollars for a million tokens" />
            <div className="price-list">
              <PriceList models={models} roster={roster} />
            </div>
          </section>
        </Dialog>
      )}
    </>
  );
}

function AmountsHead({ title }: { title: string }): ReactNode {
  return (
    <div className="amounts head">
      <h3>{title}</h3>
      <span aria-hidden="true">In</span>
      <span aria-hidden="true">Out</span>
    </div>
  );
}

function Budget(): ReactNode {
  const { budget } = useExplorer().view;
  const update = useUpdate();
  return (
    <section className="amounts">
      <span>
        <strong>Cost of one run at most</strong>{' '}
        <span className="note">In US dollars, for every selected benchmark once</span>
      </span>
      <AmountField
        label="Cost of one run at most"
        placeholder="No limit"
        value={budget}
        most={LARGEST_COUNT}
        onChange={(most) => update({ budget: most }, 'budget')}
      />
    </section>
  );
}

function TokenRow({ job }: { job: DecidedJob }): ReactNode {
  const { tokens } = useExplorer().view;
  const update = useUpdate();
  const { id, job: { name = 'This selection' } = {}, costing } = job;
  function set(side: keyof Tokens, count: number | undefined): void {
    const next = { ...tokens.get(id), [side]: count };
    update(
      { tokens: withEntry(tokens, id, (next.input ?? next.output) === undefined ? undefined : next) },
      `tokens of ${id}`,
    );
  }
  return (
    <div className="amounts">
      <span>{name}</span>
      {SIDES.map(([side, word]) => (
        <AmountField
          key={side}
          label={`Tokens ${word}: ${name}`}
          placeholder={costing.basis === 'tokens' ? countOf(costing.usualTokens[side]) : 'Measured'}
          value={tokens.get(id)?.[side]}
          most={LARGEST_COUNT}
          onChange={(count) => set(side, count)}
        />
      ))}
    </div>
  );
}

function Margin(): ReactNode {
  const { margin } = useExplorer().view;
  const update = useUpdate();
  // The link cannot tell the default from a blank, so the field remembers which it was.
  const [isTyped, setTyped] = useState(margin !== DEFAULT_VIEW.margin);
  return (
    <section className="amounts">
      <span>
        <strong>Your margin</strong>{' '}
        <span className="note">The smallest difference that matters, from 0.1 to 99 points of 100</span>
      </span>
      <AmountField
        label="Your margin"
        placeholder={String(DEFAULT_VIEW.margin)}
        value={isTyped ? margin : undefined}
        least={0.1}
        most={99}
        onChange={(points) => {
          setTyped(points !== undefined);
          update({ margin: points ?? DEFAULT_VIEW.margin }, 'margin');
        }}
      />
    </section>
  );
}
