import { type ReactNode, useMemo } from 'react';
import { MAIN_RELEASES, offersPage } from '../../catalog/catalog.ts';
import { JOBS } from '../../catalog/reference.ts';
import { ModelMatches } from '../../components/cards/ModelSearch.tsx';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { type JobCoverage, useJobEvidence } from '../../components/context/job-evidence.ts';
import { Page, Section } from '../../components/page/Page.tsx';
import { coverageLevel } from '../../domain/coverage/across.ts';
import { type AreaCoverage, coverageOf } from '../../domain/coverage/coverage.ts';
import { counted } from '../../text/format.ts';
import { findJobs } from '../../text/work-search.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { Segmented } from '../../ui/controls.tsx';
import { AreaDetails } from './AreaDetails.tsx';
import { JobAnswer } from './JobAnswer.tsx';
import { JobList, JobsAtAGlance, MappingNote, useSearchFor } from './JobList.tsx';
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
    <div className="stack loose">
      {/* Above the answer, which changes height with each key pressed. */}
      {offersPage('decide') && <WorkSearch />}
      {failure && <Failure what="the other suites" error={failure.error} />}
      {result && <Answer jobs={result.filter(({ sources }) => sources.length > 0)} areas={areas} />}
      {result && focused.length > 0 && <AreaDetails areas={focused} />}
    </div>
  );
}

function WorkSearch(): ReactNode {
  const { release, view } = useExplorer();
  const update = useUpdate();
  const searchFor = useSearchFor();
  return (
    <div className="cluster work-search screen-only">
      <label className="field">
        <span>What is the job?</span>
        <input
          type="search"
          placeholder="In your own words, such as “AI scribe”"
          value={view.search}
          onChange={(event) => update({ search: event.target.value }, 'search')}
        />
      </label>
      {view.search.trim() && (
        <button type="button" className="button quiet" onClick={() => searchFor('')}>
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

/** `jobs` is empty where no release in view is mapped to jobs. */
function Answer({ jobs, areas }: { jobs: JobCoverage[]; areas: AreaCoverage[] }): ReactNode {
  const { release, view, selection } = useExplorer();
  const query = view.search.trim();
  const named = useMemo(() => findJobs(JOBS, query), [query]);
  const found = jobs.filter(({ job }) => named.includes(job));
  const [only, another] = found;
  const gaps = gapsSentence(release, areas);
  const map = <TaxonomyMap areas={areas} finding={query || jobs.length > 0 ? gaps : undefined} />;
  if (!query) {
    if (jobs.length === 0) return <Page lead={gaps}>{map}</Page>;
    const whole = jobs.filter(({ job }) => !job.partOf);
    return (
      <Page
        lead={overview(whole, selection.benchmarks.length < release.benchmarks.length)}
        summary="Choose a job to see which models do it best, how sure that is, and what they cost."
      >
        <JobsAtAGlance jobs={whole} />
        {map}
      </Page>
    );
  }

  const related = <Related {...{ query, found, jobs, areas }} />;
  const quoted = `“${query.length > MOST_QUOTED ? `${query.slice(0, MOST_QUOTED)}…` : query}”`;
  if (another) {
    return (
      <Page lead={`${quoted} could mean ${counted(found.length, 'job')}`} summary="Choose the one that you mean.">
        <JobList jobs={found} />
        {related}
      </Page>
    );
  }
  if (only) {
    const kin = jobs.filter(({ job }) => job.id === only.job.partOf || job.partOf === only.job.id);
    return (
      <div className="page">
        <JobAnswer key={only.job.id} {...only} />
        {kin.length > 0 && (
          <Section title={only.job.partOf ? 'The wider job' : 'Narrower jobs, which have their own evidence'}>
            <JobList jobs={kin} />
          </Section>
        )}
        <OwnCases job={only.job} />
        {related}
        <MappingNote />
      </div>
    );
  }
  const [lead, summary] =
    jobs.length > 0
      ? [
          `${quoted} matches no job that we know`,
          'So no model can be called best at it. Try other words, or choose from all the jobs.',
        ]
      : [
          `Whether ${quoted} is tested here is not known`,
          'These benchmarks have not been matched to jobs, so a search can only find words that they share with it.',
        ];
  return (
    <Page lead={lead} summary={summary}>
      {related}
      <ModelMatches query={query} heading="Models of that name" />
      {jobs.length > 0 && <OwnCases />}
      {map}
    </Page>
  );
}

function overview(jobs: JobCoverage[], isNarrowed: boolean): string {
  const levels = jobs.map(({ sources }) => coverageLevel(sources));
  const current = levels.filter((level) => level === 'current').length;
  const direct = current + levels.filter((level) => level === 'direct').length;
  const tested = `${direct || 'None'} of ${counted(jobs.length, 'hospital job')} ${direct > 1 ? 'are' : 'is'} tested directly`;
  return `${tested}${isNarrowed ? ' in this view' : ''}${direct > 0 ? `, ${current || 'none'} of them on current models` : ''}`;
}
