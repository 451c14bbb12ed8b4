import type { ReactNode } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { Section } from '../../components/page/Page.tsx';
import { withEntry } from '../../domain/collections.ts';
import { costInWords, standingOf } from '../../text/decision-figures.ts';
import type { Report } from '../../text/decision-report.ts';
import { capitalized, formatShare } from '../../text/format.ts';
import { plainName } from '../../text/model-names.ts';
import { NumberField } from '../../ui/fields.tsx';
import { compareLink } from './links.ts';

const TITLE = 'If one model does them all';

/** Well inside what a link can carry. */
const HEAVIEST = 1e6;

/** The blend, and what it would otherwise hide. */
export function OneModel({ report }: { report: Report }): ReactNode {
  const { view } = useExplorer();
  const update = useUpdate();
  const { overall, oneModel, assumptions, monthlyCost } = report;
  const tested = report.jobs.filter(({ deciding }) => deciding);
  if (tested.length < 2) return null;
  if (new Set(tested.map(({ advice }) => advice.contest?.release)).size > 1) {
    return (
      <Section title={TITLE}>
        <p className="prose">
          These jobs rest on different sets of results, whose scores are never combined. To weigh them together, pick
          the same evidence for each under “Other evidence”, or bring in your own results on all of them.
        </p>
      </Section>
    );
  }
  const model = overall?.model;
  const comparison = overall && compareLink(view, overall);
  const hasTotal = model && monthlyCost(model);
  return (
    <Section title={TITLE}>
      {oneModel ? (
        <p className="reason">
          <strong>{oneModel.headline}.</strong> {oneModel.reason} {oneModel.upshot}{' '}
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
      <table className="decide-table reason" aria-label="One model for all">
        <thead>
          <tr>
            <th scope="col">Job{model && `, and how ${plainName(model)} does on it`}</th>
            <th scope="col">How much it counts</th>
            {hasTotal && <th scope="col">Cost a month</th>}
          </tr>
        </thead>
        <tbody>
          {tested.map(({ id, name, share, advice, costing }) => (
            <tr key={id}>
              <th scope="row">
                {name} <span className="detail">{model && standingOf(advice, model, assumptions.margin)}</span>
              </th>
              <td>
                <NumberField
                  label={`Weight: ${name}`}
                  caption=""
                  unit={formatShare(share)}
                  placeholder="1"
                  value={view.importance.get(id)}
                  range={[0, HEAVIEST]}
                  onChange={(weight) =>
                    update({ importance: withEntry(view.importance, id, weight) }, `weight of ${id}`)
                  }
                />
              </td>
              {hasTotal && <td>{capitalized(costInWords(costing.costOf(model)) ?? '')}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
