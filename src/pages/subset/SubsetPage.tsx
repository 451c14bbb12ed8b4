import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { suiteReference } from '../../catalog/reference.ts';
import { useAnalysis } from '../../components/context/analysis.ts';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { figureColumn, nameColumn, textColumn } from '../../components/figure/columns.tsx';
import { TableSection } from '../../components/figure/Figure.tsx';
import { BenchmarkName } from '../../components/names/names.tsx';
import { ViewLink } from '../../components/page/links.tsx';
import { Page } from '../../components/page/Page.tsx';
import { idsOf } from '../../domain/collections.ts';
import { candidatesIn, FEWEST_MODELS, tokensToRun } from '../../domain/ranking/subset.ts';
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
    return { ...subset, members, tokens };
  });
  const enough = steps.find(({ heldOut }) => heldOut >= GOOD_ENOUGH) ?? steps.at(-1);
  if (!enough) {
    const summary = `That takes at least ${FEWEST_MODELS} ranked models and two benchmarks, one of which is not private.`;
    return <Page lead="There is too little here to choose a subset from" summary={summary} />;
  }

  const ranked = standings.filter(({ rank }) => rank).length;
  const columns = stepColumns(hasTokens, suiteReference(release).rerun !== undefined);
  return (
    <Page {...headingOf(enough, selection.benchmarks.length, ranked)}>
      <SubsetChart steps={steps} cost={cost} onChoose={(step) => update({ ...onPage('leaderboard'), ...only(step) })}>
        {hasTokens && (
          <Segmented
            label="Choose the subset with"
            options={{ number: 'Fewest benchmarks', tokens: 'Fewest tokens' }}
            value={cost}
            onChange={(by) => update({ by })}
          />
        )}
      </SubsetChart>
      <TableSection
        title="Each subset, and how often it agrees with the full ranking"
        subtitle="Each row adds one benchmark to the row above. Its link opens the ranking on that subset."
        table={{ rows: steps, columns }}
        note={`For “new models”, we chose a subset of that size on two thirds of the models, checked it on pairs of the others, and repeated this on other splits. “These models” is the subset shown, on the models that it was chosen on, which flatters it. A private benchmark is never chosen, since you could not run it${cost === 'tokens' ? ', nor is one whose tokens are not known' : ''}.${hasTokens ? ' Tokens leave out hidden reasoning and the jury.' : ''}`}
      />
    </Page>
  );
}

/** The subset's benchmarks, weighted equally as they were when it was chosen. */
function only({ members }: Step): Partial<View> {
  return { benchmarks: idsOf(members), weights: new Map(), balance: 'benchmark' };
}

function stepColumns(hasTokens: boolean, canRun: boolean): TableColumn<Step>[] {
  const size = ({ members }: Step): string => counted(members.length, 'benchmark');
  const link = (page: View['page'], step: Step, text: string): ReactNode => (
    <ViewLink page={page} change={only(step)}>
      {text}
    </ViewLink>
  );
  const tokens = figureColumn<Step>('Tokens to run', ({ tokens }) => tokens, formatTokens, { meta: { decimals: 0 } });
  const run: TableColumn<Step> = {
    id: 'run',
    cell: ({ row }) => link('rerun', row.original, 'Run these'),
    meta: { label: 'Run it yourself' },
  };
  return [
    textColumn('Subset', size, {
      meta: { className: 'one-line' },
      cell: ({ row }) => link('leaderboard', row.original, size(row.original)),
    }),
    nameColumn('Adds', ({ members }) => members.at(-1)?.name, {
      cell: ({ row }) => row.original.members.slice(-1).map((one) => <BenchmarkName key={one.id} benchmark={one} />),
    }),
    ...(hasTokens ? [tokens] : []),
    figureColumn('New models', ({ heldOut }) => heldOut, formatShare, { meta: { className: 'strong' } }),
    figureColumn('Random subset', ({ random }) => random, formatShare),
    figureColumn('These models', ({ inSample }) => inSample, formatShare),
    ...(canRun ? [run] : []),
  ];
}

function headingOf({ members, heldOut, random }: Step, all: number, models: number): { lead: string; summary: string } {
  const some = `${formatCount(members.length)} of the ${counted(all, 'benchmark')}`;
  const baseline = `${heldOut > random + WORTH_CHOOSING ? 'A' : 'Choosing gains little or nothing: a'} random pick of the same size gets ${formatShare(random)} of pairs right, and tossing a coin would get 50%.`;
  if (models < SMALL_POOL) {
    return {
      lead: `With only ${counted(models, 'model')}, this says little about which benchmarks you could skip`,
      summary: `Running ${some} agrees with the full set on ${formatShare(heldOut)} of pairs of models that it was not chosen on. ${baseline} One or two more models could change both the choice and these figures.`,
    };
  }
  return {
    lead: `Running ${some} puts ${formatShare(heldOut)} of pairs of new models in the same order as running all`,
    summary: `${baseline} Models far apart are easy to order, so expect less among close rivals.`,
  };
}
