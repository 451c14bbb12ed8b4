import { max, sum } from 'd3-array';
import type { Answered, Case } from '../answers/pilot/cases.ts';
import { registeredModel } from '../catalog/register.ts';
import { getOrCompute } from '../domain/collections.ts';
import { nameMaker } from '../import/names.ts';
import { allocate, sampled, type Workload, workloadOf } from './allocation.ts';
import { type BlindingKey, type Capacity, MOST_MODELS, type Plan } from './plan.ts';

const HIDDEN = '[name hidden]';
/** The plan keeps the names of models and subgroups, so a column of sentences must not pass for either. */
export const LONGEST_NAME = 80;
const MOST_SUBGROUPS = 20;

/** Why these answers cannot be rated, or are not the ones whose `check` the key has. */
export function answersFault({ models, cases, check }: Answered, expected = check): string | undefined {
  const subgroups = [...new Set(cases.map(({ subgroup }) => subgroup))];
  const areNames = (names: string[], most: number): boolean =>
    names.length <= most && names.every(({ length }) => length <= LONGEST_NAME);
  if (check !== expected) return 'These are not all the answers that were blinded. Give the same files, and no others.';
  if (models.length < 2) return 'These are one model’s answers. Add another’s, or mark the column that holds them.';
  if (!areNames(models, MOST_MODELS))
    return `A pilot takes up to ${MOST_MODELS} models, each with a short name. Check which columns name them.`;
  if (cases.some(({ text }) => !text))
    return 'Some cases have answers but no text. Add the table of cases, or mark the column that holds their text.';
  if (!areNames(subgroups, Math.min(MOST_SUBGROUPS, Math.max(2, cases.length / 2))))
    return 'The subgroup should be a few groups, such as languages or sites. Check which column is marked so.';
  return undefined;
}

/** The register's name for a model, or its id where the name could be another's, so that the results are known again. */
export function knownName(written: string): string {
  const model = registeredModel(written);
  if (!model) return written;
  return registeredModel(model.name) ? model.name : model.id;
}

/** What to call each model that answered: its name on the shortlist or in the register, if it has one. */
export function modelNames({ models }: Answered, { shortlist }: Plan): string[] {
  const unique = nameMaker([]);
  const listed = (model: string): string | undefined => shortlist.find(({ address }) => address === model)?.name;
  return models.map((model) => unique(listed(model) ?? knownName(model)));
}

/** The positions of the cases that may be rated. */
export function usableCases({ models, cases }: Answered, omitsBlanks: boolean): number[] {
  return [...cases.keys()].filter((at) => !omitsBlanks || cases[at]?.answers.size === models.length);
}

export interface Design extends Workload {
  capacity: Capacity;
  models: number;
  /** The cases that count as independent: one a patient, where patients are marked. */
  clusters: number;
}

/** From the key if there is one, then from the answers, and otherwise from what the user typed. */
export function designOf(
  { key, shortlist, ...plan }: Plan,
  answered: Answered | undefined,
  omitsBlanks: boolean,
): Design {
  const usable = answered && usableCases(answered, omitsBlanks).map((position) => answered.cases[position] as Case);
  const capacity = usable && !key ? { ...plan.capacity, cases: usable.length } : plan.capacity;
  const models = (key ?? answered)?.models.length ?? Math.max(2, shortlist.length);
  const loads = key?.readings.map(({ length }) => length) ?? [];
  const workload = key
    ? { cases: key.cases.length, ratedTwice: sum(loads) - key.cases.length, mostPerRater: max(loads) ?? 0 }
    : workloadOf(capacity, models);
  const patients = (key?.cases ?? usable)?.map(({ patient }) => patient || Symbol());
  return {
    ...workload,
    capacity,
    models,
    clusters: Math.min(workload.cases, patients ? new Set(patients).size : Infinity),
  };
}

export function makeKey(plan: Plan, answered: Answered, omitsBlanks: boolean, random = Math.random): BlindingKey {
  const { models, cases, check } = answered;
  const usable = usableCases(answered, omitsBlanks);
  const workload = designOf({ ...plan, key: undefined }, answered, omitsBlanks);
  const patients = new Map<string, number>();
  const blanksOf = (model = ''): number => cases.filter(({ answers }) => !answers.has(model)).length;
  return {
    models: modelNames(answered, plan).map((name, at) => ({ name, omitted: omitsBlanks ? blanksOf(models[at]) : 0 })),
    cases: sampled(usable, workload.cases, random).map((position) => {
      const { patient, subgroup } = cases[position] as Case;
      return { position, subgroup, patient: patient ? getOrCompute(patients, patient, () => patients.size + 1) : 0 };
    }),
    readings: allocate(workload, plan.capacity.raters, models.length, random),
    check,
  };
}

/**
 * Hides the names, families and makers by which the models may introduce themselves. A word stays where the case has
 * it, as for a patient called Claude. So does a column's heading, such as "Baseline", that every model's answers use.
 */
export function nameHider({ models, cases }: Answered, key: BlindingKey): (text: string, context?: string) => string {
  const written = [...models, ...key.models.map(({ name }) => name)].flatMap((name) => [
    name,
    name.replace(/.*\//, ''),
  ]);
  const known = written.flatMap((name) => {
    const { shortName = '', creator = '', name: full = '' } = registeredModel(name) ?? {};
    return [full, shortName, creator, /^\p{L}{3,}/u.exec(full)?.[0] ?? ''];
  });
  const isOrdinary = (name: string): boolean => {
    const word = wordPattern([name], 'iu');
    return (
      /^\p{L}+$/u.test(name) && models.every((model) => cases.some((one) => word.test(one.answers.get(model) ?? '')))
    );
  };
  const names = [...new Set(written)].filter((name) => /\p{L}.|.\p{L}/u.test(name) && !isOrdinary(name));
  const pattern = wordPattern([...names, ...known.filter(Boolean)], 'giu');
  return (text, context = '') =>
    text.replace(pattern, (found) => (wordPattern([found], 'iu').test(context) ? found : HIDDEN));
}

/** Whole words, longest first, however they are punctuated. "Meta" is not found in "meta-analysis", but "GPT" is in "ChatGPT". */
function wordPattern(names: readonly string[], flags: string): RegExp {
  const words = [...new Set(names)]
    .sort((a, b) => b.length - a.length)
    .map((name) => (name.match(/[\p{L}\p{N}]+/gu) ?? []).join('[\\s\\p{P}]{0,2}'));
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:chat)?(?:${words.join('|') || '(?!)'})(?![\\p{L}\\p{N}]|-analy)`, flags);
}
