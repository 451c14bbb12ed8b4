import type { ReactNode } from 'react';
import { InRelease } from '../../components/context/elsewhere.tsx';
import { ModelName } from '../../components/names/names.tsx';
import type { Model } from '../../domain/release/release.ts';
import { costHeading } from '../../text/decision-figures.ts';
import type { JobReport } from '../../text/decision-report.ts';
import { NO_FIGURE } from '../../text/format.ts';
import { NAMES_ONLY } from './JobChart.tsx';

/** The models that the advice names, each with its score, its uncertainty and its cost. */
export function Candidates({ job }: { job: JobReport }): ReactNode {
  const { name, rows, scoreHeading, costing, deciding: contest } = job;
  // A model that is not in this evidence has neither a marker nor a card there.
  const named = (model: Model): Model =>
    contest?.release.models[model.row] === model
      ? model
      : { ...model, row: -1, id: model.registered ? `models:${model.registered}` : model.id };
  const table = (
    <table className="decide-table" aria-label={`Candidates: ${name}`}>
      <thead>
        <tr>
          <th scope="col">Model</th>
          {scoreHeading && (
            <th scope="col">
              {scoreHeading[0]}{' '}
              <span className="detail">
                {scoreHeading[1]}
                {rows.some(({ interval }) => interval) && '; 95% interval'}
              </span>
            </th>
          )}
          <th scope="col">{costHeading(costing)}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ model, role, score, interval, standing, cost }) => (
          <tr key={`${model.row} ${model.id}`} className={role === 'Advised' ? 'advised' : undefined}>
            <th scope="row">
              <ModelName model={named(model)} showsWeights /> {role && <span className="tag">{role}</span>}
              <span className="detail">{standing}</span>
            </th>
            {scoreHeading && (
              <td>
                {score ?? NO_FIGURE} <span className="detail one-line">{interval}</span>
              </td>
            )}
            <td>{costing.costOf(model) ? cost : <span className="detail">{cost}</span>}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
  return contest ? (
    <InRelease release={contest.release} criteria={NAMES_ONLY}>
      {table}
    </InRelease>
  ) : (
    table
  );
}
