import { sum } from 'd3-array';
import { useMemo, useState } from 'react';
import { type Proposal, type ProposalRequest, proposalFor } from '../../import/combine/proposal.ts';
import { type Task, useInBackground } from '../../ui/background.ts';

const PLANNING: Task<ProposalRequest, Proposal> = {
  startWorker: () => new Worker(new URL('./proposal.worker.ts', import.meta.url), { type: 'module' }),
  load: async () => proposalFor,
  idleWorkers: [],
};

/** Up to this size a plan takes about a tenth of a second, and a control can show its effect at once. */
const AT_ONCE = { scores: 60_000, series: 1_000, models: 1_000 };

/** While a large plan is made again the earlier one stays, so that the control which changed it keeps its place. */
export function useProposal(request: ProposalRequest | undefined): Proposal & { isCurrent: boolean } {
  const atOnce = useMemo(() => (request && isSmall(request) ? proposalFor(request) : undefined), [request]);
  const { result, failure } = useInBackground(PLANNING, atOnce ? undefined : request);
  const latest = useLatest(atOnce ?? result);
  if (failure) throw failure.error;
  return { ...(request && latest), isCurrent: Boolean(atOnce ?? result) };
}

/** The value, or while it is undefined, the last one that there was. */
export function useLatest<Value>(value: Value | undefined): Value | undefined {
  const [latest, setLatest] = useState(value);
  if (value && value !== latest) setLatest(value);
  return value ?? latest;
}

function isSmall({ tables }: ProposalRequest): boolean {
  const series = tables.flatMap((table) => table.series);
  return (
    series.length <= AT_ONCE.series &&
    sum(tables.map(({ models }) => models.length)) <= AT_ONCE.models &&
    sum(series.map(({ scores }) => scores.length)) <= AT_ONCE.scores
  );
}
