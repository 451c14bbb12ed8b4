import { type ReactNode, useMemo } from 'react';
import type { Criteria } from '../../domain/ranking/criteria.ts';
import { type Placing, placingsOf } from '../../domain/ranking/placing.ts';
import { type Selection, select, selectionsByCategory, withModelToggled } from '../../domain/ranking/selection.ts';
import { rankModels, type Standing } from '../../domain/ranking/standings.ts';
import type { Model, Release } from '../../domain/release/release.ts';
import { sitsOnJury } from '../../domain/uncertainty/jury.ts';
import { denominator } from '../../text/denominator.ts';
import { formatScore, ordinal } from '../../text/format.ts';
import type { TableColumn } from '../../ui/table/table.ts';
import { useExplorer } from '../context/explorer.tsx';
import { benchmarkColumn, figureColumn, nameColumn, textColumn } from '../figure/columns.tsx';
import { TableSection } from '../figure/Figure.tsx';
import { ViewLink } from '../page/links.tsx';
import { ModelFacts } from './ModelFacts.tsx';
import { ModelRecord } from './ModelRecord.tsx';

const MOST_LISTED = 3;
const RIGHT_ALIGNED = { meta: { className: 'figure' } };

type CategoryRow = Partial<Standing> & { name: string; place: string | undefined; total: number };

const CATEGORY_COLUMNS: TableColumn<CategoryRow>[] = [
  nameColumn('Category', ({ name }) => name),
  textColumn('Rank', ({ place }) => place, RIGHT_ALIGNED),
  figureColumn('Win rate', ({ winRate }) => winRate),
  figureColumn('Macro-average', ({ macroAverage }) => macroAverage),
  textColumn('Benchmarks', ({ scored = 0, total }) => `${scored} of ${total}`, RIGHT_ALIGNED),
];

const PLACING_COLUMNS: TableColumn<Placing>[] = [
  benchmarkColumn(),
  textColumn('Rank', ({ place, of }) => `${ordinal(place)} of ${of}`, RIGHT_ALIGNED),
  figureColumn('Score', ({ score }) => score, 3, {
    cell: ({ row }) => formatScore(row.original.benchmark, row.original.score),
  }),
];

/** A model's whole record, whichever release is open. */
export function RegisterCard({ model }: { model: Model }): ReactNode {
  return (
    <>
      <ModelFacts model={model} />
      <ModelRecord model={model} />
    </>
  );
}

/** The same for an entry of the open release, with how it does in the present view. */
export function ModelCard({ model }: { model: Model }): ReactNode {
  const { release, criteria, selection: chosen } = useExplorer();
  const isInPool = chosen.pool.includes(model);
  const { selection, placings, categories } = useMemo(() => {
    const selection = isInPool
      ? chosen
      : select(release, { ...criteria, ...withModelToggled(release, criteria, model) });
    return {
      selection,
      placings: placingsOf(model, selection),
      categories: categoryRows(model, release, selection, criteria),
    };
  }, [release, criteria, model, chosen, isInPool]);
  const count = Math.min(MOST_LISTED, Math.floor(placings.length / 2));
  // First place is no weakness, and last place no strength.
  const lists = release.suite.ranking
    ? { [`Its scores in ${release.name}`]: placings }
    : {
        'Strongest benchmarks': placings.slice(0, count).filter(({ place, of }) => place < of || of === 1),
        'Weakest benchmarks': placings
          .toReversed()
          .slice(0, count)
          .filter(({ place, of }) => place > 1 || of === 1),
      };
  const isJudge = !model.importedFrom && !release.fetched && sitsOnJury(release, model.id);
  return (
    <>
      <RegisterCard model={model} />
      {isJudge && <p>It is one of the judges of {release.suite.name}, and so grades its own answers too.</p>}
      {!release.suite.ranking && selection.benchmarks.length > 0 && (
        <TableSection
          title="Rank by category"
          subtitle={`${denominator(release, selection)}${isInPool ? '' : ', with this model put back among them'}`}
          table={{ rows: categories, columns: CATEGORY_COLUMNS }}
        />
      )}
      {Object.entries(lists).map(
        ([title, rows]) =>
          rows.length > 0 && <TableSection key={title} title={title} table={{ rows, columns: PLACING_COLUMNS }} />,
      )}
      {release.models.length > 1 && (
        <p>
          <ViewLink className="button" page="compare" change={{ compare: [model.id] }}>
            Compare with another model
          </ViewLink>
        </p>
      )}
    </>
  );
}

function categoryRows(model: Model, release: Release, selection: Selection, criteria: Criteria): CategoryRow[] {
  const categories = selectionsByCategory(release, selection).map(({ category, selection }) => ({
    name: category.name,
    selection,
  }));
  return [{ name: 'All selected', selection }, ...(categories.length > 1 ? categories : [])].map(
    ({ name, selection }) => {
      const standings = rankModels(selection, criteria);
      const own = standings.find((one) => one.model === model);
      // A model without a rank was not beaten, only not scored enough.
      const place = own?.rank && `${ordinal(own.rank)} of ${standings.filter(({ rank }) => rank).length}`;
      return { ...own, name, place: place || undefined, total: selection.benchmarks.length };
    },
  );
}
