import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { NameList } from '../../components/names/names.tsx';
import { ViewLink } from '../../components/page/links.tsx';
import type { Job } from '../../domain/coverage/jobs.ts';

/** The way on when published scores cannot answer: the user's own cases. */
export function OwnCases({ job }: { job?: Job }): ReactNode {
  const { release, view } = useExplorer();
  const tied = release.benchmarks.filter(({ id }) => job && view.tied.get(id) === job.id);
  if (job && tied.length > 0) {
    const jobs = new Map([[job.id, undefined], ...view.jobs]);
    return (
      <section className="panel stack own-cases" aria-label="Your own cases">
        <h2>Your own cases test it</h2>
        <p>
          The verdict above is on the published benchmarks. You tied <NameList subjects={tied} /> to this job.{' '}
          <ViewLink page="decide" change={{ jobs }}>
            See the advice
          </ViewLink>
        </p>
      </section>
    );
  }
  return (
    <section className="panel stack own-cases" aria-label="Test it on your own cases">
      <h2>Test it on your own cases</h2>
      <p>
        Run the models that you could use on the same cases, score each answer, and bring the scores here. Compare then
        says whether a difference is more than chance, and how many cases it would take to tell.
      </p>
      <p className="screen-only">
        <ViewLink className="button primary" page="import">
          Add your results
        </ViewLink>
      </p>
    </section>
  );
}
