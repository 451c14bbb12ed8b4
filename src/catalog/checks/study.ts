import type { Report } from '../fault.ts';
import type { ReleaseFile } from '../files/release-file.ts';
import type { StudyFile } from '../files/study-file.ts';
import type { SuiteFile } from '../files/suite-file.ts';
import { type Members, membersOf } from '../members.ts';
import { checkGrid, checkScores } from './grid.ts';
import { idsOf, namespace, reference } from './ids.ts';

export function checkStudy(study: StudyFile, suite: SuiteFile, releases: ReleaseFile[], report: Report): void {
  reference('source', idsOf(suite.sources), report)('source', study.source);

  // A study may cover more than any one release does, and what those releases define for themselves.
  const users = releases.filter(({ studies }) => studies.includes(study.id));
  const definers = [suite, ...users.map((release) => membersOf(release, suite))];
  const members: Members = {
    models: definers.flatMap(({ models }) => models),
    benchmarks: definers.flatMap(({ benchmarks }) => benchmarks),
  };

  if (study.kind === 'costs') checkGrid('costs', study.costs, members, report);
  else if (study.kind === 'confusion') checkGrid('counts', study.counts, members, report);
  else if (study.kind === 'metrics') {
    for (const [index, { scores }] of study.metrics.entries()) {
      checkGrid(`metrics.${index}.scores`, scores, members, report);
    }
  } else {
    const checkJudge = reference('judge', idsOf(suite.jury?.judges ?? []), report);
    const claim = namespace(report);
    for (const [index, { judge, scores }] of study.judges.entries()) {
      checkJudge(`judges.${index}.judge`, judge);
      claim(`judges.${index}.judge`, judge);
      checkScores(`judges.${index}.scores`, scores, members, report);
    }
  }
}
