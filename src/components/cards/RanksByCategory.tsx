import { type ReactNode, useMemo } from 'react';
import type { Selection } from '../../domain/ranking/selection.ts';
import { byModelId, type Method, rankByCategory, rankModels, type Standing } from '../../domain/ranking/standings.ts';
import type { Model } from '../../domain/release/release.ts';
import { NO_FIGURE, ordinal } from '../../text/format.ts';
import type { TableColumn, TableContent } from '../../ui/table/table.ts';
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

function rowOf(name: string, selection: Selection, method: Method, model: Model): Row {
  return { name, selection, ...placeIn(byModelId(rankModels(selection, method)), model) };
}

function placeIn(standings: Map<string, Standing>, model: Model): Pick<Row, 'standing' | 'ranked'> {
  return { standing: standings.get(model.id), ranked: [...standings.values()].filter(({ rank }) => rank).length };
}

function tableOf(rows: Row[]): TableContent<Row> {
  const columns: TableColumn<Row>[] = [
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
  return { rows, columns, idOf: ({ name }) => name };
}

export function RanksByCategory({
  model,
  selection,
  subtitle,
}: {
  model: Model;
  selection: Selection;
  subtitle: string;
}): ReactNode {
  const { release, criteria } = useExplorer();
  const rows = useMemo(() => {
    const parts = rankByCategory(release, selection, criteria).map(({ category, standings, ...part }) => ({
      ...part,
      name: category.name,
      ...placeIn(standings, model),
    }));
    return [rowOf('All selected', selection, criteria, model), ...(parts.length > 1 ? parts : [])];
  }, [release, selection, criteria, model]);
  return (
    selection.benchmarks.length > 0 && (
      <TableSection title="Rank by category" subtitle={subtitle} table={tableOf(rows)} />
    )
  );
}
