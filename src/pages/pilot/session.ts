import { create } from 'zustand';
import type { Answered } from '../../answers/pilot/cases.ts';
import type { Source } from '../../answers/pilot/sources.ts';
import { slug } from '../../domain/release/release.ts';
import { download } from '../../export/save.ts';
import type { Design } from '../../pilot/blinding.ts';
import { planText } from '../../pilot/formats.ts';
import type { Plan } from '../../pilot/plan.ts';
import { forgetPlan, storedPlan, storePlan } from '../../pilot/stored-plans.ts';

export type Step = 'plan' | 'answers' | 'rubric' | 'rate' | 'collect';

/** Only the plan is stored. The rest may be or quote a patient's text, and lasts as long as the tab. */
interface Session {
  plan: Plan | undefined;
  /** The browser refused to store the plan, and it has not been saved to a file since. */
  isAtRisk: boolean;
  step: Step;
  files: { file: File; sources: Source[] }[];
  prompt: string;
  /** Whether a case that some model did not answer is left out for all. */
  omitsBlanks: boolean;
  isReading?: boolean;
  /** Why each of the files given last was refused. */
  refusals?: string[];
}

/** What each step is given. `answered` is there once the files can be rated as they are, and `fault` says why not. */
export interface StepProps {
  plan: Plan;
  design: Design;
  answered?: Answered;
  fault?: string;
}

const EMPTY: Session = { plan: undefined, isAtRisk: false, step: 'plan', files: [], prompt: '', omitsBlanks: false };

export const useSession = create<Session>(() => EMPTY);

export function openPlan(plan: Plan): void {
  const isOpen = useSession.getState().plan?.id === plan.id;
  useSession.setState(isOpen ? { plan } : { ...EMPTY, plan, step: plan.key ? 'collect' : 'plan' });
}

/** A change of id renames it. */
export function changePlan(change: Partial<Plan> | ((plan: Plan) => Partial<Plan>)): void {
  const { plan: before } = useSession.getState();
  if (!before) return;
  const plan = { ...before, ...(typeof change === 'function' ? change(before) : change), changed: new Date().toJSON() };
  const isAtRisk = !storePlan(plan);
  if (!isAtRisk && plan.id !== before.id && !before.key) forgetPlan(before.id);
  useSession.setState({ plan, isAtRisk });
}

export function savePlan(plan: Plan): void {
  const name = `${slug(plan.name) || 'pilot'}-${plan.id}-plan.json`;
  download(new Blob([planText(plan)], { type: 'application/json' }), name);
  useSession.setState({ isAtRisk: false });
}

// Another tab may be collecting for the same pilot.
addEventListener('storage', () => {
  const { plan, isAtRisk } = useSession.getState();
  const stored = plan && !isAtRisk && storedPlan(plan.id);
  if (stored && stored.changed > plan.changed) useSession.setState({ plan: stored });
});

addEventListener('beforeunload', (event) => useSession.getState().isAtRisk && event.preventDefault());
