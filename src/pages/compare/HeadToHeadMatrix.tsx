import { type ReactNode, useMemo } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { modelColumn, modelIdOf, textColumn } from '../../components/figure/columns.tsx';
import { TableSection } from '../../components/figure/Figure.tsx';
import { featured } from '../../components/figure/featured.ts';
import { headingWidth, ModelHeading } from '../../components/names/names.tsx';
import { headToHead } from '../../domain/comparison/comparison.ts';
import type { Standing } from '../../domain/ranking/standings.ts';
import { shortName } from '../../domain/release/release.ts';
import { NO_FIGURE } from '../../text/format.ts';
import { useIsPhone } from '../../ui/hooks.ts';
import { heat, type TableColumn } from '../../ui/table/table.ts';

/** The matrix grows with the square of the pool, and so does its export. */
const MOST_MODELS = 150;

export function HeadToHeadMatrix(): ReactNode {
  const { view, selection, standings } = useExplorer();
  const update = useUpdate();
  const isPhone = useIsPhone();
  const rows = useMemo(() => featured(standings, view.compare, MOST_MODELS), [standings, view.compare]);
  const columns = useMemo(() => {
    const width = Math.max(76, headingWidth(rows.map(({ model }) => model)));
    const opponents = rows.map(({ model: opponent }): TableColumn<Standing> => {
      const tally = ({ model }: Standing) => {
        const { wins, ties, losses } = headToHead(selection.benchmarks, model, opponent);
        const shared = wins + ties + losses;
        if (model === opponent || shared === 0) return undefined;
        // "20-2-15" would turn into a date in a spreadsheet.
        const inWords = `${wins} won, ${ties} tied, ${losses} lost`;
        return { inWords, score: `${wins}–${ties}–${losses}`, lead: (wins - losses) / shared };
      };
      return textColumn(`Against ${opponent.name}`, (row) => tally(row)?.inWords, {
        header: () => <ModelHeading model={opponent} />,
        size: width,
        meta: { decimals: 0, className: 'by-model matrix-cell', style: (row) => heat(tally(row)?.lead) },
        cell: ({ row: { original: row } }) => {
          const score = tally(row)?.score;
          if (!score) return <span className="soft">{NO_FIGURE}</span>;
          return (
            <button
              type="button"
              aria-label={`${score}: compare ${shortName(row.model)} with ${shortName(opponent)}`}
              onClick={() => {
                update({ compare: [row.model.id, opponent.id] });
                scrollTo(0, 0);
                document.querySelector('main')?.focus({ preventScroll: true });
              }}
            >
              {score}
            </button>
          );
        },
      });
    });
    return [{ ...modelColumn<Standing>(), size: isPhone ? 140 : width + 130 }, ...opponents];
  }, [rows, selection, update, isPhone]);

  return (
    <TableSection
      title="Head to head"
      subtitle="Each cell counts the benchmarks on which the row’s model wins, ties and loses against the column’s. Choose a cell to compare that pair."
      table={{ rows, columns, idOf: modelIdOf, isGrid: true }}
      note={`Blue where the row’s model wins more, amber where it loses more. Weights play no part.${rows.length < standings.length ? ` The first ${MOST_MODELS} models are shown, with any that you compare.` : ''}`}
    />
  );
}
