import { figureColumn, textColumn } from '../../components/figure/columns.tsx';
import { isDefined } from '../../domain/collections.ts';
import type { Benchmark, Release } from '../../domain/release/release.ts';
import type { Usefulness } from '../../domain/uncertainty/usefulness.ts';
import { formatFigure, NO_FIGURE } from '../../text/format.ts';
import { bandInWords } from '../../text/usefulness.ts';
import type { Outcome } from '../../ui/background.ts';
import { heat, type TableColumn } from '../../ui/table/table.ts';

/** What each benchmark adds to the ranking, in place of the scores. */
export function usefulnessColumns(
  release: Release,
  { result }: Outcome<Map<string, Usefulness>>,
): TableColumn<Benchmark>[] {
  const byId = new Map(release.benchmarks.map((benchmark) => [benchmark.id, benchmark]));
  const of = ({ id }: Benchmark): Usefulness | undefined => result?.get(id);
  const blank = result ? NO_FIGURE : '…';
  const spread = (benchmark: Benchmark): number | undefined => {
    const band = of(benchmark)?.band;
    return band && benchmark.scale && (100 * (band.high - band.low)) / (benchmark.scale.max - benchmark.scale.min);
  };
  const words = (
    label: string,
    id: string,
    size: number,
    say: (benchmark: Benchmark, found: Usefulness) => string | undefined,
  ): TableColumn<Benchmark> =>
    textColumn(label, (benchmark) => [of(benchmark)].filter(isDefined).map((found) => say(benchmark, found))[0], {
      id,
      size,
      cell: ({ getValue }) => (getValue() as string | undefined) ?? blank,
      meta: { className: 'detail' },
    });
  return [
    figureColumn('Range of scores, in points', spread, (value) => (result ? formatFigure(value, 1) : blank), {
      id: 'spread',
      size: 96,
    }),
    words('Where the models fall', 'separation', 260, bandInWords),
    words('Significantly behind the best', 'behind', 110, (_, { behind, tested }) =>
      tested > 0 ? `${behind} of ${tested}` : 'Cannot tell',
    ),
    figureColumn(
      'Agreement with the rest',
      (benchmark) => of(benchmark)?.agreement,
      (value) => (result ? formatFigure(value, 2) : blank),
      {
        id: 'agreement',
        size: 104,
        meta: { className: 'group-end', style: (benchmark) => heat(0.7 * (of(benchmark)?.agreement ?? 0)) },
      },
    ),
    words(
      'Most similar benchmark',
      'twin',
      250,
      (_, { twin }) => twin && `${byId.get(twin.id)?.name} (${formatFigure(twin.correlation, 2)})`,
    ),
  ];
}
