import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { NameList } from '../../components/names/names.tsx';
import { ViewLink } from '../../components/page/links.tsx';
import { Section } from '../../components/page/Page.tsx';
import type { Job } from '../../domain/coverage/jobs.ts';

/** The way on when published scores cannot answer: the user's own cases. */
export function OwnCases({ job }: { job?: Job }): ReactNode {
  const { release, view } = useExplorer();
  const tied = release.benchmarks.filter(({ id }) => job && view.tied.get(id) === job.id);
  const jobs = job ? new Map([[job.id, undefined], ...view.jobs]) : view.jobs;
  return (
    <Section title="Test it on your own cases">
      {tied.length > 0 ? (
        <p className="prose">
          The verdict above is on the published benchmarks. Your own results on this job are{' '}
          <NameList subjects={tied} />.{' '}
          <ViewLink page="decide" change={{ jobs }}>
            See the advice
          </ViewLink>
        </p>
      ) : (
        <p className="prose">
          Run the models that you could use on the same cases, and have your clinicians rate the answers.{' '}
          <ViewLink page="pilot" change={{ jobs }}>
            Plan a pilot
          </ViewLink>
          , or <ViewLink page="import">bring in results</ViewLink> that you already have.
        </p>
      )}
    </Section>
  );
}
