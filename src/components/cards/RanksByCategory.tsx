import { type ReactNode, useMemo } from 'react';
import type { Selection } from '../../domain/ranking/selection.ts';
import { byModelId, rankByCategory, rankModels, type Standing } from '../../domain/ranking/standings.ts';
import type { Model } from '../../domain/release/release.ts';
import { NO_FIGURE, ordinal } from '../../text/format.ts';
import type { TableColumn } from '../../ui/table/table.ts';
import { useExplorer } from '../context/explorer.tsx';
import { figureColumn, nameColumn } from '../figure/columns.tsx';
import { TableSection } from '../figure/Figure.tsx';

interface Row {
  name: string;
  selection: Selection;
  standing: Standing | undefined;
  /** How many models have a rank. The rest of the pool was not beaten, only not scored enough. */
  ranked: number;
}

function placeIn(standings: Map<string, Standing>, model: Model): Pick<Row, 'standing' | 'ranked'> {
  return { standing: standings.get(model.id), ranked: [...standings.values()].filter(({ rank }) => rank).length };
}

const COLUMNS: TableColumn<Row>[] = [
  nameColumn('Category', ({ name }) => name),
  figureColumn('Rank', ({ standing }) => standing?.rank, 0, {
    cell: ({ row }) => {
      const { standing, ranked } = row.original;
      return standing?.rank ? `${ordinal(standing.rank)} of ${ranked}` : NO_FIGURE;
    },
  }),
  figureColumn('Win rate', ({ standing }) => standing?.winRate),
  figureColumn('Macro-average', ({ standing }) => standing?.macroAverage),
  figureColumn('Benchmarks', ({ standing }) => standing?.scored, 0, {
    cell: ({ row, getValue }) => `${getValue() ?? 0} of ${row.original.selection.benchmarks.length}`,
  }),
];

interface RanksByCategoryProps {
  model: Model;
  selection: Selection;
  subtitle: string;
}

export function RanksByCategory({ model, selection, subtitle }: RanksByCategoryProps): ReactNode {
  const { release, criteria } = useExplorer();
  const rows = useMemo(() => {
    const parts = rankByCategory(release, selection, criteria).map(({ category, standings, ...part }) => ({
      ...part,
      name: category.name,
      ...placeIn(standings, model),
    }));
    const whole = { name: 'All selected', selection, ...placeIn(byModelId(rankModels(selection, criteria)), model) };
    return [whole, ...(parts.length > 1 ? parts : [])];
  }, [release, selection, criteria, model]);
  if (selection.benchmarks.length === 0) return null;
  return <TableSection title="Rank by category" subtitle={subtitle} table={{ rows, columns: COLUMNS }} />;
}
