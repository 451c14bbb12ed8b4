// @vitest-environment jsdom
import '@testing-library/jest-dom/vitest';
import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { create } from 'zustand';
import { ExplorerContext, UpdateContext } from '../../src/components/context/explorer.tsx';
import { figureColumn, nameColumn } from '../../src/components/figure/columns.tsx';
import { useLinkedTable } from '../../src/components/figure/linked-table.ts';
import { figuresFor } from '../../src/explorer/explorer.ts';
import { BenchmarksPage } from '../../src/pages/benchmarks/BenchmarksPage.tsx';
import { Paged } from '../../src/pages/import/Paged.tsx';
import { RankingTable } from '../../src/pages/leaderboard/RankingTable.tsx';
import { DataTable, TableView } from '../../src/ui/table/DataTable.tsx';
import { DEFAULT_VIEW } from '../../src/view/view.ts';
import { madeUp } from '../domain/made-up.ts';

vi.stubGlobal('matchMedia', () => ({ matches: false, addEventListener() {}, removeEventListener() {} }));
afterEach(cleanup);

const useView = create(() => DEFAULT_VIEW);

function InView({ figures, children }) {
  return (
    <UpdateContext value={(change) => useView.setState(change)}>
      <ExplorerContext value={{ ...figures, view: useView() }}>{children}</ExplorerContext>
    </UpdateContext>
  );
}

function renderInView(children, change, release?) {
  useView.setState({ ...DEFAULT_VIEW, ...change });
  render(<InView figures={release && figuresFor(release, DEFAULT_VIEW)}>{children}</InView>);
}

const names = () => screen.getAllByRole('rowheader').map((cell) => cell.textContent.trim());
const sortedHeaders = () => [...document.querySelectorAll('[aria-sort]')].map((cell) => cell.textContent.trim());
const press = (name) => userEvent.click(screen.getByRole('button', { name }));
const by = (column) => ({ sort: { column, descending: true } });
const idOf = ({ name }) => name;
const NAME = nameColumn('Name', idOf);

function Linked({ rows, columns }) {
  return <TableView label="Made up" table={useLinkedTable({ rows, columns, idOf, isGrid: true }, idOf)} />;
}

test('a header sorts best first, then worst first, then not at all, with gaps last', async () => {
  const rows = [{ name: 'gap' }, { name: 'two', score: 2 }, { name: 'ten', score: 10 }];
  renderInView(<Linked rows={rows} columns={[NAME, figureColumn('Score', ({ score }) => score)]} />, {});
  for (const order of ['ten two gap', 'two ten gap', 'gap two ten']) {
    await press('Score');
    expect(names().join(' ')).toBe(order);
  }
});

test('a search and a sort read no other column that is out of sight', async () => {
  vi.spyOn(Element.prototype, 'clientWidth', 'get').mockReturnValue(800);
  vi.spyOn(Element.prototype, 'clientHeight', 'get').mockReturnValue(400);
  const rows = Array.from({ length: 100 }, (_, index) => ({ name: `row ${index}`, index }));
  const readers = Array.from({ length: 200 }, () => vi.fn(({ index }) => index));
  const columns = [NAME, ...readers.map((read, index) => figureColumn(`c${index}`, read))];
  renderInView(<Linked rows={rows} columns={columns} />, { ...by('c199'), search: '7 ROW' });
  await screen.findAllByRole('rowheader');
  expect(names().slice(0, 3)).toEqual(['row 97', 'row 87', 'row 79']);
  expect(readers.slice(20, -1).flatMap((read) => read.mock.calls)).toEqual([]);
  vi.restoreAllMocks();
});

test('columns show their own values, when they share a name and when they change', () => {
  const rows = [{ name: 'a' }];
  const table = (...values) => (
    <DataTable
      label="Made up"
      rows={rows}
      idOf={idOf}
      columns={values.map((value) => figureColumn('Same', () => value, 0))}
    />
  );
  const cells = () => screen.getAllByRole('cell').map((cell) => cell.textContent);
  const { rerender } = render(table(1, 2));
  expect(cells()).toEqual(['1', '2']);
  rerender(table(3, 4));
  expect(cells()).toEqual(['3', '4']);
});

/** Models `a` and `metric`, on one benchmark in each of the categories Range and SD. */
function clashing() {
  const release = madeUp([
    [0.9, 0.1],
    [0.2, 0.3],
  ]);
  const categories = ['Range', 'SD'].map((name) => ({
    id: name.toLowerCase(),
    name,
    shortName: name,
    subcategories: [],
  }));
  return {
    ...release,
    suite: { ...release.suite, categories },
    models: release.models.map((model, row) => ({ ...model, id: ['a', 'metric'][row], name: ['A', 'Own'][row] })),
    // Three of each, since fewer than six have no range of ranks.
    benchmarks: release.benchmarks.flatMap((one, index) =>
      ['', ' again', ' once more'].map((copy) => ({
        ...one,
        id: one.id + copy,
        name: `B${index}${copy}`,
        category: categories[index].id,
        metric: 'F1',
      })),
    ),
  };
}

test('a category named Range sorts apart from the range of ranks, which keeps its link', async () => {
  renderInView(<RankingTable stability={{}} firstPlace="pending" />, by('range'), clashing());
  expect(sortedHeaders()).toEqual(['95% rangeof ranks']);
  await press(/^Range/);
  expect(useView.getState().sort).toEqual(by('category:range').sort);
  expect([sortedHeaders(), names()]).toEqual([['Range'], ['A', 'Own']]);
  await press(/^Range/);
  expect(names()).toEqual(['Own', 'A']);
});

test('the name of a fixed column that is not shown still means the category', () => {
  renderInView(<RankingTable stability={{}} firstPlace="pending" />, by('sd'), clashing());
  expect([sortedHeaders(), names()]).toEqual([['SD'], ['Own', 'A']]);
  expect(screen.queryByText(/has no column/)).toBeNull();
});

test('a model with the id of a fixed column sorts apart from it', async () => {
  renderInView(<BenchmarksPage />, by('metric'), clashing());
  expect(sortedHeaders()).toEqual(['Metric']);
  await press(/^Own/);
  expect(useView.getState().sort).toEqual(by('model:metric').sort);
  expect([sortedHeaders(), names()[0], names().at(-1)]).toEqual([['Own'], 'B1', 'B0 once more']);
});

test('a preview list keeps its page while its items change, and a search starts at the first', async () => {
  const list = (length) => (
    <Paged items={Array.from({ length }, (_, index) => ({ name: `item ${index}` }))} noun="items" textOf={idOf}>
      {(shown) => <p>{shown.map(idOf).join()}</p>}
    </Paged>
  );
  const { rerender } = render(list(30));
  await press('Next items');
  await press('Next items');
  rerender(list(25));
  expect(screen.getByRole('status')).toHaveTextContent('25 to 25 of 25');
  rerender(list(24));
  expect(screen.getByRole('status')).toHaveTextContent('13 to 24 of 24');
  await userEvent.type(screen.getByRole('searchbox'), '3');
  expect(screen.getByText('item 3,item 13,item 23')).toBeVisible();
});
