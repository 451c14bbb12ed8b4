import type { ReactNode } from 'react';
import { figureColumn, nameColumn } from '../../components/figure/columns.tsx';
import { TableSection } from '../../components/figure/Figure.tsx';
import { type ScoreChange, scoreChangesOf } from '../../domain/ranking/release-change.ts';
import type { Selection } from '../../domain/ranking/selection.ts';
import { type Model, shortName } from '../../domain/release/release.ts';
import { sourceLine } from '../../text/denominator.ts';
import { decimalsOf, formatSigned } from '../../text/format.ts';
import type { TableColumn } from '../../ui/table/table.ts';
import type { ReleasePair } from './use-pair.ts';

/** Three of these and a name fit a phone. */
const FIGURE_WIDTH = 62;

function columnsFor(decimals: number): TableColumn<ScoreChange>[] {
  return [
    nameColumn<ScoreChange>('Benchmark', ({ benchmark: { name, lowerIsBetter } }) =>
      lowerIsBetter ? `${name} (lower is better)` : name,
    ),
    figureColumn<ScoreChange>('Before', ({ before }) => before, decimals, { size: FIGURE_WIDTH }),
    figureColumn<ScoreChange>('After', ({ after }) => after, decimals, { size: FIGURE_WIDTH }),
    figureColumn<ScoreChange>(
      'Change',
      ({ before, after }) => (before === undefined || after === undefined ? undefined : after - before),
      (change) => formatSigned(change, decimals),
      { size: FIGURE_WIDTH, meta: { className: 'strong', decimals } },
    ),
  ];
}

interface ScoreChangesProps {
  model: Model;
  pair: ReleasePair;
  selection: Selection;
}

/** A win rate hides a change that every model shares, so the scores that changed are shown too. */
export function ScoreChanges({ model, pair: { earlier, later }, selection }: ScoreChangesProps): ReactNode {
  const rows = scoreChangesOf(model, earlier, selection);
  if (rows.length === 0) return null;
  const decimals = rows.reduce((most, { benchmark }) => Math.max(most, decimalsOf(benchmark)), 0);
  return (
    <TableSection
      title={`${shortName(model)}’s scores that changed`}
      provenance={{ denominator: `From ${earlier.name} to ${later.name}`, source: sourceLine(earlier, later) }}
      table={{ rows, columns: columnsFor(decimals) }}
      note="In each benchmark’s own units. These changes are not tested: other cases, prompts or judges also move a score."
    />
  );
}
