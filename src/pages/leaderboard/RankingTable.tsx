import { type ReactNode, useMemo, useState } from 'react';
import { useAnalysis, useStability } from '../../components/context/analysis.ts';
import { highlight, useExplorer, useHighlight, useUpdate } from '../../components/context/explorer.tsx';
import { figureColumn, modelIdOf, stabilityColumns, textColumn } from '../../components/figure/columns.tsx';
import { ExportMenu, sheetOf } from '../../components/figure/ExportMenu.tsx';
import { useLinkedTable } from '../../components/figure/linked-table.ts';
import { ProblemCallouts } from '../../components/names/problems.tsx';
import { Term } from '../../components/names/Term.tsx';
import { NoMatch, UnknownSort } from '../../components/page/dead-ends.tsx';
import { DEFAULT_CRITERIA } from '../../domain/ranking/criteria.ts';
import type { Spread } from '../../domain/ranking/spread.ts';
import { leadersOf, placesGained, type Standing } from '../../domain/ranking/standings.ts';
import type { RankStability } from '../../domain/uncertainty/stability.ts';
import { figuresFor } from '../../explorer/explorer.ts';
import { annotatedRanking } from '../../export/ranking.ts';
import { denominator } from '../../text/denominator.ts';
import { activeFilters } from '../../text/filters.ts';
import { type FirstPlaceStatus, firstPlaceNote } from '../../text/first-place.ts';
import { counted } from '../../text/format.ts';
import { Failure } from '../../ui/Boundary.tsx';
import type { Outcome } from '../../ui/background.ts';
import { SearchField } from '../../ui/controls.tsx';
import { useIsPhone } from '../../ui/hooks.ts';
import { TableView } from '../../ui/table/DataTable.tsx';
import { shownRows, type Table, type TableColumn } from '../../ui/table/table.ts';
import { CompareBar } from './compare-ticks.tsx';
import { OwnStanding } from './OwnStanding.tsx';
import { PublishedStatus } from './PublishedStatus.tsx';
import { RankingNotes } from './RankingNotes.tsx';
import {
  COMPARE_COLUMN,
  categoryColumns,
  FIXED_IDS,
  moveColumn,
  spreadColumns,
  standingColumns,
} from './ranking-columns.tsx';

const BY_RANK = { column: 'rank', descending: false };
/** A phone shows this many models whole, so a search of them would earn no place. */
const MOST_AT_A_GLANCE = 10;
const SCORED = figureColumn<Standing>('Benchmarks scored', ({ scored }) => scored, 0);

export function RankingTable({ firstPlace }: { firstPlace: FirstPlaceStatus }): ReactNode {
  const { release, view, criteria, selection, standings } = useExplorer();
  const update = useUpdate();
  const isFiltered = activeFilters(criteria, release).length > 0;
  const stability = useStability();
  const showsSpread = view.spread === 'show';
  const spread = useAnalysis(
    'spreadOf',
    useMemo(() => (showsSpread ? [selection] : undefined), [showsSpread, selection]),
  );
  const contenders = useMemo(
    () => new Set(typeof firstPlace === 'string' || firstPlace.verdict === 'untested' ? [] : firstPlace.contenders),
    [firstPlace],
  );
  const columns = useColumns(stability, showsSpread ? spread : undefined, contenders, isFiltered);
  const table = useLinkedTable({ rows: standings, columns, idOf: modelIdOf }, searchedText, BY_RANK);
  const rows = shownRows(table);
  // A search that came with the link stays, or clearing it would take it from under the finger.
  const [cameSearched] = useState(view.search !== '');
  const offersSearch = !useIsPhone() || standings.length > MOST_AT_A_GLANCE || cameSearched || view.search !== '';
  const hasGaps = standings.some(({ scored }) => scored < selection.benchmarks.length);
  const analyses = showsSpread ? [stability, spread] : [stability];
  const failure = analyses.find((analysis) => analysis.failure)?.failure;

  return (
    <div className="stack ranking">
      <OwnStanding />
      <div className="toolbar">
        <p className="note spacer">
          {contenders.size > 1 && (
            <span className="contender-key">
              <Term of="contender">{counted(contenders.size, 'contender')}</Term>
            </span>
          )}{' '}
          <PublishedStatus />
        </p>
        {offersSearch && (
          <SearchField label="Search models" value={view.search} onChange={(search) => update({ search }, 'search')} />
        )}
        <ExportMenu
          title="Leaderboard"
          isWaiting={firstPlace === 'pending' || analyses.some((analysis) => !analysis.result && !analysis.failure)}
          provenance={{
            verdict: [firstPlaceNote(standings, firstPlace), failure && 'The empty columns could not be computed.']
              .filter(Boolean)
              .join(' '),
          }}
          sheet={() =>
            annotatedRanking(
              sheetOf(
                'Leaderboard',
                [
                  ...columns,
                  ...(hasGaps ? [SCORED] : []),
                  ...(contenders.size > 0 ? [contenderColumn(contenders)] : []),
                ],
                rows,
              ),
              rows,
              standings,
              criteria.rank,
              stability.result,
            )
          }
        />
      </div>
      {leadersOf(standings).map((leader) => (
        <ProblemCallouts key={leader.id} subject={leader} isNamed />
      ))}
      <UnknownSort columns={[...columns, ...release.suite.categories, ...FIXED_IDS.map((id) => ({ id }))]} />
      <HighlightedTable table={table} label={`Leaderboard: ${denominator(release, selection)}`} />
      {rows.length === 0 && <NoMatch noun="model" />}
      {failure && <Failure what="some of the columns" error={failure.error} />}
      <CompareBar />
      <RankingNotes isFiltered={isFiltered} hasGaps={hasGaps} />
    </div>
  );
}

function contenderColumn(contenders: ReadonlySet<string>): TableColumn<Standing> {
  return textColumn('Contender', ({ model }) => (contenders.has(model.id) ? 'Yes' : 'No'));
}

function searchedText({ model }: Standing): string {
  return [model.name, model.id, model.creator, model.aliases].join(' ');
}

function HighlightedTable(props: { table: Table<Standing>; label: string }): ReactNode {
  return <TableView {...props} activeId={useHighlight()} onActive={highlight} />;
}

function useColumns(
  stability: Outcome<Map<string, RankStability>>,
  spread: Outcome<Map<string, Spread>> | undefined,
  contenders: ReadonlySet<string>,
  isFiltered: boolean,
): TableColumn<Standing>[] {
  const { release, criteria, selection, standings } = useExplorer();
  const isPhone = useIsPhone();
  const unfiltered = useMemo(
    () => (isFiltered ? figuresFor(release, DEFAULT_CRITERIA).standings : undefined),
    [isFiltered, release],
  );
  const categories = useMemo(() => categoryColumns(release, selection, criteria), [release, selection, criteria]);
  return useMemo(
    () => [
      ...standingColumns({ measure: criteria.rank, selection, isPhone, contenders, stability: stability.result }),
      ...(unfiltered ? [moveColumn(placesGained(unfiltered, standings))] : []),
      ...(spread ? spreadColumns(spread) : []),
      ...stabilityColumns(stability),
      ...categories,
      COMPARE_COLUMN,
    ],
    [criteria.rank, selection, standings, isPhone, contenders, unfiltered, spread, stability, categories],
  );
}
