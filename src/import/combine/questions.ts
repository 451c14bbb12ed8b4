import { counted, formatCount, listed } from '../../text/format.ts';
import { quoted } from '../input-error.ts';
import type { Question } from '../observations.ts';
import type { BenchmarkPlan } from './benchmarks.ts';
import type { BlankRule } from './choices.ts';
import { contraryAmong } from './directions.ts';
import { ratedName } from './input-columns.ts';

export function directionQuestions(plans: readonly BenchmarkPlan[]): Question[] {
  const isOpen = ({ columns }: BenchmarkPlan): boolean => columns.some(({ directionDoubt }) => directionDoubt);
  const contrary = contraryAmong(plans.filter((plan) => !isOpen(plan)).map(({ benchmark }) => benchmark));
  return plans.flatMap(({ benchmark, columns }) =>
    columns.flatMap(({ input, directionBy, directionDoubt }): Question[] => {
      const isContrary = directionBy === 'default' && !input.tool && contrary.has(benchmark);
      const doubt = directionDoubt ?? (isContrary && 'runs against the other scores');
      return doubt ? [{ kind: 'direction', subject: input.key, text: `${quoted(ratedName(input))} ${doubt}.` }] : [];
    }),
  );
}

const FATES: Record<BlankRule, string> = {
  failures: 'They count as failures.',
  omit: 'They are left out for every model.',
  own: 'Each model is scored on the cases that it has, and compared on those that both have.',
};

/** A question where the rule for blank cases could change an order, and otherwise a note. */
export function blankFindings(
  plans: readonly BenchmarkPlan[],
  models: readonly string[],
  rule: BlankRule | undefined,
): { questions: Question[]; notes: string[] } {
  const isOpen = !rule && plans.some(({ blanks }) => blanks?.changesOrder);
  const gaps = plans
    .filter(({ blanks }) => !isOpen || blanks?.changesOrder)
    .flatMap(({ benchmark, blanks }) =>
      (blanks?.shortfalls ?? []).map(
        ({ row, count, cases }) =>
          `${models[row]} on ${formatCount(count)} of ${counted(cases, 'case')} of ${benchmark.name}`,
      ),
    );
  if (gaps.length === 0) return { questions: [], notes: [] };
  const text = `There is no score for ${listed(gaps, 3)}.`;
  return isOpen
    ? {
        questions: [{ kind: 'blanks', text: `${text} How those cases count changes the order of the models.` }],
        notes: [],
      }
    : { questions: [], notes: [`${text} ${FATES[rule ?? 'own']}`] };
}
