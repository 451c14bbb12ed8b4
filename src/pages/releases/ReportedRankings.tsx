import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { figureColumn, nameColumn } from '../../components/figure/columns.tsx';
import { TableSection } from '../../components/figure/Figure.tsx';
import { SourceLink } from '../../components/names/SourceLink.tsx';
import { type Release, slug, sourceOf } from '../../domain/release/release.ts';
import type { ReportedRanking } from '../../domain/release/suite.ts';
import { counted, formatDate } from '../../text/format.ts';
import type { TableColumn } from '../../ui/table/table.ts';

type Row = ReportedRanking['rows'][number];

const COLUMNS: TableColumn<Row>[] = [
  figureColumn('Rank', ({ rank }) => rank, 0),
  nameColumn('Model', ({ model }) => model),
  // As printed: padding 0.71 to three decimals would claim a digit that nobody reported.
  figureColumn(
    'Reported win rate',
    ({ winRate }) => winRate,
    (winRate) => String(winRate).padEnd(5, '\u2007'),
  ),
];

/** The names of both end in the version. */
function isFetchedAs({ name }: ReportedRanking, release: Release): boolean {
  return release.fetched !== undefined && release.name.split(' ').at(-1) === name.split(' ').at(-1);
}

/** Leaves out a ranking whose scores are among the `compared` releases. */
export function ReportedRankings({ compared }: { compared: Release[] }): ReactNode {
  const { release } = useExplorer();
  const rankings = release.suite.headlines.filter((ranking) => !compared.some((one) => isFetchedAs(ranking, one)));
  if (rankings.length === 0) return null;
  return (
    <div className="side-by-side">
      {rankings.map(({ name, date, modelCount, note, source, rows }) => (
        <TableSection
          key={name}
          title={`${name}, as reported`}
          subtitle={`${formatDate(date)} · ${counted(modelCount, 'model')}. ${note}`}
          provenance={{
            release: slug(name),
            denominator: `${name} · reported, not recomputed`,
            source: `Source: ${sourceOf(release, source)?.title}.`,
          }}
          table={{ rows, columns: COLUMNS, idOf: ({ model }) => model }}
          note={<SourceLink id={source} />}
        />
      ))}
    </div>
  );
}
