import { type ReactNode, useMemo } from 'react';
import { suiteReference } from '../../catalog/reference.ts';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { Page } from '../../components/page/Page.tsx';
import { coverageOf } from '../../domain/coverage/coverage.ts';
import { evidenceFor, type JobEvidence } from '../../domain/coverage/jobs.ts';
import { counted } from '../../text/format.ts';
import { jobReason, LEVEL_NAMES } from '../../text/jobs.ts';
import { findJobs } from '../../text/work-search.ts';
import { AreaDetails } from './AreaDetails.tsx';
import { JobAnswer, OwnCases } from './JobAnswer.tsx';
import { JobList, JobsAtAGlance } from './JobList.tsx';
import { Related } from './Related.tsx';
import { gapsSentence, TaxonomyMap } from './TaxonomyMap.tsx';
import './coverage.css';
import './taxonomy.css';

const MOST_QUOTED = 60;

export function CoveragePage(): ReactNode {
  const { release, view, selection } = useExplorer();
  const update = useUpdate();
  const areas = useMemo(() => coverageOf(release, selection), [release, selection]);
  const jobs = useMemo(
    () => (suiteReference(release).jobs ?? []).map((job) => evidenceFor(job, release, selection)),
    [release, selection],
  );
  const focused = areas.filter(({ area, category }) => view.focus === area.id || view.focus === category.id);
  const query = view.search.trim();
  const found = useMemo(() => {
    const named = findJobs(
      jobs.map(({ job }) => job),
      query,
    );
    return jobs.filter(({ job }) => named.includes(job));
  }, [jobs, query]);
  const [only] = found.length === 1 ? found : [];
  const isNarrowed = selection.benchmarks.length < release.benchmarks.length;
  const gaps = gapsSentence(release, areas);
  const heading = query
    ? answerTo(query, found, jobs.length > 0)
    : jobs.length > 0
      ? overview(jobs, isNarrowed)
      : { lead: gaps };

  return (
    <div className="stack coverage">
      {/* Above the answer, which changes height with each key pressed. */}
      <div className="work-search screen-only">
        <label className="field">
          <span>Is your work tested?</span>
          <input
            id="work-search"
            type="search"
            placeholder={jobs.length > 0 ? 'Name a job, in your own words' : 'Search the benchmarks'}
            value={view.search}
            onChange={(event) => update({ search: event.target.value }, 'search')}
          />
        </label>
        {query && (
          <button
            type="button"
            className="text-button"
            onClick={() => {
              update({ search: '' });
              document.getElementById('work-search')?.closest('main')?.focus({ preventScroll: true });
            }}
          >
            {jobs.length > 0 ? 'All jobs' : 'Clear'}
          </button>
        )}
      </div>
      <Page {...heading}>
        {!query && jobs.length > 0 && <JobsAtAGlance jobs={jobs} />}
        {only && <JobAnswer evidence={only} />}
        {found.length > 1 && <JobList jobs={found} />}
        {query && <Related query={query} found={found} jobs={jobs} areas={areas} />}
        {query && found.length === 0 && jobs.length > 0 && <OwnCases />}
        {/* A job's answer does not need the map. */}
        {(found.length === 0 || focused.length > 0) && (
          <TaxonomyMap areas={areas} finding={heading.lead === gaps ? undefined : gaps} />
        )}
        {focused.length > 0 && <AreaDetails key={view.focus} areas={focused} />}
      </Page>
    </div>
  );
}

interface Heading {
  lead: string;
  summary?: string;
}

function overview(jobs: JobEvidence[], isNarrowed: boolean): Heading {
  const direct = jobs.filter(({ level }) => level === 'direct').length;
  return {
    lead: `${direct || 'None'} of ${counted(jobs.length, 'hospital job')} ${direct > 1 ? 'are' : 'is'} tested directly${isNarrowed ? ' in this view' : ''}`,
  };
}

function answerTo(query: string, found: JobEvidence[], hasJobs: boolean): Heading {
  const quoted = `“${query.length > MOST_QUOTED ? `${query.slice(0, MOST_QUOTED)}…` : query}”`;
  const [first] = found;
  if (!hasJobs) {
    return {
      lead: `Whether ${quoted} is tested here is not known`,
      summary:
        'These benchmarks have not been mapped to jobs, so a search can only find words that they share with it.',
    };
  }
  if (!first) {
    return {
      lead: `${quoted} matches no job that we know`,
      summary:
        'So there is no verdict, and no model can be called best at it. Try other words, or choose from all the jobs.',
    };
  }
  return found.length > 1
    ? { lead: `${quoted} could mean ${counted(found.length, 'job')}`, summary: 'Choose the one that you mean.' }
    : { lead: `${LEVEL_NAMES[first.level]}: ${first.job.name}`, summary: jobReason(first) };
}
