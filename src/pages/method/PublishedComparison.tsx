import { type ReactNode, useMemo } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { figureColumn, modelColumn } from '../../components/figure/columns.tsx';
import { TableSection } from '../../components/figure/Figure.tsx';
import { DEFAULT_CRITERIA } from '../../domain/ranking/criteria.ts';
import { agrees } from '../../domain/ranking/published.ts';
import { type Selection, select } from '../../domain/ranking/selection.ts';
import { spreadOf } from '../../domain/ranking/spread.ts';
import { rankModels } from '../../domain/ranking/standings.ts';
import type { Model, PublishedFigures, PublishedTable } from '../../domain/release/release.ts';
import { denominator } from '../../text/denominator.ts';
import type { TableColumn } from '../../ui/table/table.ts';

const FIGURES = { winRate: 'Win rate', winSd: 'Win SD', macroAverage: 'Macro-average', macroSd: 'SD' };
type FigureKey = keyof PublishedFigures;

interface Row {
  model: Model;
  printed: PublishedFigures;
  ours: PublishedFigures;
}

/** The fullest published table beside our figures, on the whole release as its authors ranked it. */
export function PublishedComparison(): ReactNode {
  const { release } = useExplorer();
  const [table] = release.published.toSorted((a, b) => figuresIn(b).length - figuresIn(a).length);
  const selection = useMemo(() => {
    const [models, benchmarks] = [release.models, release.benchmarks].map((all) =>
      all.flatMap(({ id, importedFrom }) => (importedFrom === undefined ? id : [])),
    );
    return select(release, { ...DEFAULT_CRITERIA, models, benchmarks });
  }, [release]);
  const rows = useMemo(() => table && rowsOf(table, selection), [table, selection]);
  if (!table || !rows) return null;

  const keys = figuresIn(table);
  const matches = rows.flatMap(({ printed, ours }) =>
    keys.flatMap((key) => (printed[key] === undefined ? [] : agrees(ours[key], printed[key], table.decimals))),
  );
  const agreeing = matches.filter(Boolean).length;
  const columns = keys.flatMap((key): TableColumn<Row>[] => [
    figureColumn(`${FIGURES[key]}, published`, ({ printed }) => printed[key], table.decimals, {
      meta: { className: 'soft' },
    }),
    figureColumn(`${FIGURES[key]}, ours`, ({ ours }) => ours[key], Math.max(3, table.decimals), {
      meta: { className: 'group-end' },
    }),
  ]);
  return (
    <TableSection
      title={`${table.name} as published, beside our recomputation`}
      subtitle={`${agreeing === matches.length ? 'All' : `${agreeing} of`} ${matches.length} figures agree at the ${table.decimals} decimals printed. This is the whole release, whatever your filters.`}
      provenance={{ denominator: denominator(release, selection) }}
      table={{ rows, columns: [modelColumn<Row>(), ...columns] }}
      note={agreeing < matches.length && table.note}
      noteSource={table.source}
    />
  );
}

function figuresIn({ rows }: PublishedTable): FigureKey[] {
  return (Object.keys(FIGURES) as FigureKey[]).filter((key) => rows.some((row) => row[key] !== undefined));
}

function rowsOf(table: PublishedTable, selection: Selection): Row[] {
  const spread = figuresIn(table).some((key) => key.endsWith('Sd')) ? spreadOf(selection) : undefined;
  return rankModels(selection, DEFAULT_CRITERIA).flatMap((standing) => {
    const printed = table.rows.find(({ model }) => model === standing.model.id);
    return printed ? { model: standing.model, printed, ours: { ...standing, ...spread?.get(standing.model.id) } } : [];
  });
}
