import { type ReactNode, useMemo } from 'react';
import { contendersIn } from '../../components/charts/contenders.ts';
import { useAnalysis, useStability } from '../../components/context/analysis.ts';
import { highlight, useExplorer, useHighlight, useUpdate } from '../../components/context/explorer.tsx';
import {
  contenderColumn,
  figureColumn,
  modelIdOf,
  stabilityColumns,
  textColumn,
} from '../../components/figure/columns.tsx';
import { ExportMenu, sheetOf } from '../../components/figure/ExportMenu.tsx';
import { useLinkedTable } from '../../components/figure/linked-table.ts';
import { ProblemCallouts } from '../../components/names/problems.tsx';
import { Term } from '../../components/names/Term.tsx';
import { NoMatch, UnknownSort } from '../../components/page/dead-ends.tsx';
import { DEFAULT_CRITERIA } from '../../domain/ranking/criteria.ts';
import type { Spread } from '../../domain/ranking/spread.ts';
import { leadersOf, placesGained, type Standing } from '../../domain/ranking/standings.ts';
import { independentTests } from '../../domain/uncertainty/resampling.ts';
import type { RankStability } from '../../domain/uncertainty/stability.ts';
import { figuresFor } from '../../explorer/explorer.ts';
import { annotatedRanking } from '../../export/ranking.ts';
import type { Sheet } from '../../export/sheet.ts';
import { denominator } from '../../text/denominator.ts';
import { activeFilters } from '../../text/filters.ts';
import { type FirstPlaceStatus, firstPlaceNote } from '../../text/first-place.ts';
import { counted, sentences } from '../../text/format.ts';
import { leadFigureOf } from '../../text/lead-figure.ts';
import { Failure, lazyPart } from '../../ui/Boundary.tsx';
import type { Outcome } from '../../ui/background.ts';
import { SearchField } from '../../ui/controls.tsx';
import { useIsPhone } from '../../ui/hooks.ts';
import { TableView } from '../../ui/table/DataTable.tsx';
import { shownRows, type Table, type TableColumn } from '../../ui/table/table.ts';
import { AgreementWithWhole } from './AgreementWithWhole.tsx';
import { BenchmarkSwitch } from './BenchmarkSwitch.tsx';
import { CompareBar } from './compare-ticks.tsx';
import { OwnStanding } from './OwnStanding.tsx';
import { PublishedStatus } from './PublishedStatus.tsx';
import { RankingNotes } from './RankingNotes.tsx';
import {
  COMPARE_COLUMN,
  categoryColumns,
  FIXED_IDS,
  moveColumn,
  type Ranking,
  scoreColumns,
  spreadColumns,
  standingColumns,
} from './ranking-columns.tsx';

const ModelMatches = lazyPart(
  'the other suites’ models',
  async () => (await import('../../components/cards/ModelSearch.tsx')).ModelMatches,
);

const BY_RANK = { column: 'rank', descending: false };
const SCORED = figureColumn<Standing>('Benchmarks scored', ({ scored }) => scored, 0);

export function RankingTable({ firstPlace }: { firstPlace: FirstPlaceStatus }): ReactNode {
  const { release, view, criteria, selection, standings } = useExplorer();
  const update = useUpdate();
  const isFiltered = activeFilters(criteria, release).length > 0;
  const stability = useStability();
  const showsSpread = view.spread === 'show';
  const spread = useAnalysis('spreadOf', showsSpread ? [selection] : undefined);
  const contenders = useMemo(() => new Set(contendersIn(firstPlace)), [firstPlace]);
  const { columns, exported } = useColumns(stability, showsSpread ? spread : undefined, contenders, isFiltered);
  const table = useLinkedTable({ rows: standings, columns, idOf: modelIdOf }, searchedText, BY_RANK);
  const rows = shownRows(table);
  const hasGaps = standings.some(({ scored }) => scored < selection.benchmarks.length);
  const analyses = showsSpread ? [stability, spread] : [stability];
  const failure = analyses.find((analysis) => analysis.failure)?.failure;

  function sheet(): Sheet {
    const all = [
      ...columns,
      ...exported.filter(({ accessorFn }) => rows.some((row) => accessorFn?.(row) !== undefined)),
      ...(hasGaps ? [SCORED] : []),
      ...(contenders.size > 0 ? [contenderColumn(contenders)] : []),
    ];
    return annotatedRanking(sheetOf('Leaderboard', all, rows), rows, standings, criteria.rank, stability.result);
  }

  return (
    <div className="stack tight ranking">
      <OwnStanding />
      <BenchmarkSwitch />
      <div className="toolbar">
        <p className="note spacer">
          {contenders.size > 1 && (
            <span className="contender-key">
              <Term of="contender">{counted(contenders.size, 'contender')}</Term>
            </span>
          )}{' '}
          <PublishedStatus />
        </p>
        <SearchField label="Search models" value={view.search} onChange={(search) => update({ search }, 'search')} />
        <ExportMenu
          title="Leaderboard"
          isWaiting={firstPlace === 'pending' || analyses.some((analysis) => !analysis.result && !analysis.failure)}
          provenance={{
            verdict: sentences(
              firstPlaceNote(standings, firstPlace),
              failure && 'The empty columns could not be computed.',
            ),
          }}
          sheet={sheet}
        />
      </div>
      {leadersOf(standings).map((leader) => (
        <ProblemCallouts key={leader.id} subject={leader} isNamed />
      ))}
      <UnknownSort columns={[...columns, ...release.suite.categories, ...FIXED_IDS.map((id) => ({ id }))]} />
      <HighlightedTable table={table} label={`Leaderboard: ${denominator(release, selection)}`} />
      {rows.length === 0 && <NoMatch noun="model in this ranking" />}
      {rows.length === 0 && view.search && <ModelMatches query={view.search} heading="In any suite" />}
      {failure && <Failure what="some of the columns" error={failure.error} />}
      <CompareBar />
      {!release.suite.ranking && <AgreementWithWhole />}
      <RankingNotes isFiltered={isFiltered} hasGaps={hasGaps} />
    </div>
  );
}

function searchedText({ model }: Standing): string {
  return [model.name, model.id, model.creator, model.aliases].join(' ');
}

function HighlightedTable(props: { table: Table<Standing>; label: string }): ReactNode {
  return <TableView {...props} activeId={useHighlight()} onActive={highlight} />;
}

/** The table's columns, and those that an export adds to say in figures what its bars and small print show. */
function useColumns(
  stability: Outcome<Map<string, RankStability>>,
  spread: Outcome<Map<string, Spread>> | undefined,
  contenders: ReadonlySet<string>,
  isFiltered: boolean,
): { columns: TableColumn<Standing>[]; exported: TableColumn<Standing>[] } {
  const { release, view, criteria, selection, standings } = useExplorer();
  const isPhone = useIsPhone();
  const showsRanges = spread !== undefined || ['range', 'first'].includes(view.sort?.column ?? '');
  const showsMoves = isFiltered && !release.suite.ranking;
  const unfiltered = useMemo(
    () => showsMoves && figuresFor(release, DEFAULT_CRITERIA).standings,
    [showsMoves, release],
  );
  const categories = useMemo(() => categoryColumns(release, selection, criteria), [release, selection, criteria]);
  return useMemo(() => {
    const isByScore = release.suite.ranking !== undefined;
    const { isSample } = independentTests(selection.benchmarks);
    const lead = leadFigureOf(release, selection, criteria.rank);
    const intervalOf: Ranking['intervalOf'] = ({ model }) =>
      isSample && !lead.isScore ? stability.result?.get(model.id) : lead.intervalOf(model);
    const ranges = isSample ? stabilityColumns(stability) : [];
    const ranking = { release, measure: criteria.rank, selection, standings, isPhone, contenders, intervalOf };
    return {
      columns: [
        ...standingColumns(ranking),
        ...(unfiltered ? [moveColumn(placesGained(unfiltered, standings))] : []),
        ...(spread ? spreadColumns(spread) : []),
        ...(showsRanges ? ranges : []),
        ...(isByScore ? scoreColumns(ranking) : categories.whole),
        COMPARE_COLUMN,
      ],
      exported: [
        ...(showsRanges ? [] : ranges),
        textColumn<Standing>('95% interval', (row) => lead.formatInterval(intervalOf(row))),
        ...(isByScore ? [] : categories.partial),
      ],
    };
  }, [
    release,
    criteria.rank,
    selection,
    standings,
    isPhone,
    showsRanges,
    contenders,
    unfiltered,
    spread,
    stability,
    categories,
  ]);
}
