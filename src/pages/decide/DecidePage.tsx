import { type ReactNode, useState } from 'react';
import { MAIN_RELEASES } from '../../catalog/catalog.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { type JobCoverage, useJobEvidence } from '../../components/context/job-evidence.ts';
import { ViewLink } from '../../components/page/links.tsx';
import { NoRanking } from '../../components/page/NoRanking.tsx';
import { Page } from '../../components/page/Page.tsx';
import { decisionHeadline } from '../../text/decision.ts';
import { scopeOf } from '../../text/denominator.ts';
import { activeFilters } from '../../text/filters.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { Assumptions } from './Assumptions.tsx';
import { BriefSection, PrintedBrief, useBrief } from './Brief.tsx';
import { AllowedModels, CurrentModel, JobPicker, StartingJobs } from './choices.tsx';
import { JobCard } from './JobCard.tsx';
import { LinkNotices } from './LinkNotices.tsx';
import { OneModel } from './OneModel.tsx';
import { useDecision, useRoster } from './use-decision.ts';
import './decide.css';

export function DecidePage(): ReactNode {
  const { result, failure } = useJobEvidence();
  if (failure) return <Failure what="the other suites" error={failure.error} />;
  return result ? <Decide coverage={result} /> : <p className="soft">Loading…</p>;
}

function Decide({ coverage }: { coverage: JobCoverage[] }): ReactNode {
  const { release, view, criteria, selection, standings } = useExplorer();
  const roster = useRoster(coverage);
  const decision = useDecision(coverage, roster);
  const brief = useBrief(decision, roster);
  const [isEditing, setEditing] = useState(false);
  const { jobs } = decision;
  const hasJobs = jobs.some(({ job }) => job);
  if (!hasJobs && standings[0]?.rank === undefined) return <NoRanking />;

  // A whole published suite is seldom anybody's question, so the page first asks for a job.
  const isInviting = !hasJobs && !jobs[0]?.own && view.evidence && activeFilters(criteria, release).length === 0;
  return (
    <div className="decide">
      <div className="screen-only stack">
        <LinkNotices {...{ decision, roster }} onEdit={() => setEditing(true)} />
        <Page
          lead={
            isInviting
              ? 'What do you need a model for?'
              : decisionHeadline(decision, scopeOf(release, criteria, selection))
          }
          summary={
            !hasJobs && 'Pick a job for advice from the best evidence on it, among the models that you can have today.'
          }
        >
          <div className="stack">
            <div className={hasJobs ? 'cluster' : 'cluster start'}>
              <JobPicker coverage={coverage}>{hasJobs ? 'Add a job' : 'Pick a job'}</JobPicker>
              <AllowedModels roster={roster} limits={decision.assumptions.limits} />
              <CurrentModel roster={roster} current={decision.assumptions.current} />
              <Assumptions {...{ decision, roster }} isOpen={isEditing} setOpen={setEditing} />
            </div>
            {!view.evidence && hasJobs && (
              <p className="note">
                This link keeps to {release.name}.{' '}
                <ViewLink change={{ evidence: MAIN_RELEASES }}>Look in every suite</ViewLink>
              </p>
            )}
          </div>
          {isInviting && <StartingJobs coverage={coverage} />}
          {jobs.map((job) => (
            <JobCard
              key={job.id}
              {...{ job, decision }}
              isHeaded={jobs.length === 1 && !isInviting}
              onEdit={() => setEditing(true)}
            />
          ))}
          <OneModel decision={decision} />
          <BriefSection brief={brief} />
        </Page>
      </div>
      <PrintedBrief brief={brief} />
    </div>
  );
}
