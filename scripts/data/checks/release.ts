import { mean } from 'd3-array';
import type { ReportFault } from '../read.ts';
import { type Members, membersOf, suiteFor } from '../resolve.ts';
import type { CellTable } from '../schema/definitions.ts';
import { idOf, type ReleaseFile, type StudyFile } from '../schema/release.ts';
import type { SuiteFile } from '../schema/suite.ts';
import { checkBenchmark, checkModel, idsOf, linkableIds, namespace, reference } from './suite.ts';

export function checkRelease(release: ReleaseFile, shared: SuiteFile, studies: StudyFile[], report: ReportFault): void {
  const claimSource = namespace(report, idsOf(shared.sources));
  for (const [index, { id }] of release.sources.entries()) claimSource(`sources.${index}.id`, id);

  const suite = suiteFor(release, shared);
  const checkSource = reference('source', idsOf(suite.sources), report);
  checkSource('source', release.source);
  checkMembers(release, suite, report);
  checkStudies(release, studies, report);

  const members = membersOf(release, suite);
  checkScores('scores', release.scores, members, report);
  const checkListed = reference('model', idsOf(members.models), report);
  for (const [index, { source, rows }] of release.published.entries()) {
    checkSource(`published.${index}.source`, source);
    const claim = namespace(report);
    for (const [place, { model }] of rows.entries()) {
      checkListed(`published.${index}.rows.${place}.model`, model);
      claim(`published.${index}.rows.${place}.model`, model);
    }
  }
}

function checkMembers(release: ReleaseFile, suite: SuiteFile, report: ReportFault): void {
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
        else checkModel(path, member, suite, report);
      }
    }
  }
  for (const [index, member] of release.models.entries()) {
    const id = idOf(member);
    if (!Object.hasOwn(release.scores, id)) report(`models.${index}`, `The model "${id}" has no scores`);
  }
}

function checkStudies(release: ReleaseFile, studies: StudyFile[], report: ReportFault): void {
  const taken = new Set<string>();
  for (const [index, id] of release.studies.entries()) {
    const study = studies.find((candidate) => candidate.id === id && candidate.suite === release.suite);
    if (!study) report(`studies.${index}`, `The suite has no study "${id}"`);
    else if (claimsOf(study).some((claim) => taken.has(claim))) {
      const each = study.kind === 'confusion' ? ' for each benchmark' : '';
      report(`studies.${index}`, `A release takes one study of kind "${study.kind}"${each}`);
    } else for (const claim of claimsOf(study)) taken.add(claim);
  }
}

/** Counts name their source on each benchmark, so several studies may share them out. */
function claimsOf(study: StudyFile): string[] {
  if (study.kind !== 'confusion') return [study.kind];
  return Object.values(study.counts).flatMap((cells) => Object.keys(cells).map((id) => `${study.kind}:${id}`));
}

export function checkStudy(study: StudyFile, suite: SuiteFile, releases: ReleaseFile[], report: ReportFault): void {
  reference('source', idsOf(suite.sources), report)('source', study.source);

  // A study may cover more than any one release does, and what those releases define for themselves.
  const users = releases.filter(({ studies }) => studies.includes(study.id));
  const definers = [suite, ...users.map((release) => membersOf(release, suite))];
  const members: Members = {
    models: definers.flatMap(({ models }) => models),
    benchmarks: definers.flatMap(({ benchmarks }) => benchmarks),
  };

  if (study.kind === 'costs' || study.kind === 'case-costs') checkCells('costs', study.costs, members, report);
  else if (study.kind === 'standard-errors') checkCells('errors', study.errors, members, report);
  else if (study.kind === 'items') checkItems(study.items, users, members, report);
  else if (study.kind === 'confusion') checkCells('counts', study.counts, members, report);
  else if (study.kind === 'tokens') checkCells('tokens', study.tokens, members, report);
  else if (study.kind === 'metrics') {
    for (const [index, { scores }] of study.metrics.entries()) {
      checkCells(`metrics.${index}.scores`, scores, members, report);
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

/** Scores are published rounded, so their items' mean can be this far from them. */
const ROUNDING = 5e-4;

function checkItems(items: CellTable<number[]>, releases: ReleaseFile[], members: Members, report: ReportFault): void {
  checkCells('items', items, members, report);
  for (const [model, cells] of Object.entries(items)) {
    for (const [id, scores] of Object.entries(cells)) {
      const path = `items.${model}.${id}`;
      if (scores.length !== members.benchmarks.find((benchmark) => benchmark.id === id)?.items)
        report(path, 'Expected a score for each of the benchmark’s items');
      const published = releases.flatMap((release) => release.scores[model]?.[id] ?? []);
      if (published.some((score) => Math.abs(score - (mean(scores) ?? 0)) > ROUNDING))
        report(path, 'Expected their mean to be the release’s score');
    }
  }
}

function checkCells(
  path: string,
  table: CellTable<unknown>,
  { models, benchmarks }: Members,
  report: ReportFault,
): void {
  const checkRow = reference('model', idsOf(models), report);
  const checkColumn = reference('benchmark', idsOf(benchmarks), report);
  for (const [model, cells] of Object.entries(table)) {
    checkRow(`${path}.${model}`, model);
    for (const benchmark of Object.keys(cells)) checkColumn(`${path}.${model}.${benchmark}`, benchmark);
  }
}

/** Also holds each score to its benchmark's declared scale. */
function checkScores(path: string, table: CellTable<number>, members: Members, report: ReportFault): void {
  checkCells(path, table, members, report);
  const scales = new Map(members.benchmarks.map(({ id, scale }) => [id, scale]));
  for (const [model, cells] of Object.entries(table)) {
    for (const [benchmark, score] of Object.entries(cells)) {
      const scale = scales.get(benchmark);
      if (scale && (score < scale.min || score > scale.max)) {
        report(`${path}.${model}.${benchmark}`, `${score} is outside the scale of ${scale.min} to ${scale.max}`);
      }
    }
  }
}
