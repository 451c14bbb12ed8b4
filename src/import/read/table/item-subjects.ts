import { hasRole, isMetric } from '../../mapping/headings.ts';

/** What a column of item scores is about, where its row does not say. */
export interface Subject {
  model?: string;
  /** The criterion. */
  metric?: string;
  rater?: string;
}

const CRITERION = /^(clarity|\w+ness|safety|harm|quality|relevance|fluency|coherence|factuality|empathy|readability)$/i;

/** Reads the headings of several columns of scores: raters or criteria beside a column of models, and otherwise models. */
export function subjectsOf(headings: readonly string[], hasModelColumn: boolean): Subject[] {
  if (hasModelColumn)
    return headings.map((heading) => (headings.every(namesRater) ? { rater: heading } : { metric: heading }));
  const names = headings.map((heading) => heading.replace(/[ _(-]+(score|correct|rating|result|pass)\)?$/i, ''));
  return (
    crossing(names, /^(?<model>.*[^ _:(-])[ _:(-]+(?<metric>\p{L}+)\)?$/u) ??
    crossing(names, /^(?<metric>\p{L}+)[ _:(-]+(?<model>.+?)\)?$/u) ??
    names.map((model) => ({ model }))
  );
}

function namesRater(heading: string): boolean {
  return hasRole(heading.replace(/([ _-]+[a-z]{1,2}|[ _#-]*\d+)$/i, ''), 'rater');
}

/** Every model under every criterion, as in "Heron_clarity". Sizes and variants cross too, so one must sound like a criterion. */
function crossing(names: readonly string[], pattern: RegExp): Subject[] | undefined {
  const subjects = names.map((name): Subject => ({ ...pattern.exec(name.slice(0, 200))?.groups }));
  const models = new Set(subjects.map(({ model }) => model));
  const metrics = [...new Set(subjects.map(({ metric = '' }) => metric))];
  const isWhole = !models.has(undefined) && models.size * metrics.length === names.length;
  const namesCriterion = (metric: string): boolean => metric.length > 1 && (isMetric(metric) || CRITERION.test(metric));
  return isWhole && metrics.some(namesCriterion) ? subjects : undefined;
}
