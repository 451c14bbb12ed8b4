import { type ReactNode, useMemo } from 'react';
import { MAIN_RELEASES, RELEASES } from '../../catalog/catalog.ts';
import { suiteReference } from '../../catalog/reference.ts';
import { today } from '../../catalog/today.ts';
import { DateChart } from '../../components/charts/DateChart.tsx';
import { InRelease } from '../../components/context/elsewhere.tsx';
import { useExplorer } from '../../components/context/explorer.tsx';
import type { JobCoverage } from '../../components/context/job-evidence.ts';
import { ViewButton, ViewLink } from '../../components/page/links.tsx';
import { Page, Section } from '../../components/page/Page.tsx';
import { byUsefulness, comparesCurrentModels, type JobSource } from '../../domain/coverage/across.ts';
import type { Job } from '../../domain/coverage/jobs.ts';
import { DEFAULT_CRITERIA } from '../../domain/ranking/criteria.ts';
import { listed } from '../../text/format.ts';
import { jobReason, LEVEL_NAMES } from '../../text/jobs.ts';
import { linkTo } from '../../view/link.ts';
import { onPage } from '../../view/view.ts';
import { JobList, MappingNote } from './JobList.tsx';
import { LeadEvidence } from './LeadEvidence.tsx';
import { OtherEvidence, Versions } from './OtherEvidence.tsx';
import { OwnCases } from './OwnCases.tsx';

interface JobAnswerProps {
  coverage: JobCoverage;
  jobs: JobCoverage[];
  children: ReactNode;
}

/** One job: the answer from its most useful release, then each other release that tests it. */
export function JobAnswer({ coverage: { job, sources }, jobs, children }: JobAnswerProps): ReactNode {
  const { view } = useExplorer();
  const isAcross = view.evidence !== undefined;
  // Where a release has current models, those that cannot be had would only be in their way.
  const [lead, ...others] = useMemo(
    () =>
      byUsefulness(sources).map((source) =>
        isAcross && comparesCurrentModels(source)
          ? { ...source, criteria: { ...source.criteria, available: today() } }
          : source,
      ),
    [sources, isAcross],
  );
  const kin = jobs.filter((other) => other.job.id === job.partOf || other.job.partOf === job.id);
  const decide = linkTo(view, {
    ...onPage('decide'),
    evidence: view.evidence,
    jobs: new Map([[job.id, undefined], ...view.jobs]),
  });
  const rest = (
    <>
      <WaysToMore job={job} sources={sources} />
      {kin.length > 0 && (
        <Section title={job.partOf ? 'The wider job' : 'Narrower jobs, which have their own evidence'}>
          <JobList jobs={kin} />
        </Section>
      )}
      <OwnCases job={job} />
      {children}
      <MappingNote />
    </>
  );
  if (!lead) {
    const explained = sources.find((source) => source.filteredOut.length > 0 || source.job.gap) ?? sources[0];
    const untested = `None of the ${sources.length} suites here tests this work.`;
    const where = isAcross ? `${untested} In ${explained?.release.suite.name}: ` : '';
    const summary = explained && (!isAcross || explained.job.gap) ? where + jobReason(explained) : untested;
    return (
      <Page lead={`${LEVEL_NAMES.none}: ${job.name}`} summary={summary}>
        {rest}
      </Page>
    );
  }
  return (
    <div className="page">
      <InRelease release={lead.release} criteria={lead.criteria}>
        <LeadEvidence source={lead} decide={decide} />
      </InRelease>
      {/* The best so far must count the models that have since been retired. */}
      <InRelease release={lead.release} criteria={sources.find(({ release }) => release === lead.release)?.criteria}>
        <DateChart />
      </InRelease>
      {others.length > 0 && (
        <Section
          title="What the other suites found"
          subtitle="Each has its own scale and its own models, so their scores are never combined."
        >
          {others.map((source) => (
            <OtherEvidence key={source.release.id} source={source} lead={lead} />
          ))}
        </Section>
      )}
      <Versions sources={[lead, ...others]} />
      {rest}
    </div>
  );
}

/** Evidence that the view leaves out: behind a filter, or in a suite that the link does not name. */
function WaysToMore({ job, sources }: { job: Job; sources: JobSource[] }): ReactNode {
  const filteredOut = sources.flatMap((source) => source.filteredOut.map(({ benchmark }) => benchmark.name));
  const unseen = RELEASES.filter(
    (entry) =>
      MAIN_RELEASES.includes(entry.id) &&
      !sources.some(({ release }) => release.suite.id === entry.suite.id) &&
      suiteReference(entry).jobs?.some(({ id, tests }) => id === job.id && tests.length > 0),
  ).map(({ suite }) => suite.name);
  if (filteredOut.length + unseen.length === 0) return null;
  return (
    <div className="stack screen-only">
      {filteredOut.length > 0 && (
        <p>
          Your filters leave out {listed(filteredOut)}.{' '}
          <ViewButton change={DEFAULT_CRITERIA}>Reset all filters</ViewButton>
        </p>
      )}
      {unseen.length > 0 && (
        <p>
          There is evidence on this job in {listed(unseen)}.{' '}
          <ViewLink change={{ evidence: MAIN_RELEASES }}>Look in every suite</ViewLink>
        </p>
      )}
    </div>
  );
}
