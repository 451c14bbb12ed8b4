import { type ReactNode, useMemo } from 'react';
import { type Disagreement, disagreements } from '../../domain/disagreement.ts';
import { counted, formatFigure } from '../../domain/format.ts';
import { shortName } from '../../domain/release.ts';
import type { Standing } from '../../domain/standings.ts';
import { figureColumn, modelColumn, modelIdOf } from '../../parts/columns.tsx';
import { useExplorer } from '../../parts/explorer.ts';
import { Figure } from '../../parts/Figure.tsx';
import { featured } from '../../parts/featured.ts';
import { linearAxis } from '../../ui/chart/axis.ts';
import { ModelScatter } from './ModelScatter.tsx';

const COLUMNS = [
  modelColumn<Standing>(),
  figureColumn<Standing>('Win rate', ({ winRate }) => winRate),
  figureColumn<Standing>('Macro-average', ({ macroAverage }) => macroAverage),
];
/** In a large pool, order is compared among this many leaders. */
const LEADERS = 4;

export function MeasuresChart(): ReactNode {
  const { standings } = useExplorer();
  const chart = useMemo(() => {
    const ranked = standings.filter(({ rank }) => rank !== undefined);
    const points = ranked.flatMap(({ model, winRate: x, macroAverage: y }) =>
      x === undefined || y === undefined
        ? []
        : { model, x, y, reading: `win rate ${formatFigure(x)}, macro-average ${formatFigure(y)}` },
    );
    const compared = featured(ranked, [], LEADERS);
    return {
      ranked,
      points,
      isSample: compared.length < ranked.length,
      pairs: disagreements(compared),
      x: linearAxis(
        'Win rate',
        points.map(({ x }) => x),
      ),
      y: linearAxis(
        'Macro-average',
        points.map(({ y }) => y),
      ),
    };
  }, [standings]);
  const { ranked, points, pairs, isSample, x, y } = chart;
  if (points.length < 2) return null;
  return (
    <Figure
      title="Win rate against macro-average"
      subtitle={summaryOf(pairs, isSample)}
      table={{ rows: ranked, columns: COLUMNS, idOf: modelIdOf }}
      note={[
        'Neither axis starts at zero.',
        isSample && 'Point at a dot to name it, or tick a model in the table to label it.',
        ranked.length < standings.length && 'Models without a rank are left out.',
      ]
        .filter(Boolean)
        .join(' ')}
    >
      <ModelScatter
        {...{ points, x, y }}
        lineStyle="dashed"
        lines={pairs.map((pair) => [pair.aheadOnWinRate, pair.aheadOnMacroAverage])}
      />
    </Figure>
  );
}

function summaryOf(pairs: Disagreement[], isSample: boolean): string {
  const [first] = pairs;
  if (!first) return `The two measures put ${isSample ? 'the leading' : 'these'} models in the same order.`;
  return `Dashed lines join the ${counted(pairs.length, isSample ? 'leading pair' : 'pair')} whose order the measures disagree on. ${shortName(first.aheadOnWinRate)} wins more often than ${shortName(first.aheadOnMacroAverage)}, but averages less.`;
}
