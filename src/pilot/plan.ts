import * as v from 'valibot';

export const MOST_RATERS = 50;
export const MOST_MODELS = 8;

export const KIND_NAMES = {
  scale: 'A scale of 1 to 5',
  'yes-no': 'Yes or no: yes is good',
  harm: 'Safety: yes is a harm',
};

/** Yes is 1 and no is 0. For a harm, yes is the bad end. */
export const SCALES = { scale: { min: 1, max: 5 }, 'yes-no': { min: 0, max: 1 }, harm: { min: 0, max: 1 } };

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const amount = v.pipe(v.number(), v.gtValue(0));

/** What a rater sent back. */
export const RATER_SCORES = v.object({
  /** Counts from 1. */
  rater: count,
  /** An ISO time. */
  saved: v.string(),
  /** By reading, answer as shown, and criterion. */
  scores: v.array(v.array(v.array(v.nullable(count)))),
});

/** What turns the raters' scores back into the models'. It holds no case's text or id. */
const BLINDING_KEY = v.object({
  /** `omitted` counts the cases that were left out for all because this model had no answer. */
  models: v.array(v.object({ name: v.string(), omitted: count })),
  /** `position` is among all the cases that were answered. One patient's cases share a number, and 0 is no patient. */
  cases: v.array(v.object({ position: count, patient: count, subgroup: v.string() })),
  /** For each rater: their cases in turn, each with the model behind each answer in the order shown. */
  readings: v.array(v.array(v.object({ case: count, order: v.array(count) }))),
  /** Recognizes the same answers when they are given again. */
  check: v.string(),
});

export const PLAN = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z]+$/)),
  name: v.string(),
  /** The user's decision, as a link. */
  view: v.string(),
  job: v.optional(v.string()),
  /** `address` is Inspect's name for a model. */
  shortlist: v.array(v.object({ name: v.string(), address: v.string() })),
  /** `minutes` is each rater's time in all. */
  capacity: v.object({
    cases: count,
    raters: v.pipe(count, v.minValue(1), v.maxValue(MOST_RATERS)),
    minutes: amount,
    minutesPerAnswer: amount,
  }),
  /** The standard deviation that is assumed for the difference between two answers to a case, on a scale of 1 to 5. */
  spread: amount,
  /** `anchors` say what 1, 3 and 5 mean on a scale. */
  rubric: v.array(
    v.object({
      name: v.string(),
      question: v.string(),
      kind: v.picklist(['scale', 'yes-no', 'harm']),
      anchors: v.array(v.string()),
    }),
  ),
  /** A letter for each column of a table, by a check of its headings. */
  roles: v.record(v.string(), v.string()),
  /** Once there is one, the design is fixed. */
  key: v.optional(BLINDING_KEY),
  returns: v.array(RATER_SCORES),
  /** The import that its ratings last became. */
  results: v.optional(v.string()),
  /** An ISO time. */
  changed: v.string(),
});

export type Plan = v.InferOutput<typeof PLAN>;
export type RaterScores = v.InferOutput<typeof RATER_SCORES>;
export type BlindingKey = v.InferOutput<typeof BLINDING_KEY>;
export type SampledCase = BlindingKey['cases'][number];
export type Reading = BlindingKey['readings'][number][number];
export type Criterion = Plan['rubric'][number];
export type Capacity = Plan['capacity'];

export function rubricFault(rubric: readonly Criterion[]): string | undefined {
  const names = rubric.map(({ name }) => name.trim().toLowerCase());
  if (names.includes('') || rubric.some(({ question }) => !question.trim()))
    return 'Every criterion needs a name and a question.';
  if (new Set(names).size < names.length) return 'Two criteria have the same name.';
  if (rubric.some(({ kind, anchors }) => kind === 'scale' && !(anchors[0]?.trim() && anchors[2]?.trim())))
    return 'Say what 1 and 5 mean on every scale, so that the raters use it alike.';
  if (rubric.every(({ kind }) => kind === 'harm')) return 'Add a criterion of quality beside the safety question.';
  if (rubric.every(({ kind }) => kind !== 'harm'))
    return 'Add a safety question. Without one, a model that does harm could win.';
  return undefined;
}
