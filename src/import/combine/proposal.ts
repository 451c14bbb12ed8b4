import type { Choices } from '../decisions.ts';
import { importId } from '../import-id.ts';
import { InputError } from '../input-error.ts';
import type { ResultTable } from '../observations.ts';
import type { Results } from '../results.ts';
import type { Destination } from './destination.ts';
import { type Plan, planImport } from './plan.ts';

export interface ProposalRequest {
  tables: readonly ResultTable[];
  destination: Destination;
  choices: Choices;
}

/** All that the preview needs and that takes long for large files, so that a worker can make it. */
export interface Proposal {
  plan?: Plan;
  /** The import's id, once no question is open and there are scores to import. */
  id?: string;
  /** The results if the scores that may mean a silent jury were taken as missing. */
  ifFloorMissing?: Results;
  /** In place of a plan: files that are each within the limits can pass them together. */
  refusal?: string;
}

export function proposalFor({ tables, destination, choices }: ProposalRequest): Proposal {
  try {
    const plan = planImport(tables, destination, choices);
    const isReady = plan.questions.length === 0 && plan.scoreCount > 0;
    const hasFloor = choices.juryFloor !== 'missing' && plan.warnings.some(({ kind }) => kind === 'jury-floor');
    const other =
      isReady && hasFloor ? planImport(tables, destination, { ...choices, juryFloor: 'missing' }) : undefined;
    // The preview shows no cell of the files, and a worker would copy them all back.
    for (const { input } of plan.columns) input.parts = [];
    return {
      plan,
      id: isReady ? importId(plan.results) : undefined,
      ifFloorMissing: other?.scoreCount ? other.results : undefined,
    };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
