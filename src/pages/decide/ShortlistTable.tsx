import { type ReactNode, useMemo } from 'react';
import { useStability } from '../../components/context/analysis.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import {
  figureColumn,
  modelColumn,
  modelIdOf,
  stabilityColumns,
  textColumn,
} from '../../components/figure/columns.tsx';
import { TableSection } from '../../components/figure/Figure.tsx';
import type { Candidate, Limits, Shortlist } from '../../domain/decision/shortlist.ts';
import { placingsOf } from '../../domain/ranking/placing.ts';
import { figureOf } from '../../domain/ranking/standings.ts';
import { MEASURE_NAMES } from '../../text/choices.ts';
import { formatDollars, formatScore, ordinal } from '../../text/format.ts';
import type { TableColumn } from '../../ui/table/table.ts';

interface ShortlistTableProps {
  shortlist: Shortlist;
  limits: Limits;
  subtitle: string;
  /** Travels with an export. */
  verdict: string | undefined;
}

export function ShortlistTable({ shortlist, limits, subtitle, verdict }: ShortlistTableProps): ReactNode {
  const { release, criteria, selection } = useExplorer();
  const stability = useStability();
  const rows = useMemo(
    () =>
      shortlist.listed.map((candidate) => ({ ...candidate, weakest: placingsOf(candidate.model, selection).at(-1) })),
    [shortlist, selection],
  );
  type Row = Candidate & Pick<(typeof rows)[number], 'weakest'>;
  const isSingle = selection.benchmarks.length === 1;
  const columns: TableColumn<Row>[] = [
    figureColumn('Rank', ({ rank }) => rank, 0, { meta: { className: 'rank' } }),
    modelColumn(selection.benchmarks.length),
    figureColumn(MEASURE_NAMES[criteria.rank], (row) => figureOf(row, criteria.rank), 3, {
      meta: { className: 'strong' },
    }),
    // One benchmark cannot be redrawn, and is nobody's weakest.
    ...(isSingle ? [] : stabilityColumns<Row>(stability)),
    textColumn(
      isSingle ? 'Score' : 'Weakest benchmark',
      ({ weakest }) =>
        weakest &&
        `${weakest.benchmark.name} (${formatScore(weakest.benchmark, weakest.score)}, ${ordinal(weakest.place)} of ${weakest.of})`,
      { meta: { className: 'one-line' } },
    ),
  ];
  if (release.costStudy) {
    const label = `Cost of one run${limits.withJuryCost ? ', with jury' : ''}, US$`;
    columns.push(
      figureColumn<Row>(
        label,
        ({ cost }) => cost,
        (cost) => (cost === undefined ? 'Unknown' : formatDollars(cost)),
        { meta: { className: 'one-line' } },
      ),
    );
  }
  if (rows.some(({ isWithin }) => !isWithin))
    columns.splice(
      2,
      0,
      textColumn('Within your limits', ({ isWithin }) => (isWithin ? 'Yes' : 'Not known')),
    );
  return (
    <TableSection
      provenance={{ verdict }}
      title="Shortlist"
      subtitle={subtitle}
      table={{ rows, columns, idOf: modelIdOf }}
      note={stability.failure && 'The ranges of ranks could not be computed.'}
    />
  );
}
