import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { listed } from '../../text/format.ts';
import { Callout } from '../../ui/surfaces.tsx';
import { ignored } from '../../view/link.ts';
import { ByJob } from './ByJob.tsx';
import { ByRanking } from './ByRanking.tsx';
import { useJobs } from './use-decision.ts';
import './decide.css';
import './job-table.css';

export function DecidePage(): ReactNode {
  const { view } = useExplorer();
  const jobs = useJobs();
  const unknown = [...view.jobs.keys()].filter((id) => !jobs.some((job) => job.id === id)).map((id) => `“${id}”`);
  const notices = [
    unknown.length > 0 && ignored('jobs', `there is no job ${listed(unknown, 5, 'or')}`),
    jobs.length > 0 &&
      view.budget !== undefined &&
      ignored('budget', 'it limits the cost of a benchmark run, not of a job'),
  ].filter(Boolean);
  return (
    <div className="decide">
      {notices.length > 0 && (
        <div className="decide-notices screen-only">
          <Callout isCaution>{notices.join(' ')}</Callout>
        </div>
      )}
      {jobs.length > 0 ? <ByJob jobs={jobs} /> : <ByRanking />}
    </div>
  );
}
