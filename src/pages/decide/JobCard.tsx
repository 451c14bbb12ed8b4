import { type ReactNode, useId } from 'react';
import { today } from '../../catalog/today.ts';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { ViewButton, ViewLink } from '../../components/page/links.tsx';
import { withEntry } from '../../domain/collections.ts';
import type { DecidedJob, Decision } from '../../domain/decision/decision.ts';
import { isAllowed } from '../../domain/decision/limits.ts';
import { DEFAULT_CRITERIA } from '../../domain/ranking/criteria.ts';
import { jobAdvice, jobReasonFor } from '../../text/decision.ts';
import {
  agreementWith,
  basisSentence,
  evidenceName,
  harmSentences,
  leftOutSentence,
  levelOf,
  limitsOf,
  NO_HARM_COUNT,
  nextStep,
} from '../../text/decision-evidence.ts';
import { scopeOf } from '../../text/denominator.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Callout } from '../../ui/surfaces.tsx';
import { Candidates } from './Candidates.tsx';
import { JobFigure } from './JobChart.tsx';
import { compareLink, pilotLink } from './links.ts';
import { OwnResults } from './OwnResults.tsx';

interface JobProps {
  job: DecidedJob;
  decision: Decision;
}

interface JobCardProps extends JobProps {
  /** Whether the page's heading is already this card's advice. */
  isHeaded: boolean;
  onEdit: () => void;
}

export function JobCard({ job, decision, isHeaded, onEdit }: JobCardProps): ReactNode {
  const { release, view, criteria, selection } = useExplorer();
  const update = useUpdate();
  const titleId = useId();
  const { id } = job;
  const harms = harmSentences(job);
  const remove = (): void =>
    update({
      jobs: new Map([...view.jobs].filter(([other]) => other !== id)),
      importance: withEntry(view.importance, id, undefined),
      tokens: withEntry(view.tokens, id, undefined),
      basis: withEntry(view.basis, id, undefined),
      tied: new Map([...view.tied].filter(([, other]) => other !== id)),
    });
  return (
    <article className="job-card stack" data-job={id} aria-labelledby={titleId}>
      <header>
        <h2 id={titleId}>{job.job?.name ?? `On ${scopeOf(release, criteria, selection)}`}</h2>
        {job.job && (
          <button type="button" className="button quiet" aria-label={`Remove ${job.job.name}`} onClick={remove}>
            <Icon name="close" />
          </button>
        )}
      </header>
      {job.job && <OwnResults job={job} untied={decision.untied} />}
      {!isHeaded && <p className="advice">{jobAdvice(job, decision)}</p>}
      <p className="reason">{jobReasonFor(job, decision)}</p>
      {harms && <Callout isCaution>{harms}</Callout>}
      <div className="side-by-side">
        <div className="stack candidates">
          <Candidates {...{ job, decision, onEdit }} />
          <NextStep {...{ job, decision }} />
        </div>
        <JobFigure {...{ job, decision }} />
      </div>
      <HowWellTested {...{ job, decision }} />
    </article>
  );
}

function NextStep({ job, decision }: JobProps): ReactNode {
  const { release, view } = useExplorer();
  const { advice, sources, evidence, deciding } = job;
  const comparison = compareLink(view, advice);
  // Another release cannot hold the user's results, and they must still be here on the way back.
  const leavesResults = release.imports && advice.contest?.release !== release;
  const isLimited = (view.creator ?? view.allowed ?? view.budget) !== undefined || view.hosting !== 'any';
  const tested = deciding ? [] : evidence.flatMap(({ contest }) => contest.standings);
  const hasUnavailable = tested.some(({ model }) => isAllowed(model, decision.assumptions.limits));
  return (
    <section className="stack next-step">
      <h3>Next step</h3>
      <p>{nextStep(job, decision)}</p>
      <div className="cluster">
        {advice.model && (
          <a className={job.own ? 'button' : 'button primary'} href={pilotLink(view, job)}>
            {job.own ? 'Plan another pilot' : 'Plan a pilot'}
          </a>
        )}
        {comparison && (
          <a href={comparison} target={leavesResults ? '_blank' : undefined}>
            Compare them
          </a>
        )}
        <ViewLink page="import">Bring in your results</ViewLink>
        {sources.some(({ filteredOut }) => filteredOut.length > 0) && (
          <ViewButton change={DEFAULT_CRITERIA}>Reset the filters</ViewButton>
        )}
        {!deciding && isLimited && (tested.length > 0 || !advice.model) && (
          <ViewButton change={{ creator: undefined, allowed: undefined, hosting: 'any', budget: undefined }}>
            Remove the limits
          </ViewButton>
        )}
        {hasUnavailable && view.shutdown === 'exclude' && (
          <ViewButton change={{ shutdown: 'allow' }}>Show models that cannot be had</ViewButton>
        )}
      </div>
    </section>
  );
}

function HowWellTested({ job, decision }: JobProps): ReactNode {
  const { view } = useExplorer();
  const { deciding, evidence } = job;
  const others = evidence.filter((one) => one !== deciding && one.contest.standings.length > 0 && job.job);
  const level = deciding && levelOf(deciding);
  const limits = [...limitsOf(job, decision), ...(deciding && !harmSentences(job) ? [NO_HARM_COUNT] : [])];
  if (!deciding && limits.length + others.length === 0) return null;
  return (
    <div className="side-by-side tested">
      <section className="stack">
        <h3>How well it is tested</h3>
        {deciding && (
          <p>
            {level && <strong>{level}. </strong>}
            {basisSentence(deciding.contest, today())} {leftOutSentence(deciding.contest, decision)}{' '}
            {job.job && deciding.source && (
              <ViewLink page="coverage" change={{ evidence: view.evidence, search: job.job.name }}>
                See all the scores
              </ViewLink>
            )}
          </p>
        )}
        <ul>
          {limits.map((limit) => (
            <li key={limit}>{limit}</li>
          ))}
        </ul>
      </section>
      {others.length > 0 && (
        <section className="stack">
          <h3>Other evidence</h3>
          {others.map((one) => (
            <p key={one.id}>
              <strong>{evidenceName(one)}.</strong> {levelOf(one)}. {agreementWith(one, deciding)}{' '}
              {one.contest.ranked.length > 0 && (
                <ViewButton
                  aria-label={`Use this instead: ${evidenceName(one)}`}
                  change={{ basis: withEntry(view.basis, job.id, one.id) }}
                >
                  Use this instead
                </ViewButton>
              )}
            </p>
          ))}
        </section>
      )}
    </div>
  );
}
