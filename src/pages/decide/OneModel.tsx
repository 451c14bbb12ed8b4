import type { ReactNode } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { Section } from '../../components/page/Page.tsx';
import { withEntry } from '../../domain/collections.ts';
import type { Decision } from '../../domain/decision/decision.ts';
import { adviceInWords, adviceReason } from '../../text/decision.ts';
import { costInWords, standingOf } from '../../text/decision-figures.ts';
import { capitalized, formatShare } from '../../text/format.ts';
import { excessHarmSentence } from '../../text/harms.ts';
import { plainName } from '../../text/model-names.ts';
import { AmountField } from './AmountField.tsx';
import { compareLink } from './links.ts';

const TITLE = 'If one model does them all';

/** Well inside what a link can carry. */
const HEAVIEST = 1e6;

/** The blend, and what it would otherwise hide. */
export function OneModel({ decision }: { decision: Decision }): ReactNode {
  const { view } = useExplorer();
  const update = useUpdate();
  const { overall, assumptions, monthlyCost } = decision;
  const tested = decision.jobs.filter(({ deciding }) => deciding);
  if (tested.length < 2) return null;
  if (new Set(tested.map(({ advice }) => advice.contest?.release)).size > 1) {
    return (
      <Section title={TITLE}>
        <p className="prose">
          These jobs rest on different sets of results, whose scores are never combined. To weigh them together, pick
          the same evidence for each under “Other evidence”, or test them all in one pilot.
        </p>
      </Section>
    );
  }
  const model = overall?.model;
  const comparison = overall && compareLink(view, overall);
  const hasTotal = model && monthlyCost(model);
  return (
    <Section title={TITLE}>
      {overall ? (
        <p className="reason">
          <strong>{adviceInWords(overall, decision)}.</strong>{' '}
          {adviceReason(overall, decision, { costOf: monthlyCost, period: 'a month' })}{' '}
          {overall.harms.map((harm) => `${excessHarmSentence(harm)} `)}
          {comparison && <a href={comparison}>Compare them on all the jobs</a>}
        </p>
      ) : (
        <p>
          {tested.some(({ share }) => share > 0)
            ? 'No model that you may use was tested on every job'
            : 'Every weight is 0'}
          , so decide job by job.
        </p>
      )}
      <table className="decide-table blend" aria-label="One model for all">
        <thead>
          <tr>
            <th scope="col">Job{model && `, and how ${plainName(model)} does on it`}</th>
            <th scope="col">Weight and share</th>
            {hasTotal && <th scope="col">Cost a month</th>}
          </tr>
        </thead>
        <tbody>
          {tested.map(({ id, job, share, advice, costing }) => (
            <tr key={id}>
              <th scope="row">
                {job?.name} <span className="detail">{model && standingOf(advice, model, assumptions.margin)}</span>
              </th>
              <td>
                <div className="cluster volume">
                  <AmountField
                    label={`Weight: ${job?.name}`}
                    placeholder="1"
                    value={view.importance.get(id)}
                    most={HEAVIEST}
                    onChange={(weight) =>
                      update({ importance: withEntry(view.importance, id, weight) }, `weight of ${id}`)
                    }
                  />
                  {formatShare(share)}
                </div>
              </td>
              {hasTotal && <td>{capitalized(costInWords(costing.costOf(model)) ?? '')}</td>}
            </tr>
          ))}
        </tbody>
        {hasTotal && (
          <tfoot>
            <tr>
              <th scope="row" colSpan={2}>
                Total
              </th>
              <td>{capitalized(costInWords(monthlyCost(model)) ?? '')}</td>
            </tr>
          </tfoot>
        )}
      </table>
    </Section>
  );
}
