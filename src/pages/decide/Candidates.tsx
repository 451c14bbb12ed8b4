import type { ReactNode } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { ModelName } from '../../components/names/names.tsx';
import { isOwnRate } from '../../domain/decision/cost.ts';
import type { DecidedJob, Decision } from '../../domain/decision/decision.ts';
import { distinct } from '../../domain/decision/limits.ts';
import { modelsOf } from '../../domain/ranking/standings.ts';
import type { Model } from '../../domain/release/release.ts';
import {
  candidateRows,
  costBasisSentence,
  costHeading,
  FLOOR_NOTE,
  scoreHeading,
} from '../../text/decision-figures.ts';
import { listed, NO_FIGURE } from '../../text/format.ts';
import { plainName } from '../../text/model-names.ts';
import { LARGEST_COUNT } from '../../view/parameters.ts';
import { AmountField } from './AmountField.tsx';
import { InContest } from './JobChart.tsx';

interface CandidatesProps {
  job: DecidedJob;
  decision: Decision;
  onEdit: () => void;
}

/** The models that the advice names, each with its score, its uncertainty and its cost. */
export function Candidates({ job, decision, onEdit }: CandidatesProps): ReactNode {
  const { view } = useExplorer();
  const update = useUpdate();
  const { advice, costing } = job;
  const { contest } = advice;
  const rows = candidateRows(job, decision);
  if (rows.length === 0) return null;
  const [label, range] = contest ? scoreHeading(contest) : [];
  const costed = modelsOf(rows).filter(costing.costOf);
  const repriced = distinct([...costed, ...(contest?.selection.pool ?? [])]).filter((model) =>
    isOwnRate(decision.assumptions.rateOf(model)),
  );
  // A model that is not in this evidence has neither a marker nor a card there.
  const named = (model: Model): Model =>
    contest?.release.models[model.row] === model
      ? model
      : { ...model, row: -1, id: model.registered ? `models:${model.registered}` : model.id };
  const table = (
    <table className="decide-table" aria-label={`Candidates${job.job ? `: ${job.job.name}` : ''}`}>
      <thead>
        <tr>
          <th scope="col">Model</th>
          {contest && (
            <th scope="col">
              {label}{' '}
              <span className="detail">{rows.some(({ interval }) => interval) ? `${range}; 95% interval` : range}</span>
            </th>
          )}
          <th scope="col">{costHeading(costing)}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ model, role, score, interval, standing, cost }) => (
          <tr key={`${model.row} ${model.id}`} className={role === 'Advised' ? 'advised' : undefined}>
            <th scope="row">
              <ModelName model={named(model)} showsWeights /> {role && <span className="tag role">{role}</span>}
              <span className="detail">{standing}</span>
            </th>
            {contest && (
              <td>
                {score ?? NO_FIGURE} <span className="detail">{interval}</span>
              </td>
            )}
            <td className={costed.includes(model) ? undefined : 'soft'}>{cost}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
  return (
    <>
      {contest ? <InContest contest={contest}>{table}</InContest> : table}
      {job.job && (
        <div className="cluster volume">
          <span aria-hidden="true">Your requests a month</span>
          <AmountField
            label={`Requests a month: ${job.job.name}`}
            placeholder="Not given"
            value={costing.requests}
            most={LARGEST_COUNT}
            onChange={(requests) => update({ jobs: new Map(view.jobs).set(job.id, requests) }, `requests of ${job.id}`)}
          />
        </div>
      )}
      <p className="note">
        {costed.length > 0 && `${costBasisSentence(job)} `}
        {repriced.length > 0 &&
          `They use your own prices for ${listed(repriced.map(plainName))}, which a link does not carry. `}
        {costed.some((model) => costing.costOf(model)?.isFloor) && `${FLOOR_NOTE} `}
        <button type="button" className="text-button" aria-haspopup="dialog" onClick={onEdit}>
          {costed.length > 0 ? 'Change the assumptions' : 'Enter your prices'}
        </button>
      </p>
    </>
  );
}
