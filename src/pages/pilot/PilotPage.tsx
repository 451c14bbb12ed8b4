import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { gather } from '../../answers/pilot/cases.ts';
import type { Source } from '../../answers/pilot/sources.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { Notices } from '../../components/page/Notices.tsx';
import { InputError } from '../../import/input-error.ts';
import { answersFault, designOf } from '../../pilot/blinding.ts';
import type { Plan } from '../../pilot/plan.ts';
import { progressOf } from '../../pilot/returns.ts';
import { forgetPlan, storedPlans } from '../../pilot/stored-plans.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Picker } from '../../ui/Picker.tsx';
import { Callout } from '../../ui/surfaces.tsx';
import { readLink } from '../../view/link.ts';
import { amendView } from '../../view/store.ts';
import { DEFAULT_VIEW, type View } from '../../view/view.ts';
import { AnswersStep } from './AnswersStep.tsx';
import { CollectStep } from './CollectStep.tsx';
import { acceptDrops } from './FileDrop.tsx';
import { takeFiles } from './intake.ts';
import { decisionAndModels, decisionLink, newId, newPlan } from './new-plan.ts';
import { PlanStep } from './PlanStep.tsx';
import { RateStep } from './RateStep.tsx';
import { RubricStep } from './RubricStep.tsx';
import { changePlan, openPlan, type Step, type StepProps, savePlan, useSession } from './session.ts';
import './pilot.css';

const STEPS = {
  plan: { name: 'Plan', Content: PlanStep },
  answers: { name: 'Answers', Content: AnswersStep },
  rubric: { name: 'Rubric', Content: RubricStep },
  rate: { name: 'Rate', Content: RateStep },
  collect: { name: 'Collect', Content: CollectStep },
};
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
    if (open && !belongsTo(open, view)) amendView(decisionAndModels(readLink(open.view).view));
  }, [plan?.view, link]);
  return plan && <Steps plan={plan} />;
}

function belongsTo({ view: own, results }: Plan, view: View): boolean {
  return decisionLink(readLink(own).view) === decisionLink(view) || results === view.release;
}

/** A link that brings no decision continues the latest pilot. One that brings a new decision starts another. */
function planFor(view: View): Plan | undefined {
  const isBare = decisionLink(view) === decisionLink(DEFAULT_VIEW);
  const [job] = view.jobs.keys();
  // From a pilot's own results, the way leads back to it only while it is still being rated.
  const isDoneWith = ({ key, returns, results, job: own }: Plan): boolean =>
    results === view.release &&
    (job !== own || !key || progressOf(key, returns).every(({ finished, assigned }) => finished.length === assigned));
  const known = [useSession.getState().plan ?? [], storedPlans()].flat();
  return known.find((plan) => isBare || (belongsTo(plan, view) && !isDoneWith(plan)));
}

function Steps({ plan }: { plan: Plan }): ReactNode {
  const { step, files, omitsBlanks, isAtRisk, refusals = [] } = useSession();
  const { roles, key } = plan;
  const sources = useMemo(() => files.flatMap((file) => file.sources), [files]);
  const answers = useMemo(() => readAnswers(sources, roles, key?.check), [sources, roles, key]);
  useEffect(acceptDrops, []);
  const { Content } = STEPS[step];
  const top = useRef<HTMLElement>(null);
  const next = ORDER[ORDER.indexOf(step) + 1];
  function goTo(step: Step): void {
    useSession.setState({ step });
    top.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  const copy = (): void => changePlan({ id: newId(), key: undefined, returns: [], results: undefined });
  const unlock = (
    <button type="button" className="button" onClick={copy}>
      Copy as a new pilot
    </button>
  );
  return (
    <div className="pilot stack with-code">
      <PlanBar plan={plan} />
      <nav ref={top} tabIndex={-1} className="pilot-steps cluster tightest" aria-label="Steps of the pilot">
        {ORDER.map((one, index) => (
          <button key={one} type="button" aria-current={one === step ? 'step' : undefined} onClick={() => goTo(one)}>
            <b>{index + 1}</b> {STEPS[one].name}
          </button>
        ))}
      </nav>
      {isAtRisk && <Callout isCaution>This browser will not remember the plan. Save it before you leave.</Callout>}
      {plan.key && (step === 'plan' || step === 'rubric') && (
        <Callout action={unlock}>The answers are blinded, so this can no longer change.</Callout>
      )}
      <Content plan={plan} design={designOf(plan, answers.answered, omitsBlanks)} {...answers} />
      {next && (step !== 'rate' || plan.key) && (
        <p className="ruled">
          <button type="button" className="button" onClick={() => goTo(next)}>
            Next: {STEPS[next].name}
          </button>
        </p>
      )}
      <Notices notices={refusals} />
    </div>
  );
}

function readAnswers(sources: Source[], roles: Plan['roles'], check?: string): Pick<StepProps, 'answered' | 'fault'> {
  try {
    const answered = gather(sources, roles);
    if (answered.models.length === 0) return {};
    const fault = answersFault(answered, check);
    return fault ? { fault } : { answered };
  } catch (error) {
    if (error instanceof InputError) return { fault: error.message };
    throw error;
  }
}

function PlanBar({ plan }: { plan: Plan }): ReactNode {
  const { view, release } = useExplorer();
  const others = useMemo(() => storedPlans().filter(({ id }) => id !== plan.id), [plan.id]);
  const choices = [
    ...others.map(({ id, name }) => ({ id, name: `${name} (code ${id})` })),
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
        {plan.name} <span className="soft">(code {plan.id})</span>
      </Picker>
      {others.length > 0 && !plan.changed && (
        <span className="note">This one is new. Your others are in the list.</span>
      )}
      <span className="spacer" />
      <FileButton label="A saved plan" className="button quiet" onPick={takeFiles}>
        Open a plan
      </FileButton>
      <button type="button" className="button quiet" onClick={() => savePlan(plan)}>
        <Icon name="download" /> Save the plan
      </button>
    </div>
  );
}
