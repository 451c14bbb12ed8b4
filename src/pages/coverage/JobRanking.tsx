import { type ReactNode, useMemo } from 'react';
import { useFirstPlace } from '../../components/context/analysis.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { figureColumn, modelColumn, modelIdOf, textColumn } from '../../components/figure/columns.tsx';
import { Figure } from '../../components/figure/Figure.tsx';
import { featured } from '../../components/figure/featured.ts';
import { ModelName } from '../../components/names/names.tsx';
import type { JobEvidence } from '../../domain/coverage/jobs.ts';
import { planFor } from '../../domain/decision/plan.ts';
import { select } from '../../domain/ranking/selection.ts';
import { figureOf, leadersOf, rankModels, type Standing } from '../../domain/ranking/standings.ts';
import { isPastShutdown } from '../../domain/release/age.ts';
import { scoreOf } from '../../domain/release/release.ts';
import { scoreInterval } from '../../domain/uncertainty/interval.ts';
import { provenanceOf } from '../../explorer/provenance.ts';
import { MEASURE_NAMES } from '../../text/choices.ts';
import { firstPlaceHeadline } from '../../text/first-place.ts';
import { counted, decimalsOf, formatFigure } from '../../text/format.ts';
import { testNames } from '../../text/jobs.ts';
import { namesOf } from '../../text/model-names.ts';
import { linearAxis } from '../../ui/chart/axis.ts';
import { Dot, RowPlot, Span } from '../../ui/chart/RowPlot.tsx';
import { useSeriesColour } from '../../ui/Marker.tsx';
import { linkTo } from '../../view/link.ts';
import { absoluteLink } from '../../view/store.ts';
import { onPage } from '../../view/view.ts';
import { ProblemsOf } from './AreaVerdict.tsx';

const LEADERS_SHOWN = 10;

/** The ranking on exactly a job's benchmarks. On one benchmark it shows the scores themselves, with their noise. */
export function JobRanking({ evidence: { job, level, counted: tests } }: { evidence: JobEvidence }): ReactNode {
  const seriesColour = useSeriesColour();
  const { release, view, criteria } = useExplorer();
  // Selected as its link selects it, so that the link shows the same figures.
  const { change, selection, standings, decided } = useMemo(() => {
    const change = { benchmarks: tests.map(({ benchmark }) => benchmark.id) };
    const selection = select(release, { ...criteria, ...change });
    const wishes = { jobs: [job], importance: new Map(), tied: new Map(), allowed: selection.pool };
    const decided = planFor(release, selection, wishes).jobs[0]?.published;
    return { change, selection, standings: rankModels(selection, criteria), decided };
  }, [release, criteria, job, tests]);
  const status = useFirstPlace(selection);
  const [only] = selection.benchmarks.length === 1 ? selection.benchmarks : [];
  const direct = tests.length > 2 ? `these ${counted(tests.length, 'benchmark')}` : testNames(tests);
  const scope = level === 'direct' ? direct : only ? 'this proxy' : 'these proxies';
  const headline = firstPlaceHeadline(standings, status, criteria.rank, scope);
  if (!headline) return <p className="soft">There are too few scores on {scope} to rank the models.</p>;

  const ranked = standings.filter(({ rank }) => rank !== undefined);
  const shown = featured(ranked, view.compare, LEADERS_SHOWN);
  const label = only ? (only.metric ?? 'Score') : MEASURE_NAMES[criteria.rank];
  const decimals = only ? decimalsOf(only) : 3;
  const valueFor = (row: Standing): number | undefined =>
    only ? scoreOf(only, row.model) : figureOf(row, criteria.rank);
  const rows = shown.map((row) => ({ ...row, value: valueFor(row), interval: only && scoreInterval(only, row.model) }));
  const contenders = typeof status === 'string' || status.verdict !== 'unsettled' ? [] : status.contenders;
  const isContender = ({ model }: Standing): boolean => contenders.includes(model.id);
  const past = leadersOf(standings).filter(isPastShutdown);
  // Decide ranks a job by mean score, and must not seem to contradict this.
  const byMean = decided?.method.rank === 'macro-average' ? leadersOf(decided.ranked) : [];
  const isMeanApart = byMean.length > 0 && !byMean.some((model) => leadersOf(standings).includes(model));
  const columns = [
    figureColumn<Standing>('Rank', ({ rank }) => rank, 0),
    modelColumn<Standing>(selection.benchmarks.length),
    figureColumn<Standing>(label, valueFor, decimals),
    ...(contenders.length > 0 ? [textColumn<Standing>('Contender', (row) => (isContender(row) ? 'Yes' : 'No'))] : []),
  ];
  const link = { ...onPage('leaderboard'), ...change };
  const linked = { ...view, ...link };
  return (
    <Figure
      title={headline}
      subtitle={[
        level === 'proxy' && `Ranked on ${testNames(tests)}.`,
        isMeanApart && `Decide goes by mean score, and puts ${namesOf(byMean)} first.`,
        past.length > 0 && `${namesOf(past)} ${past.length > 1 ? 'are past their' : 'is past its'} shutdown date.`,
      ]
        .filter(Boolean)
        .join(' ')}
      provenance={provenanceOf({ release, view: linked, criteria, selection, standings }, absoluteLink(linked))}
      table={{ rows: ranked, columns, idOf: modelIdOf }}
      drawn={shown}
      hint={
        <span className="cluster">
          <a href={linkTo(view, link)}>Open this ranking</a>
          <a href={linkTo(view, { ...onPage('decide'), jobs: new Map([[job.id, undefined], ...view.jobs]) })}>
            Choose a model for this job, with its cost
          </a>
        </span>
      }
      note={[
        rows.some(({ interval }) => interval) && 'Lines are 95% intervals.',
        contenders.length > 0 && 'A contender is first, or cannot be told apart from the first.',
        shown.length < ranked.length && `${shown.length} of ${counted(ranked.length, 'model')} are drawn.`,
      ]
        .filter(Boolean)
        .join(' ')}
    >
      <p>
        <ProblemsOf benchmarks={selection.benchmarks} />
      </p>
      <RowPlot
        axis={linearAxis(
          label,
          only
            ? rows.flatMap(({ value, interval }) => (interval ? [interval.low, interval.high] : (value ?? [])))
            : [0, 1],
        )}
        rows={rows.map((row) => ({
          id: row.model.id,
          label: <ModelName model={row.model} />,
          marks: (
            <>
              {row.interval && (
                <Span from={row.interval.low} to={row.interval.high} colour={seriesColour(row.model.row)} />
              )}
              {row.value !== undefined && <Dot value={row.value} series={row.model.row} />}
            </>
          ),
          note: `${isContender(row) ? 'Contender · ' : ''}${formatFigure(row.value, decimals)}`,
        }))}
      />
    </Figure>
  );
}
