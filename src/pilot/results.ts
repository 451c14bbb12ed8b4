import { group, mean, sort } from 'd3-array';
import { pilotRun } from '../answers/pilot/find.ts';
import type { Evidence, ItemList } from '../domain/release/evidence.ts';
import { namedImport } from '../import/import-id.ts';
import { tidy } from '../import/names.ts';
import type { Import, ImportedBenchmark } from '../import/results.ts';
import { type BlindingKey, type Plan, type SampledCase, SCALES } from './plan.ts';
import { progressOf } from './returns.ts';

/** The ratings so far, unblinded, as an ordinary import with a benchmark for each criterion. */
export function pilotImport(plan: Plan, key: BlindingKey): Import {
  const progress = progressOf(key, plan.returns);
  const readings = progress.flatMap(({ finished }, rater) => finished.map((one) => ({ ...one, rater })));
  const byCase = sort(
    group(readings, (one) => one.case),
    ([position]) => position,
  );
  const cases = byCase.map(([position]) => key.cases[position] as SampledCase);
  const ratings = byCase.flatMap(([, own], item) => own.map((one) => ({ ...one, item })));
  const positions = cases.map(({ position }) => position);
  const list: ItemList = {
    ids: byCase.map(([position]) => `${plan.id}-${position + 1}`),
    patients: cases.some(({ patient }) => patient) ? cases.map(({ patient }) => `${patient || ''}`) : undefined,
    subgroups: cases.some(({ subgroup }) => subgroup) ? cases.map(({ subgroup }) => subgroup) : undefined,
  };
  const whoRated = {
    raters: progress.map((_, rater) => `${rater + 1}`),
    rater: Uint16Array.from(ratings, ({ rater }) => rater),
    item: Uint32Array.from(ratings, ({ item }) => item),
  };
  const name = tidy(plan.name) || 'Pilot';

  const benchmarks = plan.rubric.map(({ name: criterion, kind }, column): ImportedBenchmark => {
    const evidence = key.models.map(({ omitted }, model) => {
      const scoreIn = ({ scores }: { scores: number[][] }): number => scores[model]?.[column] as number;
      return {
        items: cases.length,
        blanks: omitted > 0 ? { count: omitted, areFailures: false } : undefined,
        itemScores: {
          list,
          scores: Float64Array.from(byCase, ([, own]) => mean(own, scoreIn) as number),
          ratings: { ...whoRated, scores: Float64Array.from(ratings, scoreIn) },
          run: pilotRun({ check: key.check, model, roles: plan.roles }, positions),
        },
      } satisfies Evidence;
    });
    return {
      name: tidy(criterion),
      criterion: tidy(criterion),
      caseSet: name,
      category: name,
      scale: SCALES[kind],
      isSafety: kind === 'harm',
      lowerIsBetter: kind === 'harm',
      items: cases.length,
      scores: evidence.map(({ itemScores }) => mean(itemScores.scores) ?? Number.NaN),
      evidence,
    };
  });
  return namedImport({ models: key.models.map((model) => ({ name: model.name })), benchmarks }, name);
}
