import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { type Benchmark, shortName } from '../../domain/release/release.ts';
import { caseNumber } from '../../import/anonymous.ts';
import type { Answer } from '../../import/observations.ts';
import { counted, formatCount } from '../../text/format.ts';
import { matches, SearchField, Segmented, Select } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Item } from './Item.tsx';
import { type ItemRow, itemRows, type Outcome, type Side } from './item-rows.ts';
import { type Found, TextSource } from './TextSource.tsx';
import './answers.css';

const SHOWN_AT_ONCE = 20;
const NO_FILTER = { outcome: 'all' as Outcome | 'all', subgroup: '', query: '', count: SHOWN_AT_ONCE };

interface AnswersDialogProps {
  benchmark: Benchmark;
  sides: readonly Side[];
  onClose: () => void;
}

/** The cases behind a score or a difference: their scores at once, and their text on request. */
export function AnswersDialog({ benchmark, sides: given, onClose }: AnswersDialogProps): ReactNode {
  // The page behind cannot change while this is open, but it may be drawn again.
  const [{ sides, rows, changed }] = useState(() => ({ sides: given, ...itemRows(benchmark, given) }));
  const [found, setFound] = useState<Found>([]);
  return (
    <Dialog title={`Answers on ${benchmark.name}`} onClose={onClose}>
      <div className="answers stack">
        <Summary {...{ benchmark, sides, rows, changed }} />
        {rows.length > 0 && <TextSource {...{ sides, found }} onFound={setFound} />}
        {rows.length > 0 && <Cases {...{ sides, rows, found }} />}
      </div>
    </Dialog>
  );
}

function Cases({ sides, rows, found }: { sides: readonly Side[]; rows: ItemRow[]; found: Found }): ReactNode {
  const [filter, setFilter] = useState(NO_FILTER);
  const change = (part: Partial<typeof filter>): void => setFilter({ ...filter, count: SHOWN_AT_ONCE, ...part });
  const query = useDeferredValue(filter.query);
  const subgroups = useMemo(() => [...new Set(rows.flatMap(({ subgroup }) => subgroup || []))].sort(), [rows]);
  const matching = useMemo(() => {
    const within = rows.filter(({ subgroup }) => !filter.subgroup || subgroup === filter.subgroup);
    const all = query ? within.filter((row) => matches(searchText(row, found), query)) : within;
    const having = (wanted: Outcome): ItemRow[] => all.filter(({ outcome }) => outcome === wanted);
    return { all, worse: having('worse'), better: having('better'), same: having('same') };
  }, [rows, filter.subgroup, query, found]);
  const size = (outcome: keyof typeof matching): string => formatCount(matching[outcome].length);
  const outcomes = {
    all: `All ${size('all')}`,
    worse: `Worse ${size('worse')}`,
    better: `Better ${size('better')}`,
    same: `Same ${size('same')}`,
  };
  const listed = matching[filter.outcome];
  const shown = listed.slice(0, filter.count);
  const hasText = found.some(Boolean);

  return (
    <>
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
          label={hasText ? 'Search the text' : 'Find a case'}
          value={filter.query}
          onChange={(query) => change({ query })}
        />
      </div>
      <ol className={hasText ? 'ruled-list' : 'ruled-list answers-brief'} aria-label="Cases">
        {shown.map((row) => (
          <Item key={row.id} {...{ row, sides }} answers={answersOf(row, found)} />
        ))}
      </ol>
      <div className="cluster">
        <p className="note" role="status">
          {listed.length > 0 ? `${formatCount(shown.length)} of ${counted(listed.length, 'case')}` : 'No case matches.'}
        </p>
        {listed.length === 0 && (
          <button type="button" className="button" onClick={() => change(NO_FILTER)}>
            Show every case
          </button>
        )}
        {shown.length < listed.length && (
          <button type="button" className="button" onClick={() => change({ count: filter.count + SHOWN_AT_ONCE })}>
            Show more
          </button>
        )}
      </div>
    </>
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
    changed > 0 && `${counted(changed, 'case')} whose content differs between the two runs`,
    unshared > 0 && `${counted(unshared, 'case')} that only one of them was scored on`,
  ].filter(Boolean);
  const items = counted(rows.length, 'case');
  const compared = `${candidate} did worse than ${baseline} on ${count('worse')} of ${items}, and better on ${count('better')}.`;
  return (
    <div>
      <p className="answers-lead">
        {!candidate && `${baseline} was scored on ${items}. Its worst come first.`}
        {candidate && (rows.length > 0 ? compared : `${candidate} and ${baseline} have no case in common.`)}
      </p>
      <p className="note">
        {benchmark.lowerIsBetter && 'Lower scores are better. '}
        {leftOut.length > 0 && `Left out: ${leftOut.join(', and ')}.`}
      </p>
    </div>
  );
}

function answersOf({ positions }: ItemRow, found: Found): Answer[] {
  return positions.map((position, side) => found[side]?.[position] ?? {});
}

function searchText(row: ItemRow, found: Found): string {
  const texts = answersOf(row, found).flatMap(({ reasons = [], ...rest }) => [
    ...Object.values(rest),
    ...reasons.map(({ text }) => text),
  ]);
  return [caseNumber(row.id), row.subgroup, ...texts].join('\n');
}
