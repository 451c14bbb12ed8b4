import type { ReactNode } from 'react';
import { CostChart } from '../../components/charts/CostChart.tsx';
import { useFirstPlace } from '../../components/context/analysis.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { comparesCurrentModels, coverageLevel, type JobSource } from '../../domain/coverage/across.ts';
import { ageOf } from '../../domain/release/age.ts';
import { retirementCount } from '../../text/age.ts';
import { firstPlaceHeadline } from '../../text/first-place.ts';
import { counted, decapitalized } from '../../text/format.ts';
import { COVERAGE_NAMES, fullName, LEVEL_NAMES } from '../../text/jobs.ts';
import { JobScores, JobTests } from './JobScores.tsx';

/** The answer for a job, and the evidence that it rests on. A model heads the page only on a direct test of current models. */
export function LeadEvidence({ source, decide }: { source: JobSource; decide: string }): ReactNode {
  const { release, criteria, selection, standings } = useExplorer();
  const firstPlace = useFirstPlace();
  const { job, level } = source;
  const coverage = coverageLevel([source]);
  const leader = coverage === 'current' && firstPlaceHeadline(standings, firstPlace, 'win-rate');
  const entries = selection.pool.length;
  const retired = retirementCount(ageOf(release, selection.pool));
  return (
    <>
      <header className="page-lead stack">
        <p className="eyebrow">
          <i className={`level-mark ${coverage}`} /> {leader ? job.name : fullName(release)} ·{' '}
          {COVERAGE_NAMES[coverage]}
        </p>
        <h1 aria-live="polite">
          {leader ? `For ${decapitalized(job.name)}, ${leader}` : `${LEVEL_NAMES[level]}: ${job.name}`}
        </h1>
        <p className="summary">
          {criteria.available
            ? `This rests on ${fullName(release)}, and compares the ${counted(source.counts.available, 'model')} in it that can be had today${entries > source.counts.available ? `, run in ${entries} ways` : ''}.`
            : `${retired ? `${retired}. ` : ''}${comparesCurrentModels(source) ? '' : 'These results cannot say which of today’s models is best at it.'}`}{' '}
          {level === 'proxy' && 'It tests related work, not this job, so treat the order as a hint.'}
        </p>
        <JobTests source={source} />
      </header>
      <JobScores source={source} firstPlace={firstPlace} isHeaded={Boolean(leader)}>
        <a className="button primary" href={decide}>
          Choose a model for your hospital
        </a>
      </JobScores>
      <CostChart firstPlace={firstPlace} />
    </>
  );
}
