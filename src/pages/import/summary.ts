import { itemScoreCount } from '../../domain/release/evidence.ts';
import type { Destination } from '../../import/combine/destination.ts';
import type { Plan } from '../../import/combine/plan.ts';
import type { Results } from '../../import/results.ts';
import type { SavedFile } from '../../saved/saved-file.ts';
import { summaryOf } from '../../saved/summary.ts';
import { counted, listed, sentences } from '../../text/format.ts';
import type { Landing } from './landing.ts';

/** The criteria of one set of cases are one benchmark. */
export function sizeOf({ models, benchmarks }: Results): string {
  const tests = new Set(benchmarks.map((one) => one.caseSet ?? one)).size;
  const criteria = new Set(benchmarks.flatMap(({ criterion }) => criterion ?? [])).size;
  const rated = criteria > 0 ? `, with ${counted(criteria, 'criterion', 'criteria')}` : '';
  return `${counted(models.length, 'model')} on ${counted(tests, 'benchmark')}${rated}`;
}

export function summaryOfPlan(
  { results }: Plan,
  { release }: Destination,
  { saved, fetched }: SavedFile,
  landing: Landing,
  isReady: boolean,
): string {
  const recognized = results.benchmarks.filter(({ sameAs }) => sameAs).length;
  const recognition = `${recognized === results.benchmarks.length ? 'all' : recognized} recognized from ${release.suite.name}`;
  const alsoSaved = [...saved, ...fetched].map((one) => summaryOf(one).name);
  const itemScores = itemScoreCount(results.benchmarks);
  const isSizeUnsaid = landing.sentence !== undefined || !isReady;
  return sentences(
    isSizeUnsaid && `Found ${sizeOf(results)}${recognized > 0 ? `, ${recognition}` : ''}.`,
    !isSizeUnsaid && recognized > 0 && `Recognized ${counted(recognized, 'benchmark')} from ${release.suite.name}.`,
    itemScores > 0 && `The scores rest on ${counted(itemScores, 'item score')}.`,
    alsoSaved.length > 0 && `The saved results ${listed(alsoSaved)} are added too.`,
    isSizeUnsaid && 'Nothing has been imported yet.',
  );
}
