import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { type Benchmark, shortName } from '../../domain/release/release.ts';
import { caseNumber } from '../../import/anonymous.ts';
import type { Answer } from '../../import/observations.ts';
import { counted, formatCount } from '../../text/format.ts';
import { matches, SearchField, Segmented, Select } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Item } from './Item.tsx';
import { type ItemRow, itemRows, type Outcome, type Side } from './item-rows.ts';
import { TextSource } from './TextSource.tsx';
import { useAnswers } from './use-answers.ts';
import './answers.css';

const PAGE_SIZE = 20;

interface Filter {
  outcome: Outcome | 'all';
  subgroup: string;
  query: string;
}
const NO_FILTER: Filter = { outcome: 'all', subgroup: '', query: '' };

interface AnswersDialogProps {
  benchmark: Benchmark;
  sides: readonly Side[];
  onClose: () => void;
}

/** The items behind a score or a difference: their scores at once, and their text on request. */
export function AnswersDialog({ benchmark, sides: given, onClose }: AnswersDialogProps): ReactNode {
  // The page behind cannot change while this is open, but it may be drawn again.
  const [{ sides, rows, changed }] = useState(() => ({ sides: given, ...itemRows(benchmark, given) }));
  const text = useAnswers(sides.map(({ itemScores }) => itemScores.run));
  const [filter, setFilter] = useState(NO_FILTER);
  const [wantedPage, setPage] = useState(0);
  const change = (part: Partial<Filter>): void => {
    setFilter({ ...filter, ...part });
    setPage(0);
  };

  const { found } = text;
  const query = useDeferredValue(filter.query);
  const subgroups = useMemo(() => [...new Set(rows.flatMap(({ subgroup }) => subgroup || []))].sort(), [rows]);
  const matching = useMemo(() => {
    const within = rows.filter(({ subgroup }) => !filter.subgroup || subgroup === filter.subgroup);
    return query ? within.filter((row) => matches(searchText(row, found), query)) : within;
  }, [rows, filter.subgroup, query, found]);
  const withOutcome = (outcome: Filter['outcome']): readonly ItemRow[] =>
    outcome === 'all' ? matching : matching.filter((row) => row.outcome === outcome);
  const option = (name: string, outcome: Filter['outcome']): string =>
    `${name} ${formatCount(withOutcome(outcome).length)}`;

  const outcomes = {
    all: option('All', 'all'),
    lost: option('Lost', 'lost'),
    won: option('Won', 'won'),
    same: option('Same', 'same'),
  };

  const listed = withOutcome(filter.outcome);
  const lastPage = Math.max(0, Math.ceil(listed.length / PAGE_SIZE) - 1);
  const page = Math.min(wantedPage, lastPage);
  const shown = listed.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const turn = (label: string, to: number): ReactNode => (
    <button type="button" className="button" disabled={to < 0 || to > lastPage} onClick={() => setPage(to)}>
      {label}
    </button>
  );

  return (
    <Dialog title={`Answers on ${benchmark.name}`} contentKey={String(page)} onClose={onClose}>
      <div className="answers stack">
        <Summary {...{ benchmark, sides, rows, changed }} />
        {rows.length > 0 && (
          <>
            <TextSource {...{ sides, text }} />
            <div className="cluster">
              {sides.length > 1 && (
                <Segmented
                  label="Outcome"
                  options={outcomes}
                  value={filter.outcome}
                  onChange={(outcome) => change({ outcome })}
                />
              )}
              {subgroups.length > 1 && (
                <Select
                  label="Subgroup"
                  labelPlace="hidden"
                  options={['', ...subgroups].map((id) => ({ id, name: id || 'Every subgroup' }))}
                  value={filter.subgroup}
                  onChange={(subgroup) => change({ subgroup })}
                />
              )}
              <SearchField
                label={found.some(Boolean) ? 'Search the text' : 'Search item ids'}
                value={filter.query}
                onChange={(query) => change({ query })}
              />
            </div>
            <ol className={found.some(Boolean) ? 'ruled-list' : 'ruled-list answers-brief'} aria-label="Items">
              {shown.map((row) => (
                <Item
                  key={row.id}
                  {...{ row, sides }}
                  answers={sides.map((_, at) => found[at]?.[row.positions[at] as number])}
                />
              ))}
            </ol>
            <div className="cluster answers-pager">
              <p className="note" role="status">
                {shown.length > 0
                  ? `${formatCount(page * PAGE_SIZE + 1)} to ${formatCount(page * PAGE_SIZE + shown.length)} of ${counted(listed.length, 'item')}`
                  : 'No item matches.'}
              </p>
              {shown.length === 0 && (
                <button type="button" className="button" onClick={() => change(NO_FILTER)}>
                  Show every item
                </button>
              )}
              {lastPage > 0 && turn('Previous', page - 1)}
              {lastPage > 0 && turn('Next', page + 1)}
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}

function Summary(props: { benchmark: Benchmark; sides: readonly Side[]; rows: ItemRow[]; changed: number }): ReactNode {
  const { benchmark, sides, rows, changed } = props;
  const [baseline, candidate] = sides.map(({ model }) => shortName(model));
  const count = (outcome: Outcome): string => {
    const { length } = rows.filter((row) => row.outcome === outcome);
    return length > 0 ? formatCount(length) : 'none';
  };
  const unshared = sides.reduce((sum, { itemScores }) => sum + itemScores.scores.length - rows.length - changed, 0);
  const leftOut = [
    changed > 0 && `${counted(changed, 'item')} whose content differs between the runs`,
    unshared > 0 && `${counted(unshared, 'item')} that only one of them was scored on`,
  ].filter(Boolean);
  const items = counted(rows.length, 'item');
  const compared = `${candidate} did worse than ${baseline} on ${count('lost')} of ${items}, and better on ${count('won')}.`;
  return (
    <div>
      <p className="answers-lead">
        {!candidate && `${baseline} was scored on ${items}. Its worst come first.`}
        {candidate && (rows.length > 0 ? compared : `${candidate} and ${baseline} have no item in common.`)}
      </p>
      <p className="note">
        {benchmark.lowerIsBetter && 'Lower scores are better. '}
        {leftOut.length > 0 && `Left out: ${leftOut.join(', and ')}.`}
      </p>
    </div>
  );
}

function searchText({ id, positions, subgroup }: ItemRow, found: readonly (readonly Answer[] | undefined)[]): string {
  const texts = found.flatMap((answers, side) => {
    const { id: written, prompt, answer, reference, reasons = [] } = answers?.[positions[side] as number] ?? {};
    return [written, prompt, answer, reference, ...reasons.map(({ text }) => text)];
  });
  return [caseNumber(id), subgroup, ...texts].join('\n');
}
