import { type ReactNode, useMemo } from 'react';
import { MAIN_RELEASES, offersPage } from '../../catalog/catalog.ts';
import { JOBS } from '../../catalog/reference.ts';
import { ModelMatches } from '../../components/cards/ModelSearch.tsx';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { type JobCoverage, useJobEvidence } from '../../components/context/job-evidence.ts';
import { Page } from '../../components/page/Page.tsx';
import { coverageLevel } from '../../domain/coverage/across.ts';
import { type AreaCoverage, coverageOf } from '../../domain/coverage/coverage.ts';
import { counted } from '../../text/format.ts';
import { findJobs } from '../../text/work-search.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { Segmented } from '../../ui/controls.tsx';
import { AreaDetails } from './AreaDetails.tsx';
import { JobAnswer } from './JobAnswer.tsx';
import { JobList, JobsAtAGlance } from './JobList.tsx';
import { OwnCases } from './OwnCases.tsx';
import { Related } from './Related.tsx';
import { gapsSentence, TaxonomyMap } from './TaxonomyMap.tsx';
import './coverage.css';
import './taxonomy.css';

const MOST_QUOTED = 60;

export function CoveragePage(): ReactNode {
  const { release, view, selection } = useExplorer();
  const areas = useMemo(() => coverageOf(release, selection), [release, selection]);
  const { result, failure } = useJobEvidence();
  const focused = areas.filter(({ area, category }) => view.focus === area.id || view.focus === category.id);
  return (
    <div className="stack coverage">
      {/* Above the answer, which changes height with each key pressed. */}
      {offersPage('decide') && <WorkSearch />}
      {failure && <Failure what="the other suites" error={failure.error} />}
      {result && (
        <Answer jobs={result.filter(({ sources }) => sources.length > 0)} areas={areas}>
          {focused.length > 0 && <AreaDetails key={view.focus} areas={focused} />}
        </Answer>
      )}
    </div>
  );
}

function WorkSearch(): ReactNode {
  const { release, view } = useExplorer();
  const update = useUpdate();
  return (
    <div className="cluster work-search screen-only">
      <label className="field">
        <span>What is the job?</span>
        <input
          id="work-search"
          type="search"
          placeholder="In your own words, such as “AI scribe”"
          value={view.search}
          onChange={(event) => update({ search: event.target.value }, 'search')}
        />
      </label>
      {view.search.trim() && (
        <button
          type="button"
          className="text-button"
          onClick={() => {
            update({ search: '' });
            document.getElementById('work-search')?.closest('main')?.focus({ preventScroll: true });
          }}
        >
          All jobs
        </button>
      )}
      {offersPage('suites') && (
        <Segmented
          label="Where to look"
          options={{ all: 'Every suite', one: release.source ? `${release.suite.name} only` : 'Your results only' }}
          value={view.evidence ? 'all' : 'one'}
          onChange={(scope) => update({ evidence: scope === 'all' ? MAIN_RELEASES : undefined })}
        />
      )}
    </div>
  );
}

interface AnswerProps {
  /** Empty where no release in view is mapped to jobs. */
  jobs: JobCoverage[];
  areas: AreaCoverage[];
  /** The open part of the taxonomy. */
  children: ReactNode;
}

function Answer({ jobs, areas, children }: AnswerProps): ReactNode {
  const { release, view, selection } = useExplorer();
  const query = view.search.trim();
  const named = useMemo(() => findJobs(JOBS, query), [query]);
  const found = jobs.filter(({ job }) => named.includes(job));
  const gaps = gapsSentence(release, areas);
  const related = query && <Related query={query} found={found} jobs={jobs} areas={areas} />;
  if (found.length === 1 && found[0]) {
    return (
      <JobAnswer key={found[0].job.id} coverage={found[0]} jobs={jobs}>
        {related}
        {children}
      </JobAnswer>
    );
  }

  const whole = jobs.filter(({ job }) => !job.partOf);
  const isNarrowed = selection.benchmarks.length < release.benchmarks.length;
  const heading = query
    ? answerTo(query, found, jobs.length > 0)
    : jobs.length > 0
      ? overview(whole, isNarrowed)
      : { lead: gaps };
  return (
    <Page {...heading}>
      {!query && jobs.length > 0 && <JobsAtAGlance jobs={whole} />}
      {found.length > 1 && <JobList jobs={found} />}
      {related}
      {query && found.length === 0 && <ModelMatches query={query} heading="Models of that name" />}
      {query && found.length === 0 && jobs.length > 0 && <OwnCases />}
      {found.length === 0 && <TaxonomyMap areas={areas} finding={heading.lead === gaps ? undefined : gaps} />}
      {children}
    </Page>
  );
}

interface Heading {
  lead: string;
  summary?: string;
}

function overview(jobs: JobCoverage[], isNarrowed: boolean): Heading {
  const levels = jobs.map(({ sources }) => coverageLevel(sources));
  const current = levels.filter((level) => level === 'current').length;
  const direct = current + levels.filter((level) => level === 'direct').length;
  const tested = `${direct || 'None'} of ${counted(jobs.length, 'hospital job')} ${direct > 1 ? 'are' : 'is'} tested directly`;
  return {
    lead: `${tested}${isNarrowed ? ' in this view' : ''}${direct > 0 ? `, ${current || 'none'} of them on current models` : ''}`,
    summary: 'Choose a job to see which models do it best, how sure that is, and what they cost.',
  };
}

function answerTo(query: string, found: JobCoverage[], hasJobs: boolean): Heading {
  const quoted = `“${query.length > MOST_QUOTED ? `${query.slice(0, MOST_QUOTED)}…` : query}”`;
  if (!hasJobs) {
    return {
      lead: `Whether ${quoted} is tested here is not known`,
      summary:
        'These benchmarks have not been mapped to jobs, so a search can only find words that they share with it.',
    };
  }
  if (found.length > 1)
    return { lead: `${quoted} could mean ${counted(found.length, 'job')}`, summary: 'Choose the one that you mean.' };
  return {
    lead: `${quoted} matches no job that we know`,
    summary: 'So no model can be called best at it. Try other words, or choose from all the jobs.',
  };
}
