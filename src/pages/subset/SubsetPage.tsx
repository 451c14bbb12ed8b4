import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { suiteReference } from '../../catalog/reference.ts';
import { useAnalysis } from '../../components/context/analysis.ts';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { benchmarkColumn, figureColumn } from '../../components/figure/columns.tsx';
import { Figure, TableSection } from '../../components/figure/Figure.tsx';
import { ViewLink } from '../../components/page/links.tsx';
import { Page } from '../../components/page/Page.tsx';
import { idsOf } from '../../domain/collections.ts';
import { candidatesIn, FEWEST_MODELS, tokensToRun } from '../../domain/ranking/subset.ts';
import type { Benchmark } from '../../domain/release/release.ts';
import { counted, formatCount, formatShare, formatTokens } from '../../text/format.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { Segmented } from '../../ui/controls.tsx';
import type { TableColumn } from '../../ui/table/table.ts';
import { onPage, type View } from '../../view/view.ts';
import { type Step, SubsetChart } from './SubsetChart.tsx';

/** With fewer models than this, the held-out figures rest on a handful of pairs. */
const SMALL_POOL = 30;
/** The headline names the smallest subset that agrees this often, if any does. */
const GOOD_ENOUGH = 0.9;
const WORTH_CHOOSING = 0.01;

export function SubsetPage(): ReactNode {
  const { release, view, criteria, selection, standings } = useExplorer();
  const update = useUpdate();
  const hasTokens = candidatesIn(selection, 'tokens').length > 1;
  const cost = hasTokens ? view.by : 'number';
  const { result, failure } = useAnalysis('bestSubsets', [selection, criteria, cost]);
  if (failure) return <Failure what="the subsets" error={failure.error} />;
  if (!result) return <Page lead="Checking what each subset of the benchmarks shows…" />;

  const steps = result.map((subset): Step => {
    const members = subset.benchmarks.flatMap((id) => selection.benchmarks.find((one) => one.id === id) ?? []);
    const tokens = members.every(tokensToRun) ? sum(members, tokensToRun) : undefined;
    return { ...subset, members, tokens, benchmark: members.at(-1) as Benchmark };
  });
  const enough = steps.find(({ heldOut }) => heldOut >= GOOD_ENOUGH) ?? steps.at(-1);
  if (!enough) {
    const summary = `That takes at least ${FEWEST_MODELS} ranked models and two benchmarks, one of which is not private.`;
    return <Page lead="There is too little here to choose a subset from" summary={summary} />;
  }

  const ranked = standings.filter(({ rank }) => rank).length;
  const table = { rows: steps, columns: stepColumns(hasTokens, suiteReference(release).rerun !== undefined) };
  const options = { number: 'Fewest benchmarks', tokens: 'Fewest tokens' };
  return (
    <Page {...headingOf(enough, selection.benchmarks.length, ranked)}>
      <Figure
        title="How often a few benchmarks put two models in the same order as all of them"
        subtitle={`The solid line is for chosen benchmarks, and the dashed one for as many picked at random${cost === 'tokens' ? ', whatever those would cost. Each point is labelled with its number of benchmarks' : ''}.`}
        tools={
          hasTokens && (
            <Segmented
              label="Choose the subset with"
              options={options}
              value={cost}
              onChange={(by) => update({ by })}
            />
          )
        }
        hint="Choose a point to open its ranking."
        table={table}
      >
        <SubsetChart
          steps={steps}
          cost={cost}
          onChoose={(step) => update({ ...onPage('leaderboard'), ...only(step) })}
        />
      </Figure>
      <TableSection
        title="Each subset, and how often it agrees with the full ranking"
        subtitle="Each row adds one benchmark to the row above. Choose a size to open the ranking on that subset."
        table={table}
        note={`“New models” is the fair test: we chose the benchmarks on two thirds of the models, and checked them on the rest, many times over. “These models” checks the subset on the models that it was chosen on, which flatters it. A private benchmark is never chosen, since you could not run it${cost === 'tokens' ? ', nor is one whose tokens are not known' : ''}.${hasTokens ? ' Tokens leave out hidden reasoning and the jury.' : ''}`}
      />
    </Page>
  );
}

/** The subset's benchmarks, weighted equally as they were when it was chosen. */
function only({ members }: Step): Partial<View> {
  return { benchmarks: idsOf(members), weights: new Map(), balance: 'benchmark' };
}

function stepColumns(hasTokens: boolean, canRun: boolean): TableColumn<Step>[] {
  const tokens = figureColumn<Step>('Tokens to run', ({ tokens }) => tokens, formatTokens, { meta: { decimals: 0 } });
  const run: TableColumn<Step> = {
    id: 'run',
    cell: ({ row }) => (
      <ViewLink page="rerun" change={only(row.original)}>
        Run these
      </ViewLink>
    ),
    meta: { label: 'Run it yourself', className: 'one-line' },
  };
  return [
    figureColumn('Size', ({ members }) => members.length, 0, {
      cell: ({ row: { original: step } }) => (
        <ViewLink
          page="leaderboard"
          change={only(step)}
          className="button"
          aria-label={counted(step.members.length, 'benchmark')}
        >
          {step.members.length}
        </ViewLink>
      ),
    }),
    benchmarkColumn(),
    figureColumn('New models', ({ heldOut }) => heldOut, formatShare, { meta: { className: 'strong' } }),
    figureColumn('Random subset', ({ random }) => random, formatShare),
    figureColumn('These models', ({ inSample }) => inSample, formatShare),
    ...(hasTokens ? [tokens] : []),
    ...(canRun ? [run] : []),
  ];
}

function headingOf({ members, heldOut, random }: Step, all: number, models: number): { lead: string; summary: string } {
  const finding = `Running just ${formatCount(members.length)} of the ${counted(all, 'benchmark')} picks the same winner between two new models as running all, ${formatShare(heldOut)} of the time`;
  const baseline = `${heldOut > random + WORTH_CHOOSING ? 'A' : 'Choosing gains little or nothing: a'} random pick of the same size does so ${formatShare(random)} of the time, and a coin toss 50%.`;
  if (models >= SMALL_POOL)
    return {
      lead: finding,
      summary: `${baseline} Models far apart are easy to order, so expect less among close rivals.`,
    };
  return {
    lead: `With only ${counted(models, 'model')}, it is hard to say which benchmarks you could skip`,
    summary: `${finding}. ${baseline} One or two more models could change both the choice and these figures.`,
  };
}
