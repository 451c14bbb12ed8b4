import type { ReactNode } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { ModelName, NameList } from '../../components/names/names.tsx';
import { Term } from '../../components/names/Term.tsx';
import type { Advice } from '../../domain/decision/advice.ts';
import type { Cost } from '../../domain/decision/cost.ts';
import type { DecidedJob, Decision } from '../../domain/decision/decision.ts';
import { DEFAULT_CRITERIA } from '../../domain/ranking/criteria.ts';
import {
  adviceInWords,
  formatPrice,
  GROUND_NAMES,
  gapInWords,
  harmsInWords,
  leadInWords,
  monthInWords,
  points,
  publishedReason,
  scoreIn,
} from '../../text/decision.ts';
import { capitalized, counted, listed } from '../../text/format.ts';
import { Popover } from '../../ui/Popover.tsx';
import { linkTo } from '../../view/link.ts';
import { onPage } from '../../view/view.ts';
import { JobHead } from './JobHead.tsx';

const MOST_NAMED = 2;

interface Shared {
  isMapped: boolean;
  /** Opens the prices, the tokens and the margin. */
  onEdit: () => void;
}

export function JobTable({ decision, ...shared }: Shared & { decision: Decision }): ReactNode {
  const { jobs, ranked, assumptions } = decision;
  const named = jobs
    .flatMap(({ advice, beside }) => [advice, beside])
    .flatMap((advice) => (advice ? [advice.leader, advice.cheapest?.model ?? []].flat() : []));
  const hasFloor = ranked.some((job) => named.some((model) => job.costOf(model)?.isFloor));
  return (
    <>
      <table className="decide-table" aria-label="Your jobs">
        <thead>
          <tr>
            <th scope="col">Job</th>
            <th scope="col">Highest score</th>
            <th scope="col">
              Cheapest <Term of="contender">contender</Term>
            </th>
            <th scope="col">Advice</th>
          </tr>
        </thead>
        {jobs.map((job) => (
          <JobRows
            key={job.evidence.job.id}
            job={job}
            untied={decision.untied}
            hasOthers={ranked.length > 1}
            {...shared}
          />
        ))}
      </table>
      {ranked.length > 0 && (
        <p className="note wide">
          <button type="button" className="text-button" aria-haspopup="dialog" onClick={shared.onEdit}>
            Your margin
          </button>{' '}
          is {points(assumptions.margin)} of 100.{' '}
          {hasFloor && '“At least”: hidden reasoning or long prompts cost extra. '}
        </p>
      )}
    </>
  );
}

function JobRows({
  job,
  isMapped,
  untied,
  hasOthers,
  onEdit,
}: Shared & { job: DecidedJob; untied: Decision['untied']; hasOthers: boolean }): ReactNode {
  const { advice, beside, own, published } = job;
  return (
    <tbody>
      <tr>
        <th scope="row" rowSpan={beside ? 2 : 1}>
          <JobHead {...{ job, isMapped, untied, onEdit }} />
        </th>
        {advice ? (
          <>
            <ContestCells job={job} advice={advice} />
            <td data-label="Advice" className="advice">
              {adviceInWords(advice)}
              {hasOthers && <p className="detail">{harmsInWords(advice).join(' ')}</p>}
            </td>
          </>
        ) : (
          <>
            <td colSpan={2} className="soft">
              {own || published
                ? 'No allowed model has a score on each of its benchmarks.'
                : publishedReason(job, isMapped)}
            </td>
            <td className="advice">
              <WayToEvidence job={job} canTie={untied.length > 0} />
            </td>
          </>
        )}
      </tr>
      {beside && (
        <tr className="beside">
          <ContestCells job={job} advice={beside} />
          <td className="soft">
            {beside.contest.ground === 'own'
              ? 'Your own cases, which compare no two allowed models'
              : `Published results (${GROUND_NAMES[beside.contest.ground].toLowerCase()}). Yours come first`}
          </td>
        </tr>
      )}
    </tbody>
  );
}

function WayToEvidence({ job, canTie }: { job: DecidedJob; canTie: boolean }): ReactNode {
  const { view } = useExplorer();
  const update = useUpdate();
  if (job.evidence.filteredOut.length > 0) {
    return (
      <button type="button" className="text-button" onClick={() => update(DEFAULT_CRITERIA)}>
        Reset the filters
      </button>
    );
  }
  const link = <a href={linkTo(view, onPage('import'))}>{canTie ? 'run' : 'Run'} your own cases</a>;
  return canTie ? <>Use one of your benchmarks, or {link}</> : link;
}

function ContestCells({ job, advice }: { job: DecidedJob; advice: Advice }): ReactNode {
  const isPriced = advice.contenders.some(job.hasPrice);
  const { contest, leader, contenders, cheapest, status } = advice;
  const lead = capitalized(leadInWords(advice, MOST_NAMED));
  const unpriced = contenders.filter((model) => !job.costOf(model)).length;
  const lacksTokens = job.load.input === undefined || job.load.output === undefined;
  return (
    <>
      <td data-label="Highest score">
        <p>
          <ModelName model={leader} /> <span className="soft">{scoreIn(contest, leader)}</span>
        </p>
        <div className="detail">
          {contenders.length > MOST_NAMED + 1 ? (
            <Popover trigger={lead} triggerClass="term">
              <span>
                The contenders, highest score first: <NameList subjects={contenders} />
              </span>
            </Popover>
          ) : (
            lead
          )}
        </div>
        <CostLine cost={job.costOf(leader)} />
      </td>
      <td data-label="Cheapest contender">
        {cheapest?.gap ? (
          <>
            <p>
              <ModelName model={cheapest.model} /> <span className="soft">{scoreIn(contest, cheapest.model)}</span>
            </p>
            <p className="detail">{capitalized(gapInWords(cheapest.gap))}</p>
            <CostLine cost={job.costOf(cheapest.model)} />
          </>
        ) : (
          <p className="soft">
            {cheapest && 'The same model'}
            {status === 'pending' && 'Checking…'}
            {status === 'failed' && 'Could not be checked'}
            {!cheapest &&
              typeof status !== 'string' &&
              `Unknown until you give ${listed([lacksTokens ? 'its tokens' : [], isPriced ? [] : 'prices'].flat())}`}
          </p>
        )}
        {cheapest && unpriced > 0 && (
          <p className="detail">{counted(unpriced, 'contender has', 'contenders have')} no known price</p>
        )}
      </td>
    </>
  );
}

function CostLine({ cost }: { cost: Cost | undefined }): ReactNode {
  if (!cost) return <p className="detail">Cost unknown</p>;
  const request = `${formatPrice(cost.request)} a request`;
  if (cost.month === undefined) return <p className="detail">{cost.isFloor ? `At least ${request}` : request}</p>;
  return (
    <p className="detail">
      <strong>{capitalized(monthInWords(cost))} a month</strong>, {request}
    </p>
  );
}
