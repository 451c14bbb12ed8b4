import { groups } from 'd3-array';
import type { ReactNode } from 'react';
import { contendersIn } from '../../components/charts/contenders.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { availabilityColumn, figureColumn, modelColumn, textColumn } from '../../components/figure/columns.tsx';
import { Figure } from '../../components/figure/Figure.tsx';
import { featured } from '../../components/figure/featured.ts';
import { ModelName, NameList } from '../../components/names/names.tsx';
import type { JobSource } from '../../domain/coverage/across.ts';
import { bargainAmong, costBasisOf, costOn } from '../../domain/ranking/cost.ts';
import { modelsOf, type Standing } from '../../domain/ranking/standings.ts';
import type { Model } from '../../domain/release/release.ts';
import { priceInBrief } from '../../text/age.ts';
import { bargainSentence, formatCost } from '../../text/cost.ts';
import { type FirstPlaceStatus, firstPlaceHeadline } from '../../text/first-place.ts';
import { counted, sentences } from '../../text/format.ts';
import { testNames, unmappedSentence } from '../../text/jobs.ts';
import { axisLabelOf, leadFigureOf } from '../../text/lead-figure.ts';
import { linearAxis } from '../../ui/chart/axis.ts';
import { Estimate, RowPlot } from '../../ui/chart/RowPlot.tsx';
import { writeLink } from '../../view/link.ts';
import { ProblemsOf } from './AreaVerdict.tsx';

const LEADERS_SHOWN = 10;

/** What tests the job in one release, and what that leaves untested. Benchmarks that share a reason go together. */
export function JobTests({ source: { job, counted: tests, unmapped } }: { source: JobSource }): ReactNode {
  return (
    <div className="job-tests">
      {groups(tests, ({ reason }) => reason).map(([reason, alike]) => (
        <p key={reason}>
          <strong>
            <NameList subjects={alike.map(({ benchmark }) => benchmark)} />:
          </strong>{' '}
          {reason}
        </p>
      ))}
      {job.gap && (
        <p>
          <strong>Limits:</strong> {job.gap} {unmappedSentence(unmapped)}
        </p>
      )}
    </div>
  );
}

interface JobScoresProps {
  source: JobSource;
  firstPlace: FirstPlaceStatus;
  /** Whether the page's heading already says who is first. */
  isHeaded?: boolean;
  /** The next step. */
  children?: ReactNode;
}

/** The leaders on a job's tests, each with its uncertainty and its cost. */
export function JobScores({ source, firstPlace, isHeaded, children }: JobScoresProps): ReactNode {
  const { release, view, criteria, selection, standings } = useExplorer();
  const { benchmarks } = selection;
  const scope = benchmarks.length > 2 ? `these ${counted(benchmarks.length, 'benchmark')}` : testNames(source.counted);
  const headline = firstPlaceHeadline(standings, firstPlace, 'win-rate', scope);
  if (!headline) return <p className="soft">There are too few scores on {scope} to rank the models.</p>;

  const lead = leadFigureOf(release, selection, criteria.rank);
  const ranked = standings.filter(({ rank }) => rank !== undefined);
  const contenders = modelsOf(ranked.slice(0, contendersIn(firstPlace).length));
  const isMeasured = costBasisOf(benchmarks) === 'case';
  const bargain = isMeasured ? bargainAmong(contenders, selection) : undefined;
  const costName = isMeasured ? 'Cost of a case' : 'List price in / out';
  const measuredCost = (model: Model): string | undefined =>
    costOn(benchmarks, model) === undefined ? undefined : formatCost(costOn(benchmarks, model));
  const costOf = isMeasured ? measuredCost : priceInBrief;
  const shown = featured(ranked, bargain ? [bargain.model.id] : [], LEADERS_SHOWN);
  const rows = shown.map((row) => ({ ...row, value: lead.of(row), interval: lead.intervalOf(row.model) }));
  const isSplit = contenders.length > 1 && contenders.length < ranked.length;
  const columns = [
    figureColumn<Standing>('Rank', ({ rank }) => rank, 0),
    modelColumn<Standing>(),
    figureColumn<Standing>(lead.label, lead.of, lead.decimals),
    textColumn<Standing>('95% interval', ({ model }) => lead.formatInterval(lead.intervalOf(model))),
    textColumn<Standing>('Contender', ({ model }) =>
      contenders.length === 0 ? undefined : contenders.includes(model) ? 'Yes' : 'No',
    ),
    textColumn<Standing>(costName, ({ model }) => costOf(model)),
    availabilityColumn<Standing>(),
  ];
  return (
    <Figure
      isRanking
      title={`The highest scores on ${scope}`}
      subtitle={sentences(!isHeaded && headline.replace(/[^…]$/, '$&.'), bargain && bargainSentence(bargain, 'case'))}
      table={{ rows: ranked, columns }}
      hint={
        <span className="cluster job-next">
          {children}
          <a href={writeLink({ ...view, available: undefined })}>Open the full ranking</a>
        </span>
      }
      note={sentences(
        rows.some(({ interval }) => interval)
          ? 'Lines are 95% confidence intervals.'
          : 'Nothing is published from which to work out a margin of error.',
        isMeasured
          ? 'Costs are as the publisher measured them.'
          : 'List prices are for a million tokens in and out; a dash means that we know of none.',
        shown.length < ranked.length && `${shown.length} of ${ranked.length} are drawn.`,
      )}
    >
      <ProblemsOf benchmarks={benchmarks} />
      <RowPlot
        noteHeading={`Score · ${costName.toLowerCase()}`}
        axis={linearAxis(
          axisLabelOf(lead),
          rows.flatMap(({ value, interval }) => (interval ? [interval.low, interval.high] : (value ?? []))),
        )}
        rows={rows.map(({ model, value, interval }) => ({
          id: model.id,
          group: isSplit
            ? contenders.includes(model)
              ? `Contenders: ${contenders.length} cannot be ruled out as the best`
              : 'Significantly behind the leader'
            : undefined,
          label: <ModelName model={model} showsWeights />,
          marks: <Estimate value={value} interval={interval} series={model.row} />,
          note: `${lead.format(value)} · ${costOf(model) ?? '–'}`,
        }))}
      />
    </Figure>
  );
}
