import { figureColumn, textColumn } from '../../components/figure/columns.tsx';
import type { Benchmark, Release } from '../../domain/release/release.ts';
import type { Usefulness } from '../../domain/uncertainty/usefulness.ts';
import { formatFigure } from '../../text/format.ts';
import { bandInWords } from '../../text/usefulness.ts';
import { heat, type TableColumn } from '../../ui/table/table.ts';

/** What each benchmark adds to the ranking, in place of the scores. The cells are empty until that is `found`. */
export function usefulnessColumns(
  release: Release,
  found: Map<string, Usefulness> | undefined,
): TableColumn<Benchmark>[] {
  const names = new Map(release.benchmarks.map(({ id, name }) => [id, name]));
  const from =
    <Value,>(read: (usefulness: Usefulness, benchmark: Benchmark) => Value) =>
    (benchmark: Benchmark): Value | undefined => {
      const usefulness = found?.get(benchmark.id);
      return usefulness && read(usefulness, benchmark);
    };
  const spread = from(
    ({ band }, { scale }) => band && scale && (100 * (band.high - band.low)) / (scale.max - scale.min),
  );
  const band = from((usefulness, benchmark) => bandInWords(benchmark, usefulness));
  const behind = from(({ behind, tested }) => (tested > 0 ? `${behind} of ${tested}` : 'Cannot tell'));
  const agreement = from(({ agreement }) => agreement);
  const twin = from(({ twin }) => twin && `${names.get(twin.id)} (${formatFigure(twin.correlation, 2)})`);
  const meta = { className: 'detail' };
  return [
    figureColumn('Range of scores, out of 100', spread, 1, { id: 'spread', size: 96 }),
    textColumn('Where the models fall', band, { id: 'separation', size: 260, meta }),
    textColumn('Significantly behind the best', behind, { id: 'behind', size: 110, meta }),
    figureColumn('Agreement with the rest', agreement, 2, {
      id: 'agreement',
      size: 104,
      meta: { className: 'group-end', style: (benchmark) => heat(0.7 * (agreement(benchmark) ?? 0)) },
    }),
    textColumn('Most similar benchmark', twin, { id: 'twin', size: 250, meta }),
  ];
}
