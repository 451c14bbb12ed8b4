import { groups } from 'd3-array';
import type { ReactNode } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import type { JobCoverage } from '../../components/context/job-evidence.ts';
import { NameList } from '../../components/names/names.tsx';
import { Term } from '../../components/names/Term.tsx';
import { type CoverageLevel, coverageLevel } from '../../domain/coverage/across.ts';
import { isSuiteBenchmark } from '../../domain/coverage/jobs.ts';
import { COVERAGE_NAMES } from '../../text/jobs.ts';

const LEVELS = Object.keys(COVERAGE_NAMES) as CoverageLevel[];

/** A dot for each job: first counted by how well it is tested, then named, by kind of work. */
export function JobsAtAGlance({ jobs }: { jobs: JobCoverage[] }): ReactNode {
  const at = (level: CoverageLevel, some = jobs): JobCoverage[] =>
    some.filter(({ sources }) => coverageLevel(sources) === level);
  return (
    <section className="stack loose" aria-label="Jobs at a glance">
      <ul className="plain-list cluster smaller level-tally">
        {LEVELS.filter((level) => at(level).length > 0).map((level) => (
          <li key={level}>
            <span className="cluster tightest">
              {at(level).map(({ job }) => (
                <i key={job.id} className={`level-mark ${level}`} />
              ))}
            </span>
            <span>
              <strong>{at(level).length}</strong> {COVERAGE_NAMES[level]}
            </span>
          </li>
        ))}
      </ul>
      <div className="side-by-side loose job-groups">
        {groups(jobs, ({ job }) => job.group).map(([group, members]) => (
          <div key={group}>
            <h2>{group}</h2>
            <JobList jobs={LEVELS.flatMap((level) => at(level, members))} isKeyed />
          </div>
        ))}
      </div>
      <MappingNote />
    </section>
  );
}

/** For a button that is about to go. The answer will be at the top, and focusing the field would raise a phone's keyboard. */
export function useSearchFor(): (search: string) => void {
  const update = useUpdate();
  return (search) => {
    update({ search, focus: undefined });
    document.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  };
}

/** Jobs that open their own answer. Where a key explains the marks, each level is only read aloud. */
export function JobList({ jobs, isKeyed }: { jobs: JobCoverage[]; isKeyed?: boolean }): ReactNode {
  const searchFor = useSearchFor();
  return (
    <ul className="plain-list smaller">
      {jobs.map(({ job, sources }) => (
        <li key={job.id}>
          <button type="button" className={`job ${coverageLevel(sources)}`} onClick={() => searchFor(job.name)}>
            <i className={`level-mark ${coverageLevel(sources)}`} />
            <span>
              <span className="name-button">{job.name}</span>{' '}
              <span className={isKeyed ? 'visually-hidden' : 'note'}>{COVERAGE_NAMES[coverageLevel(sources)]}</span>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Who made the mapping, and which selected benchmarks it has never seen. */
export function MappingNote(): ReactNode {
  const { view, selection } = useExplorer();
  const unmapped = selection.benchmarks.filter(
    (one) => (!isSuiteBenchmark(one) || one.isUnmapped) && !view.tied.has(one.id),
  );
  return (
    <p className="note">
      A current model is on sale or has open weights, and came out in the past year. The jobs and their tests are{' '}
      <Term of="model-labelled">model-labelled</Term>.{' '}
      {unmapped.length > 0 && (
        <>
          Not matched to any job, so not counted here: <NameList subjects={unmapped} />
        </>
      )}
    </p>
  );
}
