import type { ReactNode } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { ViewButton, ViewLink } from '../../components/page/links.tsx';
import { withEntry } from '../../domain/collections.ts';
import { evidenceId } from '../../domain/decision/contest.ts';
import { isAllowed } from '../../domain/decision/limits.ts';
import { DEFAULT_CRITERIA } from '../../domain/ranking/criteria.ts';
import { costNote } from '../../text/decision-figures.ts';
import { type JobReport, NO_HARM_COUNT, type Report } from '../../text/decision-report.ts';
import { NumberField } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Callout } from '../../ui/surfaces.tsx';
import { LARGEST_COUNT } from '../../view/parameters.ts';
import { Candidates } from './Candidates.tsx';
import { JobChart } from './JobChart.tsx';
import { compareLink, pilotLink } from './links.ts';
import { OwnResults } from './OwnResults.tsx';

interface JobCardProps {
  job: JobReport;
  report: Report;
  /** Whether the page's heading is already this card's advice. */
  isHeaded: boolean;
  onEdit: () => void;
}

export function JobCard({ job, report, isHeaded, onEdit }: JobCardProps): ReactNode {
  const { view } = useExplorer();
  const update = useUpdate();
  const { id, name, rows } = job;
  const remove = (): void =>
    update({
      jobs: new Map([...view.jobs].filter(([other]) => other !== id)),
      importance: withEntry(view.importance, id, undefined),
      tokens: withEntry(view.tokens, id, undefined),
      basis: withEntry(view.basis, id, undefined),
      tied: new Map([...view.tied].filter(([, other]) => other !== id)),
    });
  return (
    <article className="job-card stack" data-job={id} aria-label={name}>
      <header className="cluster spread">
        <h2>{name}</h2>
        {job.job && (
          <button type="button" className="button quiet" aria-label={`Remove ${name}`} onClick={remove}>
            <Icon name="close" />
          </button>
        )}
      </header>
      <OwnResults job={job} untied={report.untied} />
      {!isHeaded && <p className="advice">{job.headline}</p>}
      <p className="reason">{job.reason}</p>
      {job.harm && <Callout isCaution>{job.harm}</Callout>}
      <div className="side-by-side">
        <div className="stack">
          {rows.length > 0 && <Candidates job={job} />}
          {rows.length > 0 && job.job && (
            <NumberField
              label={`Requests a month: ${name}`}
              caption=""
              unit="requests a month"
              placeholder="How many"
              value={job.costing.requests}
              range={[0, LARGEST_COUNT]}
              onChange={(requests) => update({ jobs: new Map(view.jobs).set(id, requests) }, `requests of ${id}`)}
            />
          )}
          <p className="note" hidden={rows.length === 0}>
            {costNote([job], report)}{' '}
            <button type="button" className="text-button" aria-haspopup="dialog" onClick={onEdit}>
              Use your own figures
            </button>
          </p>
          <NextStep job={job} report={report} />
        </div>
        <JobChart job={job} />
      </div>
      <HowWellTested job={job} />
    </article>
  );
}

function NextStep({ job, report }: { job: JobReport; report: Report }): ReactNode {
  const { release, view } = useExplorer();
  const { advice, sources, evidence, deciding } = job;
  const comparison = compareLink(view, advice);
  // Another release cannot hold the user's results, and they must still be here on the way back.
  const leavesResults = release.imports && advice.contest?.release !== release;
  const isLimited = (view.creator ?? view.allowed ?? view.budget) !== undefined || view.hosting !== 'any';
  const tested = deciding ? [] : evidence.flatMap(({ standings }) => standings);
  const hasUnavailable = tested.some(({ model }) => isAllowed(model, report.assumptions.limits));
  return (
    <section className="panel stack tight smaller">
      <h3>Next step</h3>
      <p>
        {job.nextStep} {job.pilotSize}
      </p>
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
          <ViewButton change={{ shutdown: 'allow' }}>Include retired models</ViewButton>
        )}
      </div>
    </section>
  );
}

function HowWellTested({ job }: { job: JobReport }): ReactNode {
  const { view } = useExplorer();
  const { id, name, deciding, level, basis, leftOut, others } = job;
  const limits = deciding && !job.harm ? [...job.limits, NO_HARM_COUNT] : job.limits;
  return (
    <div className="side-by-side ruled smaller">
      <section className="stack tight">
        <h3>How well it is tested</h3>
        <p>
          <strong>{level}</strong> {basis} {leftOut}{' '}
          {deciding?.source && (
            <ViewLink page="coverage" change={{ evidence: view.evidence, search: name }}>
              See all the scores
            </ViewLink>
          )}
        </p>
        <ul>
          {limits.map((limit) => (
            <li key={limit}>{limit}</li>
          ))}
        </ul>
      </section>
      {others.length > 0 && (
        <section className="stack tight">
          <h3>Other evidence</h3>
          {others.map((other) => (
            <p key={other.name}>
              <strong>{other.name}.</strong> {other.level} {other.agreement}{' '}
              {other.contest.ranked.length > 0 && (
                <ViewButton
                  aria-label={`Use this instead: ${other.name}`}
                  change={{ basis: withEntry(view.basis, id, evidenceId(other.contest)) }}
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
