import { sort } from 'd3-array';
import { type ReactNode, useCallback, useMemo } from 'react';
import { useUsefulness } from '../../components/context/analysis.ts';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { ExportMenu, sheetOf } from '../../components/figure/ExportMenu.tsx';
import { useLinkedTable } from '../../components/figure/linked-table.ts';
import { Term } from '../../components/names/Term.tsx';
import { NoMatch, UnknownSort } from '../../components/page/dead-ends.tsx';
import { ViewButton } from '../../components/page/links.tsx';
import { NoRanking } from '../../components/page/NoRanking.tsx';
import { Page } from '../../components/page/Page.tsx';
import { topScorers } from '../../domain/ranking/placing.ts';
import { type Selection, selectedBenchmarks } from '../../domain/ranking/selection.ts';
import { modelsOf } from '../../domain/ranking/standings.ts';
import type { Benchmark } from '../../domain/release/release.ts';
import { groupName } from '../../domain/release/taxonomy.ts';
import { scoreSheet } from '../../export/score-sheet.ts';
import { denominator, sourceLine } from '../../text/denominator.ts';
import { counted } from '../../text/format.ts';
import { namesOf } from '../../text/model-names.ts';
import { smallPoolCaution, usefulnessHeadline } from '../../text/usefulness.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { SearchField, Segmented } from '../../ui/controls.tsx';
import { useIsPhone, useUnchanged } from '../../ui/hooks.ts';
import { TableView } from '../../ui/table/DataTable.tsx';
import { shownRows } from '../../ui/table/table.ts';
import { benchmarkHeaders, detailColumns, modelColumns } from './score-columns.tsx';
import { usefulnessColumns } from './usefulness-columns.tsx';
import './benchmarks.css';

const DISPLAYS = { raw: 'Raw scores', normalized: 'Normalized', usefulness: 'Does it separate the models?' };

export function BenchmarksPage(): ReactNode {
  const { release, view, criteria, selection, standings } = useExplorer();
  const { categories } = release.suite;
  const isPhone = useIsPhone();
  const groupOf = useCallback((benchmark: Benchmark) => groupName(release, benchmark.category) ?? '', [release]);
  // A benchmark that was ticked off keeps its row, so that it can be ticked on again.
  const listed = useUnchanged(
    useMemo(() => {
      const order = new Map(release.suite.categories.map(({ id }, place) => [id, place]));
      const passing = selectedBenchmarks(release, { ...criteria, exclude: [] }, selection.pool);
      return sort(passing, ({ category }) => order.get(category));
    }, [release, criteria, selection.pool]),
  );
  // Most changes of weight or filter leave these as they are, and then no cell is drawn again.
  const [models, excluded] = [useUnchanged(modelsOf(standings)), useUnchanged(criteria.exclude)];
  const showsUsefulness = view.columns === 'usefulness';
  const { result: usefulness, failure } = useUsefulness(showsUsefulness ? listed : undefined);
  const columns = useMemo(() => {
    const headers = benchmarkHeaders(release, excluded, isPhone);
    if (showsUsefulness) return [...headers, ...usefulnessColumns(release, usefulness)];
    const [details, scores] = [detailColumns(release), modelColumns(models, excluded, view.scores)];
    // On a phone the scores must be in sight without scrolling.
    return isPhone ? [...headers, ...scores, ...details] : [...headers, ...details, ...scores];
  }, [release, models, excluded, view.scores, isPhone, showsUsefulness, usefulness]);
  const table = useLinkedTable({ rows: listed, columns, idOf: ({ id }) => id, isGrid: true }, (one) =>
    [one.name, one.title, one.aliases, one.metric, groupOf(one), one.about?.summary].join(' '),
  );
  const topScorersLead = useMemo(() => leadOf(selection), [selection]);
  if (listed.length === 0 || models.length === 0) return <NoRanking />;

  const rows = shownRows(table);
  const included = rows.filter(({ id }) => !excluded.includes(id));
  const title = showsUsefulness ? 'How well each benchmark separates the models' : 'Scores by benchmark';
  const waiting = failure ? 'What each benchmark adds could not be checked' : 'Checking what each benchmark adds…';
  const usefulnessLead = usefulness ? usefulnessHeadline(selection.benchmarks, usefulness) : waiting;
  const sheet = () =>
    showsUsefulness ? sheetOf(title, columns, included) : scoreSheet(release, included, models, view.scores);
  return (
    <Page
      lead={showsUsefulness ? usefulnessLead : topScorersLead}
      summary="Untick a benchmark to leave it out everywhere."
    >
      <div className="stack tight scores">
        <div className="toolbar">
          <TableChoices />
          <ExportMenu title={title} isWaiting={showsUsefulness && !usefulness} sheet={sheet} />
        </div>
        <UnknownSort columns={[...columns, ...release.models]} />
        {failure && <Failure what="this analysis" error={failure.error} />}
        <TableView
          table={table}
          label={`${title}: ${denominator(release, selection)}`}
          groupOf={categories.length > 1 ? groupOf : undefined}
        />
        {rows.length === 0 && <NoMatch noun="benchmark" />}
        <p className="note">
          {showsUsefulness ? (
            <>
              <Term of="agreement">Agreement</Term> is 1 where a benchmark puts the models in the same order as the
              others do, and 0 where there is no relation. {smallPoolCaution(models.length)}
            </>
          ) : (
            <>
              The best score in each row is <span className="best">boxed</span>. Blue is better than that row’s average
              and amber is worse; a stronger colour is further from it.
              {view.scores === 'normalized' && ' Normalized scores run from 0, the worst possible, to 1, the best.'}
            </>
          )}
          <span className="source-line">{sourceLine(release)}</span>
        </p>
      </div>
    </Page>
  );
}

function TableChoices(): ReactNode {
  const { search, columns, scores, sort } = useExplorer().view;
  const update = useUpdate();
  function show(shown: keyof typeof DISPLAYS): void {
    // Raw and normalized scores have the same columns, so a sort holds between those two alone.
    if (shown === 'usefulness') update({ columns: shown, sort: undefined });
    else update({ columns: 'scores', scores: shown, sort: columns === 'usefulness' ? undefined : sort });
  }
  return (
    <>
      <SearchField label="Search benchmarks" value={search} onChange={(search) => update({ search }, 'search')} />
      <Segmented label="Show" options={DISPLAYS} value={columns === 'usefulness' ? columns : scores} onChange={show} />
      <span className="spacer">
        {sort && (
          <ViewButton className="button quiet" change={{ sort: undefined }}>
            Group by category
          </ViewButton>
        )}
      </span>
    </>
  );
}

function leadOf(selection: Selection): string {
  const { benchmarks, pool } = selection;
  if (benchmarks.length === 0) return 'Every benchmark here is left out';
  const { leaders, count: most } = topScorers(selection);
  const total = counted(benchmarks.length, 'benchmark');
  if (most <= 0) return `These models have no scores on the ${total}`;
  if (benchmarks.length === 1 && pool.length > 1)
    return `${namesOf(leaders)} ${leaders.length > 1 ? 'have' : 'has'} the top score on ${benchmarks[0]?.name}`;
  if (pool.length === 1) return `${namesOf(leaders)} has scores on ${most} of ${total}`;
  return `${namesOf(leaders)} ${leaders.length > 1 ? `each have the top score on ${most}` : `has the top score most often, on ${most}`} of ${total}`;
}
