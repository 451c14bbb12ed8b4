import type { ReactNode } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { NameList } from '../../components/names/names.tsx';
import { Term } from '../../components/names/Term.tsx';
import { type EvidenceLevel, isSuiteBenchmark, type JobEvidence } from '../../domain/coverage/jobs.ts';
import { decapitalized } from '../../text/format.ts';
import { LEVEL_NAMES } from '../../text/jobs.ts';
import { Disclosure } from '../../ui/surfaces.tsx';

const LEVELS = Object.keys(LEVEL_NAMES) as EvidenceLevel[];

/** A line for each group of jobs, which names those without a test. It opens into all of them, the best tested first. */
export function JobsAtAGlance({ jobs }: { jobs: JobEvidence[] }): ReactNode {
  const groups = new Set(jobs.map(({ job }) => job.group));
  const at = (level: EvidenceLevel): JobEvidence[] => jobs.filter((one) => one.level === level);
  const inOrder = LEVELS.flatMap(at);
  return (
    <section className="stack" aria-label="Jobs at a glance">
      <p className="chart-key">
        {LEVELS.map((level) => (
          <span key={level}>
            <i className={`level-mark ${level}`} /> {LEVEL_NAMES[level]}: {at(level).length}
          </span>
        ))}
      </p>
      <div className="job-groups">
        {[...groups].map((group) => {
          const members = inOrder.filter(({ job }) => job.group === group);
          const untested = members.flatMap(({ job, level }) => (level === 'none' ? decapitalized(job.name) : []));
          const summary = (
            <>
              <span className="group-name">{group}</span>
              <span className="level-marks">
                {members.map(({ job, level }) => (
                  <i key={job.id} className={`level-mark ${level}`} />
                ))}
              </span>
              {untested.length > 0 && (
                <span className="note wide-only">
                  {LEVEL_NAMES.none}: {untested.join('; ')}
                </span>
              )}
            </>
          );
          return (
            <Disclosure key={group} className="job-group" summary={summary}>
              <JobList jobs={members} isKeyed />
            </Disclosure>
          );
        })}
      </div>
      <MappingNote />
    </section>
  );
}

/** Jobs that open their own answer. Where a key explains the marks, each level is only read aloud. */
export function JobList({ jobs, isKeyed }: { jobs: JobEvidence[]; isKeyed?: boolean }): ReactNode {
  const update = useUpdate();
  function open(name: string): void {
    update({ search: name, focus: undefined });
    // The button is about to go, and the answer will be at the top. Focusing the field would raise a phone's keyboard.
    const field = document.getElementById('work-search');
    field?.closest('main')?.focus({ preventScroll: true });
    field?.scrollIntoView({ block: 'center' });
  }
  return (
    <ul className="plain-list job-list">
      {jobs.map(({ job, level }) => (
        <li key={job.id}>
          <button type="button" className={`job ${level}`} onClick={() => open(job.name)}>
            <i className={`level-mark ${level}`} />
            <span>
              <span className="job-name">{job.name}</span>{' '}
              <span className={isKeyed ? 'visually-hidden' : 'note'}>{LEVEL_NAMES[level]}</span>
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
      The jobs and their tests are <Term of="model-labelled">model-labelled</Term>.{' '}
      {unmapped.length > 0 && (
        <>
          Not mapped to any job, so not counted here: <NameList subjects={unmapped} />
        </>
      )}
    </p>
  );
}
