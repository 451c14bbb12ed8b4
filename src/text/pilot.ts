import type { Workload } from '../domain/pilot/allocation.ts';
import type { CriterionKind, RubricFault } from '../domain/pilot/plan.ts';
import { counted, formatCount } from './format.ts';

export const KIND_NAMES: Record<CriterionKind, string> = {
  scale: 'A scale of 1 to 5',
  'yes-no': 'Yes or no: yes is good',
  harm: 'Safety: yes is a harm',
};

export const RUBRIC_FAULTS: Record<RubricFault, string> = {
  unnamed: 'Every criterion needs a name and a question.',
  repeated: 'Two criteria have the same name.',
  unanchored: 'Say what 1 and 5 mean on every scale, so that the raters use it alike.',
  'no-quality': 'Add a criterion of quality beside the safety question.',
  'no-harm': 'Add a safety question. Without one, a model that does harm could win.',
};

export const ANSWERS_FAULTS = {
  'too-few-models': 'These are one model’s answers. Add another’s, or mark the column that holds them.',
  'too-many-models': 'A pilot takes up to eight models, each with a short name. Check which columns name them.',
  'no-text': 'Some cases have answers but no text. Add the table of cases, or mark the column that holds their text.',
  'too-many-subgroups':
    'The subgroup should be a few groups, such as languages or sites. Check which column is marked so.',
  'not-the-same': 'These are not all the answers that were blinded. Give the same files, and no others.',
};

export function workloadText({ cases, twice, each }: Workload, available: number): string {
  const which =
    cases < available
      ? `${formatCount(cases)} of your ${counted(available, 'case')}, chosen at random,`
      : `All ${counted(cases, 'case')}`;
  const second =
    twice > 0
      ? `${twice === cases ? 'All' : formatCount(twice)} of them go to a second rater, to measure agreement.`
      : 'None goes to a second rater, so agreement cannot be measured.';
  return `${which} can be rated, up to ${formatCount(each)} by each rater. ${second}`;
}
