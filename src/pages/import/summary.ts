import { itemScoreCount } from '../../domain/release/evidence.ts';
import type { Destination } from '../../import/combine/destination.ts';
import type { Plan } from '../../import/combine/plan.ts';
import type { Results } from '../../import/results.ts';
import type { SavedFile } from '../../saved/saved-file.ts';
import { summaryOf } from '../../saved/summary.ts';
import { counted, listed, sentences } from '../../text/format.ts';

/** The criteria of one set of cases are one benchmark. */
export function sizeOf({ models, benchmarks }: Results): string {
  const tests = new Set(benchmarks.map((one) => one.caseSet ?? one)).size;
  const criteria = new Set(benchmarks.flatMap(({ criterion }) => criterion ?? [])).size;
  const rated = criteria > 0 ? `, with ${counted(criteria, 'criterion', 'criteria')}` : '';
  return `${counted(models.length, 'model')} on ${counted(tests, 'benchmark')}${rated}`;
}

/** `isSizeSaid` where the headline already gives the number of models and benchmarks. */
export function summaryOfPlan(
  plan: Plan | undefined,
  { release }: Destination,
  { saved, fetched }: SavedFile,
  isSizeSaid: boolean,
): string {
  const benchmarks = plan?.results.benchmarks ?? [];
  const recognized = benchmarks.filter(({ sameAs }) => sameAs).length;
  const alsoSaved = [...saved, ...fetched].map((one) => summaryOf(one).name);
  const itemScores = itemScoreCount(benchmarks);
  return sentences(
    plan && !isSizeSaid && `Found ${sizeOf(plan.results)}.`,
    recognized > 0 && `Recognized ${counted(recognized, 'benchmark')} from ${release.suite.name}.`,
    itemScores > 0 && `The results rest on ${counted(itemScores, 'individual score')}.`,
    alsoSaved.length > 0 && `The saved results ${listed(alsoSaved)} are added too.`,
    'Nothing has been imported yet.',
  );
}
