import type { ReactNode } from 'react';
import { InRelease } from '../../components/context/elsewhere.tsx';
import { ModelName } from '../../components/names/names.tsx';
import type { Model } from '../../domain/release/release.ts';
import { costHeading } from '../../text/decision-figures.ts';
import type { JobReport } from '../../text/decision-report.ts';
import { NO_FIGURE } from '../../text/format.ts';
import { NAMES_ONLY } from './JobChart.tsx';
import { Table } from './Table.tsx';

/** The models that the advice names, each with its score, its uncertainty and its cost. */
export function Candidates({ job }: { job: JobReport }): ReactNode {
  const { name, rows, scoreHeading, costing, deciding: contest } = job;
  // A model that is not in this evidence has neither a marker nor a card there.
  const named = (model: Model): Model =>
    contest?.release.models[model.row] === model
      ? model
      : { ...model, row: -1, id: model.registered ? `models:${model.registered}` : model.id };
  const table = (
    <Table
      label={`Candidates: ${name}`}
      columns={['Model', ...(scoreHeading ? [scoreHeading] : []), costHeading(costing)]}
      rows={rows.map(({ model, role, score = NO_FIGURE, interval, standing, cost }) => [
        <>
          <ModelName model={named(model)} showsWeights />{' '}
          {role && <span className={role === 'Advised' ? 'tag own' : 'tag'}>{role}</span>}
          <div className="note">{standing}</div>
        </>,
        ...(scoreHeading
          ? [
              <>
                {score} <div className="note one-line">{interval}</div>
              </>,
            ]
          : []),
        cost,
      ])}
    />
  );
  return contest ? (
    <InRelease release={contest.release} criteria={NAMES_ONLY}>
      {table}
    </InRelease>
  ) : (
    table
  );
}
