import type { ComponentProps, ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { figureColumn, modelColumn } from '../../components/figure/columns.tsx';
import { Figure } from '../../components/figure/Figure.tsx';
import { featured } from '../../components/figure/featured.ts';
import { ModelName } from '../../components/names/names.tsx';
import { byModelId, type Standing } from '../../domain/ranking/standings.ts';
import { counted, sentences } from '../../text/format.ts';
import { RankChart } from '../../ui/chart/RankChart.tsx';

interface Ranking {
  group: string;
  name: string;
  standings: Standing[];
  /** Shown when it differs from the first ranking's. */
  benchmarkCount?: number;
  /** The view that shows it. */
  href?: string;
}

interface RankingsFigureProps
  extends Pick<ComponentProps<typeof Figure>, 'title' | 'subtitle' | 'note' | 'isRanking' | 'provenance'> {
  /** The first sets the order of the models. */
  rankings: [Ranking, ...Ranking[]];
}

const LEADERS_SHOWN = 12;
const MOST_LINES = 20;

/** Several rankings of one pool, side by side. Any model that comes first in one of them is drawn. */
export function RankingsFigure({ rankings, note, ...figure }: RankingsFigureProps): ReactNode {
  const [{ standings: all, benchmarkCount: usualCount }] = rankings;
  const shown = featured(all, useExplorer().view.compare, LEADERS_SHOWN);
  const columns = rankings.map(({ group, name, standings, benchmarkCount, href }) => {
    const byId = byModelId(standings);
    const id = [group, name].filter(Boolean).join(': ');
    const heading = (
      <>
        {href ? (
          <a href={href} aria-label={id}>
            {name}
          </a>
        ) : (
          <span>{name}</span>
        )}
        {benchmarkCount !== usualCount && <small className="soft">{counted(benchmarkCount ?? 0, 'benchmark')}</small>}
      </>
    );
    return { id, group, heading, rankOf: (model: string) => byId.get(model)?.rank };
  });
  const ranks = columns.map(({ id, rankOf }) => figureColumn<Standing>(id, ({ model }) => rankOf(model.id), 0));
  const alsoFirst = all.filter(({ model }) => columns.some(({ rankOf }) => rankOf(model.id) === 1));
  const drawn = [...new Set([...shown, ...alsoFirst])].slice(0, Math.max(MOST_LINES, shown.length));
  const lines = drawn.map(({ model }) => ({ id: model.id, series: model.row, label: <ModelName model={model} /> }));
  return (
    <Figure
      {...figure}
      isWide
      note={sentences(
        'Numbers are ranks, and first place is filled.',
        drawn.length < all.length && 'Height gives the order among the models drawn.',
        note,
      )}
      hint={`Point at a model to follow its line.${rankings[0].href ? ' Each column’s heading opens that ranking.' : ''}`}
      table={{ rows: all, columns: [modelColumn<Standing>(), ...ranks] }}
    >
      <RankChart lines={lines} columns={columns} />
    </Figure>
  );
}
