import { type ReactNode, useState } from 'react';
import { MAIN_RELEASES } from '../../catalog/catalog.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { type JobCoverage, useJobEvidence } from '../../components/context/job-evidence.ts';
import { ViewLink } from '../../components/page/links.tsx';
import { NoRanking } from '../../components/page/NoRanking.tsx';
import { Page } from '../../components/page/Page.tsx';
import { activeFilters } from '../../text/filters.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { Assumptions } from './Assumptions.tsx';
import { BriefDocument, BriefSection, useBrief } from './Brief.tsx';
import { AllowedModels, CurrentModel, JobPicker, StartingJobs } from './choices.tsx';
import { JobCard } from './JobCard.tsx';
import { LinkNotices } from './LinkNotices.tsx';
import { OneModel } from './OneModel.tsx';
import { useReport, useRoster } from './use-decision.ts';
import './decide.css';

export function DecidePage(): ReactNode {
  const { result, failure } = useJobEvidence();
  if (failure) return <Failure what="the other suites" error={failure.error} />;
  return result ? <Decide coverage={result} /> : <p className="soft">Loading…</p>;
}

function Decide({ coverage }: { coverage: JobCoverage[] }): ReactNode {
  const { release, view, criteria, standings } = useExplorer();
  const roster = useRoster(coverage);
  const report = useReport(coverage, roster);
  const brief = useBrief(report, roster);
  const [isEditing, setEditing] = useState(false);
  const { jobs, assumptions } = report;
  const hasJobs = jobs.some(({ job }) => job);
  if (!hasJobs && standings[0]?.rank === undefined) return <NoRanking />;

  // A whole published suite is seldom anybody's question, so the page first asks for a job.
  const isInviting = !hasJobs && !jobs[0]?.own && view.evidence && activeFilters(criteria, release).length === 0;
  return (
    <div className="decide">
      <div className="screen-only stack">
        <LinkNotices report={report} roster={roster} />
        <Page
          lead={isInviting ? 'What do you need a model for?' : report.headline}
          summary={
            !hasJobs && 'Pick a job for advice from the best evidence on it, among the models that are available today.'
          }
        >
          <div className="stack">
            <div className={hasJobs ? 'cluster' : 'cluster start'}>
              <JobPicker coverage={coverage}>{hasJobs ? 'Add a job' : 'Pick a job'}</JobPicker>
              <AllowedModels roster={roster} limits={assumptions.limits} />
              <CurrentModel roster={roster} current={assumptions.current} />
              <Assumptions report={report} roster={roster} isOpen={isEditing} setOpen={setEditing} />
            </div>
            {!view.evidence && hasJobs && (
              <p className="note">
                This link uses only {release.name}.{' '}
                <ViewLink change={{ evidence: MAIN_RELEASES }}>Look in every suite</ViewLink>
              </p>
            )}
          </div>
          {isInviting && <StartingJobs coverage={coverage} />}
          {jobs.map((job) => (
            <JobCard
              key={job.id}
              {...{ job, report }}
              isHeaded={jobs.length === 1 && !isInviting}
              onEdit={() => setEditing(true)}
            />
          ))}
          <OneModel report={report} />
          <BriefSection brief={brief} />
        </Page>
      </div>
      {/* Always laid out, so that the browser's own Print gives the brief too, and its chart has a size. */}
      <div className="for-print">
        <BriefDocument brief={brief} />
      </div>
    </div>
  );
}
