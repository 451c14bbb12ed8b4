import { type ReactNode, useMemo } from 'react';
import { contendersIn } from '../../components/charts/contenders.ts';
import { type CostScatter, costScatter, FRONTIER_NOTE, type Priced } from '../../components/charts/cost-scatter.tsx';
import { InRelease } from '../../components/context/elsewhere.tsx';
import { useExplorer } from '../../components/context/explorer.tsx';
import { figureColumn, modelColumn, textColumn } from '../../components/figure/columns.tsx';
import { Figure } from '../../components/figure/Figure.tsx';
import { featured } from '../../components/figure/featured.ts';
import { ModelName } from '../../components/names/names.tsx';
import { idsOf } from '../../domain/collections.ts';
import type { Advice } from '../../domain/decision/advice.ts';
import { barOn, type Contest } from '../../domain/decision/contest.ts';
import type { DecidedJob, Decision } from '../../domain/decision/decision.ts';
import type { Standing } from '../../domain/ranking/standings.ts';
import { portable } from '../../export/provenance.ts';
import { jobAdvice } from '../../text/decision.ts';
import { harmSentences, limitsOf } from '../../text/decision-evidence.ts';
import { costBasisSentence, costHeading, figureIn, modelCount } from '../../text/decision-figures.ts';
import { sourceLine } from '../../text/denominator.ts';
import { counted, decapitalized } from '../../text/format.ts';
import { axisLabelOf } from '../../text/lead-figure.ts';
import { linearAxis } from '../../ui/chart/axis.ts';
import { Estimate, RowPlot } from '../../ui/chart/RowPlot.tsx';
import { absoluteLink } from '../../view/store.ts';
import { criteriaOf } from './links.ts';

const LEADERS_SHOWN = 6;

/** Gives names, colours and cards the release that the contest is in. */
export function InContest({ contest, children }: { contest: Contest; children: ReactNode }): ReactNode {
  const criteria = useMemo(() => ({ ...criteriaOf(contest), models: idsOf(contest.selection.pool) }), [contest]);
  return (
    <InRelease release={contest.release} criteria={criteria}>
      {children}
    </InRelease>
  );
}

/** Score against cost; or the scores alone, where there are too few costs for a frontier or harm has ruled a model out. */
function chartOf(
  { advice, costing }: DecidedJob,
  contest: Contest,
): Omit<CostScatter, 'omissions'> & { title: string; note: string; isCosted?: boolean } {
  const lead = figureIn(contest);
  const { ranked, standings, barred } = contest;
  const scatter =
    barred.length === 0 &&
    ranked.length > 2 &&
    costScatter({
      ...{ ranked, lead, firstPlace: advice.status, named: advice.candidates },
      costName: costHeading(costing),
      costOf: (model) => costing.costOf(model)?.dollars,
    });
  const whose = `the ${counted(modelCount(contest, ranked), 'tested model')} that you may use`;
  if (scatter) {
    const band =
      contendersIn(advice.status).length > 1 ? 'The contenders, shaded, cannot be ruled out as the best. ' : '';
    const note = `Among ${whose}. ${FRONTIER_NOTE} ${band}${scatter.omissions}`;
    return { title: `${lead.label} against cost`, note, isCosted: true, ...scatter };
  }
  const rows = standings.filter((one) => ranked.includes(one) || barOn(barred, one.model));
  const shown = featured(rows, idsOf(advice.candidates), LEADERS_SHOWN, LEADERS_SHOWN);
  const columns = [
    modelColumn<Priced>(),
    figureColumn<Priced>(lead.label, ({ figure }) => figure, lead.decimals),
    textColumn<Priced>('95% interval', ({ model }) => lead.formatInterval(lead.intervalOf(model))),
  ];
  const hasIntervals = shown.some(({ model }) => lead.intervalOf(model));
  return {
    title: shown.length < rows.length ? 'The highest scores' : 'The scores',
    note: `${shown.length < rows.length ? `Of ${whose}. ` : ''}${hasIntervals ? 'Lines are 95% confidence intervals.' : ''}`,
    table: { rows: rows.map((row) => ({ model: row.model, figure: lead.of(row) ?? 0 })), columns },
    chart: <Scores rows={shown} contest={contest} />,
  };
}

function Scores({ rows, contest }: { rows: Standing[]; contest: Contest }): ReactNode {
  const lead = figureIn(contest);
  const marks = rows.map((row) => ({ ...row, value: lead.of(row) ?? 0, interval: lead.intervalOf(row.model) }));
  const extent = marks.flatMap(({ value, interval }) => (interval ? [interval.low, interval.high] : value));
  return (
    <RowPlot
      axis={linearAxis(axisLabelOf(lead), extent)}
      rows={marks.map(({ model, value, interval }) => ({
        id: model.id,
        label: (
          <ModelName model={model}>{barOn(contest.barred, model) && <span className="tag">Ruled out</span>}</ModelName>
        ),
        marks: <Estimate {...{ value, interval }} series={model.row} />,
        note: lead.format(value),
      }))}
    />
  );
}

function drawnContest({ contest }: Advice): Contest | undefined {
  return contest && contest.ranked.length + contest.barred.length > 1 ? contest : undefined;
}

export function JobFigure({ job, decision }: { job: DecidedJob; decision: Decision }): ReactNode {
  const { view } = useExplorer();
  const contest = drawnContest(job.advice);
  const drawn = useMemo(() => contest && chartOf(job, contest), [job, contest]);
  if (!contest || !drawn) return null;
  const { release } = contest;
  const provenance = portable({
    release: release.id,
    denominator: [job.job?.name, release.name, `${contest.ranked.length} of ${counted(release.models.length, 'model')}`]
      .filter(Boolean)
      .join(' · '),
    source: sourceLine(release),
    link: absoluteLink(view),
    caveats: [
      drawn.isCosted ? costBasisSentence(job) : [],
      ...limitsOf(job, decision),
      harmSentences(job) ?? [],
    ].flat(),
    verdict: `${jobAdvice(job, decision)}.`,
  });
  const { title, note, table, chart } = drawn;
  return (
    <InContest contest={contest}>
      <Figure {...{ title, note, table, provenance }}>{chart}</Figure>
    </InContest>
  );
}

/** The same chart without its controls. */
export function BriefChart({ job }: { job: DecidedJob }): ReactNode {
  const contest = drawnContest(job.advice);
  if (!contest) return null;
  const { title, note, chart } = chartOf(job, contest);
  return (
    <figure>
      <figcaption className="small">
        <strong>{job.job ? `${job.job.name}: ${decapitalized(title)}` : title}.</strong> {note}
      </figcaption>
      <InContest contest={contest}>{chart}</InContest>
    </figure>
  );
}
