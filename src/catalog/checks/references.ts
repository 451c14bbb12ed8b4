import { CATALOG_FILE, type DataFiles, fileOf } from '../data-files.ts';
import { DataError, type Fault, type Report } from '../fault.ts';
import type { SuiteFile } from '../files/suite-file.ts';
import { idsOf, reference } from './ids.ts';
import { checkRelease } from './release.ts';
import { checkStudy } from './study.ts';
import { checkSuite } from './suite.ts';

/** Checks what a schema cannot: that well-formed files agree with each other. Throws a DataError. */
export function checkReferences(files: DataFiles, linkParameters: readonly string[]): void {
  const { catalog, suites, releases, studies } = files;
  const faults: Fault[] = [];
  const reportIn =
    (file: string): Report =>
    (path, message) =>
      faults.push({ file, path, message });

  function suiteNamed(id: string, report: Report): SuiteFile | undefined {
    reference('suite', idsOf(suites), report)('suite', id);
    return suites.find((suite) => suite.id === id);
  }

  reference('release', idsOf(releases), reportIn(CATALOG_FILE))('defaultRelease', catalog.defaultRelease);
  for (const suite of suites) checkSuite(suite, linkParameters, reportIn(fileOf('suites', suite.id)));
  for (const release of releases) {
    const report = reportIn(fileOf('releases', release.id));
    const suite = suiteNamed(release.suite, report);
    if (suite) checkRelease(release, suite, studies, report);
  }
  for (const study of studies) {
    const report = reportIn(fileOf('studies', study.id));
    const suite = suiteNamed(study.suite, report);
    if (suite) checkStudy(study, suite, releases, report);
  }
  if (faults.length > 0) throw new DataError(faults);
}
