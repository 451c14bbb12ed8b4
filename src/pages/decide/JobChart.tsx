import { type ReactNode, useMemo } from 'react';
import { contendersIn } from '../../components/charts/contenders.ts';
import { costScatter, FRONTIER_NOTE } from '../../components/charts/cost-scatter.tsx';
import { scoreRows } from '../../components/charts/score-rows.tsx';
import { InRelease } from '../../components/context/elsewhere.tsx';
import { useExplorer } from '../../components/context/explorer.tsx';
import { Figure } from '../../components/figure/Figure.tsx';
import { featured } from '../../components/figure/featured.ts';
import { idsOf } from '../../domain/collections.ts';
import { barOn, type Contest } from '../../domain/decision/contest.ts';
import { DEFAULT_CRITERIA } from '../../domain/ranking/criteria.ts';
import { modelsOf } from '../../domain/ranking/standings.ts';
import { costBasisSentence, costHeading, figureIn, modelCount } from '../../text/decision-figures.ts';
import type { JobReport } from '../../text/decision-report.ts';
import { sourceLine } from '../../text/denominator.ts';
import { counted, decapitalized, sentences } from '../../text/format.ts';
import type { TableContent } from '../../ui/table/table.ts';
import { absoluteLink } from '../../view/store.ts';

const LEADERS_SHOWN = 6;

/** Names, colours and cards need only the release. With no benchmark selected, it is not ranked a second time. */
export const NAMES_ONLY = { ...DEFAULT_CRITERIA, benchmarks: [] };

interface Chart {
  title: string;
  note: string;
  chart: ReactNode;
  table: TableContent<object>;
  caveat?: string;
}

/** Score against cost; or the scores alone, where there are too few costs for a frontier or harm has ruled a model out. */
function chartOf(job: JobReport, contest: Contest): Chart {
  const { status: firstPlace, candidates } = job.advice;
  const { ranked, standings } = contest;
  const lead = figureIn(contest);
  const whose = `Among the ${counted(modelCount(contest, ranked), 'tested model')} that you may use.`;
  const scatter =
    contest.barred.length === 0 &&
    ranked.length > 2 &&
    costScatter({
      ...{ ranked, lead, firstPlace, named: candidates },
      costName: costHeading(job.costing),
      costOf: (model) => job.costing.costOf(model)?.dollars,
    });
  if (scatter) {
    const band = contendersIn(firstPlace).length > 1 && 'The contenders, shaded, cannot be ruled out as the best.';
    const caution =
      band &&
      job.advice.passedOver &&
      'That allows for the leader being the luckiest of many, so a contender can still lose to it when the two are compared alone.';
    const note = sentences(whose, FRONTIER_NOTE, band, caution, scatter.omissions);
    return { ...scatter, title: `${lead.label} against cost`, note, caveat: costBasisSentence(job) } as Chart;
  }
  const allowed = new Set(ranked);
  const rows = standings.filter((one) => allowed.has(one) || barOn(contest.barred, one.model));
  const barred = modelsOf(rows.filter((one) => !allowed.has(one)));
  const shown = featured(rows, idsOf(candidates), LEADERS_SHOWN, LEADERS_SHOWN);
  const plot = scoreRows({ ranked: rows, shown, lead, firstPlace, barred });
  if (shown.length === rows.length) return { ...plot, title: 'The scores' } as Chart;
  return { ...plot, title: 'The highest scores', note: `${whose} ${plot.note}` } as Chart;
}

/** In the brief it has no controls. */
export function JobChart({ job, isInBrief }: { job: JobReport; isInBrief?: boolean }): ReactNode {
  const { view } = useExplorer();
  const { deciding: contest } = job;
  const drawn = useMemo(
    () => contest && contest.ranked.length + contest.barred.length > 1 && chartOf(job, contest),
    [job, contest],
  );
  if (!contest || !drawn) return null;
  const { title, note, table, chart, caveat } = drawn;
  const { release, ranked } = contest;
  const provenance = {
    release: release.id,
    denominator: `${job.name} · ${release.name} · ${ranked.length} of ${counted(release.models.length, 'model')}`,
    source: sourceLine(release),
    link: absoluteLink(view),
    caveats: [caveat ?? '', ...job.limits, job.harm].filter(Boolean),
    verdict: `${job.headline}.`,
  };
  return (
    <InRelease release={release} criteria={NAMES_ONLY}>
      {isInBrief ? (
        <figure>
          <figcaption className="small">
            <strong>{job.job ? `${job.name}: ${decapitalized(title)}` : title}.</strong> {note}
          </figcaption>
          {chart}
        </figure>
      ) : (
        <Figure {...{ title, note, table, provenance }}>{chart}</Figure>
      )}
    </InRelease>
  );
}
