import type { ReactNode } from 'react';
import { RELEASES } from '../../catalog/catalog.ts';
import { suiteReference } from '../../catalog/reference.ts';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { BenchmarkName, NameList } from '../../components/names/names.tsx';
import { Section } from '../../components/page/Page.tsx';
import type { Job, JobEvidence, JobTest } from '../../domain/coverage/jobs.ts';
import { DEFAULT_CRITERIA } from '../../domain/ranking/criteria.ts';
import { counted } from '../../text/format.ts';
import { linkTo, writeLink } from '../../view/link.ts';
import { onPage, switchedRelease } from '../../view/view.ts';
import { MappingNote } from './JobList.tsx';
import { JobRanking } from './JobRanking.tsx';

/** Below the verdict: the benchmarks, and a ranking on exactly those. A job that is not tested has no ranking. */
export function JobAnswer({ evidence }: { evidence: JobEvidence }): ReactNode {
  const update = useUpdate();
  const { job, level, counted: tests, setAside, filteredOut } = evidence;
  const filtersNote = filteredOut.length > 0 && (
    <p className="note">
      Left out by your filters: <NameList subjects={filteredOut.map(({ benchmark }) => benchmark)} />{' '}
      <button type="button" className="text-button screen-only" onClick={() => update(DEFAULT_CRITERIA)}>
        Reset all filters
      </button>
    </p>
  );
  if (level === 'none') {
    return (
      <div className="stack">
        {filtersNote}
        <OwnCases job={job} />
        <MappingNote />
      </div>
    );
  }
  return (
    <div className="job-answer">
      <div className="stack">
        <Section title={level === 'direct' ? 'What tests it' : 'What stands in for it'}>
          <Tests tests={tests} />
          {setAside.length > 0 && (
            <>
              <h3 className="eyebrow">Proxies, which do not count beside a direct test</h3>
              <Tests tests={setAside} />
            </>
          )}
          {filtersNote}
          <MappingNote />
        </Section>
        {level === 'proxy' && <OwnCases job={job} />}
      </div>
      <JobRanking evidence={evidence} />
    </div>
  );
}

/** Benchmarks that share a reason are listed together. */
function Tests({ tests }: { tests: JobTest[] }): ReactNode {
  return (
    <ul className="ruled-list job-tests">
      {[...new Set(tests.map(({ reason }) => reason))].map((reason) => (
        <li key={reason}>
          <div className="cluster">
            {tests
              .filter((test) => test.reason === reason)
              .map(({ benchmark }) => (
                <strong key={benchmark.id}>
                  <BenchmarkName benchmark={benchmark} />
                </strong>
              ))}
          </div>
          {reason}
        </li>
      ))}
    </ul>
  );
}

/** The way on when published scores cannot answer: another suite's direct test, and the user's own cases. */
export function OwnCases({ job }: { job?: Job }): ReactNode {
  const { release, view } = useExplorer();
  const tied = release.benchmarks.filter(({ id }) => job && view.tied.get(id) === job.id);
  if (job && tied.length > 0) {
    const jobs = new Map([[job.id, undefined], ...view.jobs]);
    return (
      <section className="stack own-cases" aria-label="Your own cases">
        <h2>Your own cases test it</h2>
        <p>
          The verdict above is on the published benchmarks. You tied <NameList subjects={tied} /> to this job.{' '}
          <a href={linkTo(view, { ...onPage('decide'), jobs })}>See the advice</a>
        </p>
      </section>
    );
  }
  const elsewhere = RELEASES.filter(
    ({ suite }, index) => suite.id !== release.suite.id && suite.id !== RELEASES[index - 1]?.suite.id,
  ).flatMap((entry) => {
    const tests = suiteReference(entry).jobs?.find(({ id }) => id === job?.id)?.tests ?? [];
    const count = tests.filter(({ fit }) => fit === 'direct').length;
    return job && count > 0 ? { entry, count, search: job.name } : [];
  });
  return (
    <section className="stack own-cases" aria-label="Test it on your own cases">
      <h2>Test it on your own cases</h2>
      <p>
        Run the models that you could use on the same cases, score each answer, and bring the scores here. Compare then
        says whether a gap is real, and how many cases it would take to tell.
      </p>
      <p className="screen-only">
        <a className="button primary" href={linkTo(view, onPage('import'))}>
          Add your results
        </a>
      </p>
      {elsewhere.map(({ entry, count, search }) => (
        <p key={entry.id}>
          <a href={writeLink({ ...switchedRelease(view, entry.id, false), search })}>
            {entry.suite.name} tests it directly
          </a>
          , on {counted(count, 'benchmark')} and its own set of models.
        </p>
      ))}
    </section>
  );
}
