import { useMemo } from 'react';
import { RELEASES } from '../../catalog/catalog.ts';
import { JOBS, suiteReference } from '../../catalog/reference.ts';
import { type Job, type JobSource, jobSource } from '../../domain/coverage/jobs.ts';
import { DEFAULT_CRITERIA } from '../../domain/ranking/criteria.ts';
import { useReleases } from './elsewhere.tsx';
import { useExplorer } from './explorer.tsx';

export interface JobCoverage {
  job: Job;
  /** One for each release whose suite is mapped to jobs, whether or not it tests this one. */
  sources: JobSource[];
}

/** Every job in the releases that the link names. The open release stands for its own suite, with the view's filters. */
export function useJobEvidence(): { result?: JobCoverage[]; failure?: { error: unknown } } {
  const { release, view, criteria } = useExplorer();
  const elsewhere = (id: string): boolean => RELEASES.find((entry) => entry.id === id)?.suite.id !== release.suite.id;
  const { result: others, failure } = useReleases(view.evidence?.filter(elsewhere) ?? []);
  const result = useMemo(() => {
    if (!others) return undefined;
    const views = [{ release, criteria }, ...others.map((other) => ({ release: other, criteria: DEFAULT_CRITERIA }))];
    return JOBS.map((job) => ({
      job,
      sources: views.flatMap((one) => {
        const mapped = suiteReference(one.release).jobs?.find(({ id }) => id === job.id);
        return mapped ? jobSource(mapped, one.release, one.criteria) : [];
      }),
    }));
  }, [release, criteria, others]);
  return { result, failure };
}
