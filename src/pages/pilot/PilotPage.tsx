import { type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import { type Answered, gather } from '../../answers/pilot/cases.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import type { Plan } from '../../domain/pilot/plan.ts';
import { progressOf } from '../../domain/pilot/returns.ts';
import { InputError } from '../../import/input-error.ts';
import { answersFault } from '../../pilot/blinding.ts';
import { forgetPlan, storedPlans } from '../../pilot/stored-plans.ts';
import { ANSWERS_FAULTS } from '../../text/pilot.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Picker } from '../../ui/Picker.tsx';
import { Callout } from '../../ui/surfaces.tsx';
import { readLink } from '../../view/link.ts';
import { amendView } from '../../view/store.ts';
import { DEFAULT_VIEW, type View } from '../../view/view.ts';
import { AnswersStep } from './AnswersStep.tsx';
import { CollectStep } from './CollectStep.tsx';
import { Refusals, take } from './FileDrop.tsx';
import { decisionLink, decisionOf, newId, newPlan } from './new-plan.ts';
import { PlanStep } from './PlanStep.tsx';
import { RateStep } from './RateStep.tsx';
import { RubricStep } from './RubricStep.tsx';
import { changePlan, openPlan, STEPS, type Step, savePlan, useSession } from './session.ts';
import './pilot.css';

const ORDER = Object.keys(STEPS) as Step[];

export function PilotPage(): ReactNode {
  const { view, release } = useExplorer();
  const link = decisionLink(view);
  const plan = useSession((state) => state.plan);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only another decision can mean another pilot.
  useLayoutEffect(() => openPlan(planFor(view) ?? newPlan(view, release)), [link]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the link follows the plan, for the pages that come next.
  useLayoutEffect(() => {
    const { plan: open } = useSession.getState();
    if (open && !isFor(open, view)) amendView(decisionOf(readLink(open.view).view));
  }, [plan?.view, link]);
  return plan && <Steps plan={plan} />;
}

function isFor({ view: own, results }: Plan, view: View): boolean {
  return decisionLink(readLink(own).view) === decisionLink(view) || results === view.release;
}

/** A link that brings no decision continues the latest pilot. One that brings a new decision starts another. */
function planFor(view: View): Plan | undefined {
  const isBare = decisionLink(view) === decisionLink(DEFAULT_VIEW);
  const [job] = view.jobs.keys();
  // From a pilot's own results, the way leads back to it only while it is still being rated.
  const isLeft = ({ key, returns, results, job: own }: Plan): boolean =>
    results === view.release &&
    (job !== own || !key || progressOf(key, returns).every(({ finished, assigned }) => finished.length === assigned));
  const known = [useSession.getState().plan ?? [], storedPlans()].flat();
  return known.find((plan) => isBare || (isFor(plan, view) && !isLeft(plan)));
}

function Steps({ plan }: { plan: Plan }): ReactNode {
  const { step, files, isAtRisk } = useSession();
  const { answered, fault } = useAnswered(plan);
  const top = useRef<HTMLElement>(null);
  const next = ORDER[ORDER.indexOf(step) + 1];
  function goTo(step: Step): void {
    useSession.setState({ step });
    top.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  const props = { plan, answered };
  const copy = (): void => changePlan({ id: newId(), key: undefined, returns: [], results: undefined });
  const unlock = (
    <button type="button" className="button" onClick={copy}>
      Copy as a new pilot
    </button>
  );
  return (
    <div className="pilot stack with-code">
      <PlanBar plan={plan} />
      <nav ref={top} tabIndex={-1} className="pilot-steps" aria-label="Steps of the pilot">
        {ORDER.map((one, at) => (
          <button key={one} type="button" aria-current={one === step ? 'step' : undefined} onClick={() => goTo(one)}>
            <b>{at + 1}</b> {STEPS[one]}
          </button>
        ))}
      </nav>
      {isAtRisk && <Callout isCaution>This browser will not remember the plan. Save it before you leave.</Callout>}
      {plan.key && (step === 'plan' || step === 'rubric') && (
        <Callout action={unlock}>The answers are blinded, so this can no longer change.</Callout>
      )}
      {step === 'plan' && <PlanStep {...props} />}
      {step === 'answers' && <AnswersStep {...props} fault={files.length > 0 ? fault : undefined} />}
      {step === 'rubric' && <RubricStep {...props} />}
      {step === 'rate' && <RateStep {...props} fault={fault} />}
      {step === 'collect' && <CollectStep {...props} />}
      {next && (step !== 'rate' || plan.key) && (
        <p className="pilot-next">
          <button type="button" className="button" onClick={() => goTo(next)}>
            Next: {STEPS[next]}
          </button>
        </p>
      )}
      <Refusals />
    </div>
  );
}

function useAnswered({ roles, key }: Plan): { answered?: Answered; fault?: string } {
  const files = useSession((state) => state.files);
  const check = key?.check;
  return useMemo(() => {
    try {
      const sources = files.flatMap((file) => file.sources);
      const answered = gather(sources, roles);
      if (answered.models.length === 0) return {};
      const fault = check && check !== answered.check ? 'not-the-same' : answersFault(answered);
      return fault ? { fault: ANSWERS_FAULTS[fault] } : { answered };
    } catch (error) {
      if (error instanceof InputError) return { fault: error.message };
      throw error;
    }
  }, [files, roles, check]);
}

function PlanBar({ plan }: { plan: Plan }): ReactNode {
  const { view, release } = useExplorer();
  const others = useMemo(() => storedPlans().filter(({ id }) => id !== plan.id), [plan.id]);
  const choices = [
    ...others.map(({ id, name }) => ({ id, name: `${name} (${id})` })),
    { id: '+', name: 'Start a new pilot' },
    { id: '-', name: 'Remove this pilot from the browser' },
  ];
  function pick(choice: string): void {
    if (choice === '-' && !confirm('Without a saved plan, the raters’ scores can never be unblinded. Remove it?'))
      return;
    if (choice === '-') forgetPlan(plan.id);
    openPlan(others.find(({ id }) => id === choice) ?? newPlan(view, release));
  }
  return (
    <div className="toolbar">
      <Picker searchLabel="Find a pilot" choices={choices} onPick={pick}>
        {plan.name} <span className="soft">({plan.id})</span>
      </Picker>
      {others.length > 0 && !plan.changed && (
        <span className="note">This one is new. Your others are in the list.</span>
      )}
      <span className="spacer" />
      <FileButton label="A saved plan" className="button quiet" onPick={take}>
        Open a plan
      </FileButton>
      <button type="button" className="button quiet" onClick={() => savePlan(plan)}>
        <Icon name="download" /> Save the plan
      </button>
    </div>
  );
}
