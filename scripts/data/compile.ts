import type { SuiteReference } from '../../src/catalog/reference.ts';
import type { Job } from '../../src/domain/coverage/jobs.ts';
import type { Release } from '../../src/domain/release/release.ts';
import type { SuiteProfile } from '../../src/domain/release/suite.ts';
import { checkReference } from './checks/reference.ts';
import { checkRelease, checkStudy } from './checks/release.ts';
import { checkReleaseNames, checkSuite, idsOf, namespace, reference } from './checks/suite.ts';
import { CATALOG_FILE, DataError, type DataFiles, type Fault, fileOf, parseFiles, type ReportFault } from './read.ts';
import { type Register, registerOf, withRegister } from './register.ts';
import { resolveReference, resolveReleases } from './resolve.ts';
import type { SuiteFile } from './schema/suite.ts';

export interface CompiledData {
  defaultRelease: string;
  /** One for each suite. */
  mainReleases: string[];
  releases: Release[];
  register: Register;
  relatedSuites: SuiteProfile[];
  /** Every job, with no suite's tests. */
  jobs: Job[];
  references: Map<string, SuiteReference>;
}

/**
 * From the text of each data file, by its path, to releases. Throws a DataError that lists the faults.
 * A facet's id becomes a link parameter, so it may not be one of `linkParameters`.
 */
export function compileData(texts: ReadonlyMap<string, string>, linkParameters: readonly string[]): CompiledData {
  const faults: Fault[] = [];
  const reportIn =
    (file: string): ReportFault =>
    (path, message) =>
      faults.push({ file, path, message });
  const written = parseFiles(texts);
  const register = registerOf(written, reportIn);
  const files = { ...written, suites: withRegister(written, register, reportIn) };
  checkReferences(files, linkParameters, reportIn);
  if (faults.length > 0) throw new DataError(faults);

  const { defaultRelease, relatedSuites } = files.catalog;
  const jobs = files.catalog.jobs.map((job) => ({ ...job, tests: [] }));
  const references = new Map(files.suites.map((suite) => [suite.id, resolveReference(suite, jobs)]));
  const releases = resolveReleases(files);
  const named = new Map(files.suites.map(({ id, mainRelease }) => [id, mainRelease]));
  const mainReleases = [...new Map(releases.map(({ id, suite }) => [suite.id, named.get(suite.id) ?? id])).values()];
  return { defaultRelease, mainReleases, releases, register, relatedSuites, jobs, references };
}

/** Checks what a schema cannot: that well-formed files agree with each other. */
function checkReferences(
  { catalog, suites, releases, studies }: DataFiles,
  linkParameters: readonly string[],
  reportIn: (file: string) => ReportFault,
): void {
  function suiteNamed(id: string, report: ReportFault): SuiteFile | undefined {
    reference('suite', idsOf(suites), report)('suite', id);
    return suites.find((suite) => suite.id === id);
  }

  reference('release', idsOf(releases), reportIn(CATALOG_FILE))('defaultRelease', catalog.defaultRelease);
  const claimJob = namespace(reportIn(CATALOG_FILE));
  const checkJob = reference('job', idsOf(catalog.jobs), reportIn(CATALOG_FILE));
  for (const [index, { id, partOf }] of catalog.jobs.entries()) {
    claimJob(`jobs.${index}.id`, id);
    if (partOf) checkJob(`jobs.${index}.partOf`, partOf);
  }

  const releasesOf = (id: string): Set<string> => idsOf(releases.filter(({ suite }) => suite === id));
  for (const suite of suites) {
    const report = reportIn(fileOf('suites', suite.id));
    checkSuite(suite, linkParameters, report);
    checkReference(suite, catalog, report);
    if (suite.mainRelease) reference('release', releasesOf(suite.id), report)('mainRelease', suite.mainRelease);
    checkReleaseNames(suite, releasesOf(suite.id), report, suite.notes);
  }
  for (const release of releases) {
    const report = reportIn(fileOf('releases', release.id));
    const suite = suiteNamed(release.suite, report);
    if (suite) checkRelease(release, suite, studies, report);
    checkReleaseNames(release, releasesOf(release.suite), report);
  }
  for (const study of studies) {
    const report = reportIn(fileOf('studies', study.id));
    const suite = suiteNamed(study.suite, report);
    if (suite) checkStudy(study, suite, releases, report);
  }
}
