import type { ReactNode } from 'react';
import { figureColumn, modelColumn } from '../../components/figure/columns.tsx';
import { Figure } from '../../components/figure/Figure.tsx';
import { ModelName } from '../../components/names/names.tsx';
import { byModelId, type Standing } from '../../domain/ranking/standings.ts';
import type { Provenance } from '../../export/sheet.ts';
import { counted } from '../../text/format.ts';
import { RankChart } from '../../ui/chart/RankChart.tsx';

export interface Ranking {
  group: string;
  name: string;
  standings: Standing[];
  /** Shown when it differs from the first ranking's. */
  benchmarkCount?: number;
  /** The view that shows it. */
  href?: string;
}

interface RankingsFigureProps {
  title: string;
  subtitle: string;
  note: string;
  isRanking?: boolean;
  provenance?: Partial<Provenance>;
  rankings: Ranking[];
  /** Every model, for the table. */
  all: Standing[];
  /** The models to draw. Any that comes first somewhere is drawn too. */
  shown: Standing[];
}

const MOST_LINES = 20;

/** Several rankings of one pool, side by side. */
export function RankingsFigure({ rankings, all, shown, ...figure }: RankingsFigureProps): ReactNode {
  const columns = rankings.map(({ group, name, standings, benchmarkCount, href }) => {
    const byId = byModelId(standings);
    const label = [group, name].filter(Boolean).join(': ');
    return {
      id: label,
      group,
      rankOf: (id: string) => byId.get(id)?.rank,
      heading: (
        <>
          {href ? (
            <a href={href} aria-label={label}>
              {name}
            </a>
          ) : (
            <span>{name}</span>
          )}
          {benchmarkCount !== undefined && benchmarkCount !== rankings[0]?.benchmarkCount && (
            <small className="soft">{counted(benchmarkCount, 'benchmark')}</small>
          )}
        </>
      ),
    };
  });
  const ranks = columns.map(({ id, rankOf }) => figureColumn<Standing>(id, ({ model }) => rankOf(model.id), 0));
  const alsoFirst = all.filter(({ model }) => columns.some(({ rankOf }) => rankOf(model.id) === 1));
  const drawn = [...new Set([...shown, ...alsoFirst])].slice(0, Math.max(MOST_LINES, shown.length));
  const lines = drawn.map(({ model }) => ({ id: model.id, series: model.row, label: <ModelName model={model} /> }));
  return (
    <Figure
      {...figure}
      isWide
      hint={`Point at a model to follow its line.${rankings.some(({ href }) => href) ? ' Each column’s heading opens that view.' : ''}`}
      table={{ rows: all, columns: [modelColumn<Standing>(), ...ranks] }}
    >
      <RankChart lines={lines} columns={columns} />
    </Figure>
  );
}
