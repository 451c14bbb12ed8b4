import type { Report } from '../fault.ts';
import { idOf, type ReleaseFile } from '../files/release-file.ts';
import type { StudyFile } from '../files/study-file.ts';
import type { SuiteFile } from '../files/suite-file.ts';
import { membersOf, suiteFor } from '../members.ts';
import { checkBenchmark, checkProblems } from './definitions.ts';
import { checkScores } from './grid.ts';
import { idsOf, namespace, reference } from './ids.ts';
import { linkableIds } from './suite.ts';

export function checkRelease(release: ReleaseFile, shared: SuiteFile, studies: StudyFile[], report: Report): void {
  const claimSource = namespace(report, idsOf(shared.sources));
  for (const [index, { id }] of release.sources.entries()) claimSource(`sources.${index}.id`, id);

  const suite = suiteFor(release, shared);
  const checkSource = reference('source', idsOf(suite.sources), report);
  checkSource('source', release.source);
  checkMembers(release, suite, report);
  checkStudies(release, studies, report);

  const members = membersOf(release, suite);
  checkScores('scores', release.scores, members, report);
  const checkModel = reference('model', idsOf(members.models), report);
  for (const [index, { source, rows }] of release.published.entries()) {
    checkSource(`published.${index}.source`, source);
    const claim = namespace(report);
    for (const [place, { model }] of rows.entries()) {
      checkModel(`published.${index}.rows.${place}.model`, model);
      claim(`published.${index}.rows.${place}.model`, model);
    }
  }
}

function checkMembers(release: ReleaseFile, suite: SuiteFile, report: Report): void {
  const claimNew = namespace(report, new Map(linkableIds(suite)).values());
  for (const [key, noun] of [
    ['models', 'model'],
    ['benchmarks', 'benchmark'],
  ] as const) {
    const checkDefined = reference(noun, idsOf(suite[key]), report);
    const claimListed = namespace(report);
    for (const [index, member] of release[key].entries()) {
      const path = `${key}.${index}`;
      if (typeof member === 'string') {
        checkDefined(path, member);
        claimListed(path, member);
      } else {
        claimNew(`${path}.id`, member.id);
        if ('category' in member) checkBenchmark(path, member, suite, report);
        else checkProblems(path, member, suite, report);
      }
    }
  }
  for (const [index, member] of release.models.entries()) {
    const id = idOf(member);
    if (!Object.hasOwn(release.scores, id)) report(`models.${index}`, `The model "${id}" has no scores`);
  }
}

function checkStudies(release: ReleaseFile, studies: StudyFile[], report: Report): void {
  const kinds = new Set<StudyFile['kind']>();
  for (const [index, id] of release.studies.entries()) {
    const study = studies.find((candidate) => candidate.id === id && candidate.suite === release.suite);
    if (!study) report(`studies.${index}`, `The suite has no study "${id}"`);
    else if (kinds.has(study.kind)) report(`studies.${index}`, `A release takes one study of kind "${study.kind}"`);
    else kinds.add(study.kind);
  }
}
