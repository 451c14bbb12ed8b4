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
import { scoreSheet } from '../../export/score-sheet.ts';
import { denominator, sourceLine } from '../../text/denominator.ts';
import { counted } from '../../text/format.ts';
import { namesOf } from '../../text/model-names.ts';
import { smallPoolCaution, usefulnessHeadline } from '../../text/usefulness.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { SearchField, Segmented } from '../../ui/controls.tsx';
import { useIsPhone } from '../../ui/hooks.ts';
import { TableView } from '../../ui/table/DataTable.tsx';
import { shownRows } from '../../ui/table/table.ts';
import { benchmarkHeaders, scoreColumns } from './score-columns.tsx';
import { usefulnessColumns } from './usefulness-columns.tsx';
import './benchmarks.css';

const DISPLAYS = { raw: 'Raw scores', normalized: 'Normalized', usefulness: 'Does it separate the models?' };

export function BenchmarksPage(): ReactNode {
  const { release, view, criteria, selection, standings } = useExplorer();

  const isPhone = useIsPhone();
  const categories = useMemo(
    () => new Map(release.suite.categories.map((category) => [category.id, category])),
    [release],
  );
  const groupOf = useCallback((benchmark: Benchmark) => categories.get(benchmark.category)?.name ?? '', [categories]);

  // A benchmark that was ticked off keeps its row, so that it can be ticked on again.
  const listed = useMemo(() => {
    const order = new Map([...categories.keys()].map((id, index) => [id, index]));
    return selectedBenchmarks(release, { ...criteria, exclude: [] }, selection.pool).sort(
      (a, b) => (order.get(a.category) ?? 0) - (order.get(b.category) ?? 0),
    );
  }, [release, criteria, selection.pool, categories]);
  const models = useMemo(() => modelsOf(standings), [standings]);
  const showsUsefulness = view.columns === 'usefulness';
  const usefulness = useUsefulness(showsUsefulness ? listed : undefined);
  const columns = useMemo(() => {
    const content = { release, models, excluded: criteria.exclude, display: view.scores, isPhone };
    return [
      ...benchmarkHeaders(content),
      ...(showsUsefulness ? usefulnessColumns(release, usefulness) : scoreColumns(content)),
    ];
  }, [release, models, criteria.exclude, view.scores, isPhone, showsUsefulness, usefulness]);
  const table = useLinkedTable({ rows: listed, columns, idOf: ({ id }) => id, isGrid: true }, (one) =>
    [one.name, one.title, one.aliases, one.metric, groupOf(one), one.about?.summary].join(' '),
  );
  const topScorersLead = useMemo(() => leadOf(selection), [selection]);
  if (listed.length === 0 || models.length === 0) return <NoRanking />;

  const rows = shownRows(table);
  const included = rows.filter(({ id }) => !criteria.exclude.includes(id));
  const title = showsUsefulness ? 'How well each benchmark separates the models' : 'Scores by benchmark';
  const usefulnessLead = usefulness.result
    ? usefulnessHeadline(selection.benchmarks, usefulness.result)
    : usefulness.failure
      ? 'What each benchmark adds could not be checked'
      : 'Checking what each benchmark adds…';
  return (
    <Page
      lead={showsUsefulness ? usefulnessLead : topScorersLead}
      summary="Untick a benchmark to leave it out everywhere."
    >
      <div className="stack scores">
        <div className="toolbar">
          <TableChoices />
          {showsUsefulness ? (
            <ExportMenu title={title} isWaiting={!usefulness.result} sheet={() => sheetOf(title, columns, included)} />
          ) : (
            <ExportMenu title={title} sheet={() => scoreSheet(release, included, models, view.scores)} />
          )}
        </div>
        <UnknownSort columns={[...columns, ...release.models]} />
        {usefulness.failure && <Failure what="this analysis" error={usefulness.failure.error} />}
        <TableView
          table={table}
          label={`${title}: ${denominator(release, selection)}`}
          groupOf={categories.size > 1 ? groupOf : undefined}
        />
        {rows.length === 0 && <NoMatch noun="benchmark" />}
        <p className="note">
          {showsUsefulness ? (
            <>
              A point is a hundredth of the benchmark’s scale. <Term of="agreement">Agreement</Term> says whether it
              puts the models in the same order as the other selected benchmarks do. {smallPoolCaution(models.length)}
            </>
          ) : (
            <>
              The best score in each row is <span className="best">boxed</span>. Blue is above that row’s average and
              amber is below it; a stronger colour is further from it.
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
