import { memo, type ReactNode, useCallback, useMemo, useState } from 'react';
import { contenderZone } from '../../components/charts/contenders.ts';
import { ModelScatter } from '../../components/charts/ModelScatter.tsx';
import { useExplorer } from '../../components/context/explorer.tsx';
import { figureColumn, modelColumn } from '../../components/figure/columns.tsx';
import { Figure } from '../../components/figure/Figure.tsx';
import { featured } from '../../components/figure/featured.ts';
import { type Disagreement, disagreements } from '../../domain/ranking/disagreement.ts';
import { byModelId, type Standing } from '../../domain/ranking/standings.ts';
import { shortName } from '../../domain/release/release.ts';
import type { FirstPlaceStatus } from '../../text/first-place.ts';
import { counted, formatFigure } from '../../text/format.ts';
import { linearAxis } from '../../ui/chart/axis.ts';
import type { ScatterZone } from '../../ui/chart/LabelledScatter.tsx';

const COLUMNS = [
  modelColumn<Standing>(),
  figureColumn<Standing>('Win rate', ({ winRate }) => winRate),
  figureColumn<Standing>('Macro-average', ({ macroAverage }) => macroAverage),
];
/** In a large pool, the leaders are too close together to tell apart, so they get a chart of their own. */
const LEADERS = 8;
/** One chart names up to this many, if their labels prove to fit. */
const MOST_LABELLED = 20;

export function MeasuresChart({ ranked, firstPlace }: { ranked: Standing[]; firstPlace: FirstPlaceStatus }): ReactNode {
  const { view, criteria, standings } = useExplorer();
  const zone = useMemo(
    () => (criteria.rank === 'win-rate' ? contenderZone(ranked, firstPlace, 'x', ({ winRate }) => winRate) : undefined),
    [criteria.rank, ranked, firstPlace],
  );
  const [crowded, setCrowded] = useState<Standing[]>();
  const onCrowded = useCallback(() => setCrowded(ranked), [ranked]);
  const most = crowded === ranked ? undefined : MOST_LABELLED;
  const leaders = useMemo(() => featured(ranked, [], LEADERS, most), [ranked, most]);
  const chosen = useMemo(() => featured(ranked, view.compare, 1), [ranked, view.compare]);
  const unranked = ranked.length < standings.length ? 'Models without a rank are left out.' : '';
  const whole = { title: 'Win rate against macro-average', plotted: ranked, note: unranked };
  if (leaders.length === ranked.length)
    return <Measures {...whole} labelled={ranked} zone={zone} onCrowded={onCrowded} />;
  return (
    <>
      <Measures
        {...whole}
        subtitle={`Each dot is one of the ${counted(ranked.length, 'ranked model')}.`}
        labelled={chosen}
      />
      <Measures title="The leaders, close up" plotted={leaders} labelled={leaders} note="" zone={zone} />
    </>
  );
}

interface MeasuresProps {
  title: string;
  /** Without one, the chart points out where the two measures disagree. */
  subtitle?: string;
  note: string;
  plotted: Standing[];
  labelled: Standing[];
  zone?: ScatterZone;
  onCrowded?: () => void;
}

const Measures = memo(function Measures(props: MeasuresProps): ReactNode {
  const { title, subtitle, note, plotted, labelled, zone, onCrowded } = props;
  const points = plotted.flatMap(({ model, winRate: x, macroAverage: y }) =>
    x === undefined || y === undefined
      ? []
      : { model, x, y, reading: `win rate ${formatFigure(x)}, macro-average ${formatFigure(y)}` },
  );
  const pairs = subtitle ? [] : disagreements(plotted);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const axes = {
    x: linearAxis('Win rate: how often it is ahead', xs),
    y: linearAxis('Macro-average: its mean score', ys),
  };
  if (points.length < 2) return null;
  const isCropped = axes.x.domain[0] > 0 || axes.y.domain[0] > 0;
  return (
    <Figure
      isRanking
      title={title}
      subtitle={subtitle ?? summaryOf(pairs, plotted)}
      hint={labelled.length < plotted.length && 'Point at a dot to name it, or tick a model in the table to label it.'}
      table={{ rows: plotted, columns: COLUMNS }}
      note={`${isCropped ? 'The axes are cropped to the data.' : ''} ${note}`}
    >
      <ModelScatter
        {...{ points, labelled, onCrowded, ...axes }}
        zone={zone && { ...zone, from: Math.max(zone.from, axes.x.domain[0]) }}
        lines={pairs.map(({ aheadOnWinRate, aheadOnMacroAverage }) => ({
          through: points.filter(({ model }) => model === aheadOnWinRate || model === aheadOnMacroAverage),
          style: 'dashed',
        }))}
      />
    </Figure>
  );
});

function summaryOf(pairs: Disagreement[], standings: Standing[]): string {
  if (pairs.length === 0) return 'The two measures put these models in the same order.';
  const byId = byModelId(standings);
  const looksDifferent = (pair: Disagreement, measure: 'winRate' | 'macroAverage'): boolean =>
    formatFigure(byId.get(pair.aheadOnWinRate.id)?.[measure]) !==
    formatFigure(byId.get(pair.aheadOnMacroAverage.id)?.[measure]);
  // An example must be one that the table's rounded figures bear out.
  const example = pairs.find((pair) => looksDifferent(pair, 'winRate') && looksDifferent(pair, 'macroAverage'));
  const key = 'Dashed lines join models that the two measures put in opposite order.';
  return example
    ? `${shortName(example.aheadOnWinRate)} wins more often than ${shortName(example.aheadOnMacroAverage)}, but averages less. ${key}`
    : key;
}
