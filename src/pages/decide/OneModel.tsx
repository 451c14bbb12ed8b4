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
import { Table } from './Table.tsx';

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
      <Table
        label="One model for all"
        columns={[
          `Job${model ? `, and how ${plainName(model)} does on it` : ''}`,
          'How much it counts',
          ...(hasTotal ? ['Cost a month'] : []),
        ]}
        rows={tested.map(({ id, name, share, advice, costing }) => [
          <>
            {name} <div className="note">{model && standingOf(advice, model, assumptions.margin)}</div>
          </>,
          <NumberField
            key={id}
            label={`Weight: ${name}`}
            caption=""
            unit={formatShare(share)}
            placeholder="1"
            value={view.importance.get(id)}
            range={[0, HEAVIEST]}
            onChange={(weight) => update({ importance: withEntry(view.importance, id, weight) }, `weight of ${id}`)}
          />,
          ...(hasTotal ? [capitalized(costInWords(costing.costOf(model)) ?? '')] : []),
        ])}
      />
    </Section>
  );
}
