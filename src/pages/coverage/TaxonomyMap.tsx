import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { figureColumn, nameColumn, textColumn } from '../../components/figure/columns.tsx';
import { Figure } from '../../components/figure/Figure.tsx';
import { ViewButton } from '../../components/page/links.tsx';
import type { AreaCoverage } from '../../domain/coverage/coverage.ts';
import { ACCESS_LEVELS, type Benchmark, GRADERS, type Release } from '../../domain/release/release.ts';
import { ACCESS_NAMES, GRADER_NAMES } from '../../text/choices.ts';
import { counted, listed } from '../../text/format.ts';
import { heat, type TableColumn } from '../../ui/table/table.ts';

export function TaxonomyMap({ areas, finding }: { areas: AreaCoverage[]; finding: string | undefined }): ReactNode {
  const { release } = useExplorer();
  const { categories } = release.suite;
  const subcategories = categories.flatMap((category) => category.subcategories);
  const tasks = sum(subcategories.map((subcategory) => subcategory.tasks.length));
  const levels = ACCESS_LEVELS.filter((level) => release.benchmarks.some(({ access }) => access === level));
  const graders = GRADERS.filter((kind) => release.benchmarks.some(({ grader }) => grader === kind));
  const most = Math.max(...areas.map(({ selected }) => selected.length));
  const tile = (coverage: AreaCoverage): ReactNode => <Tile key={coverage.area.id} coverage={coverage} most={most} />;

  const columns: (TableColumn<AreaCoverage> | false)[] = [
    subcategories.length > 0 && nameColumn('Subcategory', ({ area }) => area.name),
    textColumn('Category', ({ category }) => category.name, { meta: { isRowHeader: subcategories.length === 0 } }),
    countColumn('Benchmarks', () => true),
    ...levels.map((level) => countColumn(ACCESS_NAMES[level], ({ access }) => access === level)),
    ...graders.map((kind) => countColumn(GRADER_NAMES[kind], ({ grader }) => grader === kind)),
    tasks > 0 && figureColumn('Tasks (grouping model-labelled)', ({ area }) => area.tasks.length, 0),
  ];
  const sizes = [
    counted(categories.length, 'category', 'categories'),
    subcategories.length > 0 && counted(subcategories.length, 'subcategory', 'subcategories'),
    tasks > 0 && counted(tasks, 'task'),
  ];

  return (
    <Figure
      title={release.source ? `Evidence across ${release.suite.name}’s taxonomy` : 'Evidence across the taxonomy'}
      subtitle={`${sizes.filter(Boolean).join(' → ')}.${finding ? ` ${finding}.` : ''}`}
      hint="Choose a box to see what it measures."
      table={{ rows: areas, columns: columns.filter((column) => column !== false) }}
    >
      <div className="taxonomy">
        {subcategories.length === 0
          ? areas.map(tile)
          : categories.map((category) => (
              <div key={category.id} className="stack tight">
                <h3>
                  <ViewButton className="name-button" change={{ focus: category.id }}>
                    {category.name}
                  </ViewButton>
                </h3>
                {areas.filter((area) => area.category === category).map(tile)}
              </div>
            ))}
      </div>
    </Figure>
  );
}

function countColumn(label: string, isCounted: (benchmark: Benchmark) => boolean): TableColumn<AreaCoverage> {
  return figureColumn(label, ({ selected }) => selected.filter(isCounted).length, 0);
}

function Tile({ coverage, most }: { coverage: AreaCoverage; most: number }): ReactNode {
  const { area, selected, filteredOut } = coverage;
  return (
    <ViewButton
      className={selected.length === 0 ? 'stack tightest tile gap' : 'stack tightest tile'}
      style={heat(selected.length > 1 ? 0.15 + (0.45 * selected.length) / most : 0)}
      aria-haspopup="dialog"
      change={{ focus: area.id }}
    >
      <span>{area.name}</span>{' '}
      <span>
        <strong>{selected.length === 0 ? 'No benchmark' : counted(selected.length, 'benchmark')}</strong>
        {filteredOut.length > 0 && `; ${filteredOut.length} filtered out`}
      </span>
    </ViewButton>
  );
}

/** Where the taxonomy is thinnest. */
export function gapsSentence({ suite }: Release, areas: AreaCoverage[]): string {
  const hasSubcategories = suite.categories.some(({ subcategories }) => subcategories.length > 0);
  // A category that is not divided has a box of its own, and is no subcategory.
  const isMixed = hasSubcategories && areas.some(({ area, category }) => area.id === category.id);
  const all = isMixed
    ? counted(areas.length, 'area')
    : hasSubcategories
      ? counted(areas.length, 'subcategory', 'subcategories')
      : counted(areas.length, 'category', 'categories');
  const withCount = (count: number): number => areas.filter(({ selected }) => selected.length === count).length;
  const [empty, single] = [withCount(0), withCount(1)];
  if (empty > 0) {
    const whole = suite.categories.filter((category) =>
      areas.every((area) => area.category !== category || area.selected.length === 0),
    );
    const among =
      hasSubcategories && whole.length > 0 && whole.length <= 2
        ? `, all of ${listed(whole.map(({ name }) => name))} among them`
        : '';
    return `${empty} of ${all} ${empty === 1 ? 'has' : 'have'} no benchmark in this view${among}`;
  }
  if (areas.length === 1 && single === 1) return 'This view has a single benchmark';
  if (single > 0) return `${single} of ${all} ${single === 1 ? 'rests' : 'rest'} on a single benchmark`;
  const fewest = Math.min(...areas.map(({ selected }) => selected.length));
  return areas.length === 1
    ? `All ${fewest} benchmarks are in one category`
    : `Each of the ${all} has at least ${fewest} benchmarks`;
}
