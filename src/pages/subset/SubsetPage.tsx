import { sum } from 'd3-array';
import { type ReactNode, useMemo } from 'react';
import { suiteReference } from '../../catalog/reference.ts';
import { useAnalysis } from '../../components/context/analysis.ts';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { figureColumn, nameColumn, textColumn } from '../../components/figure/columns.tsx';
import { TableSection } from '../../components/figure/Figure.tsx';
import { BenchmarkName } from '../../components/names/names.tsx';
import { Page } from '../../components/page/Page.tsx';
import { idsOf } from '../../domain/collections.ts';
import { type bestSubsets, candidatesIn, FEWEST_MODELS, FOLDS, tokensToRun } from '../../domain/ranking/subset.ts';
import { counted, formatCount, formatShare, listed } from '../../text/format.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { Segmented } from '../../ui/controls.tsx';
import { Callout } from '../../ui/surfaces.tsx';
import { linkTo } from '../../view/link.ts';
import { onPage, type View } from '../../view/view.ts';
import { formatTokens, type Step, SubsetChart } from './SubsetChart.tsx';

/** With fewer models than this, the held-out figures rest on a handful of pairs. */
const SMALL_POOL = 30;
/** The headline names the smallest subset that comes this near to the best that any of them does. */
const NEAR_ENOUGH = 0.02;

export function SubsetPage(): ReactNode {
  const { release, view, criteria, selection, standings } = useExplorer();
  const update = useUpdate();
  const hasTokens = candidatesIn(selection, 'tokens').length > 1;
  const cost = hasTokens ? view.by : 'number';
  const { result, failure } = useAnalysis(
    'bestSubsets',
    useMemo((): Parameters<typeof bestSubsets> => [selection, criteria, cost], [selection, criteria, cost]),
  );
  if (failure) return <Failure what="the subsets" error={failure.error} />;
  if (!result) return <Page lead="Checking what each subset of the benchmarks shows…" />;

  const steps = result.map((subset): Step => {
    const members = subset.benchmarks.flatMap((id) => selection.benchmarks.find((one) => one.id === id) ?? []);
    const tokens = members.every(tokensToRun) ? sum(members, tokensToRun) : undefined;
    return { ...subset, members, tokens };
  });
  const most = Math.max(...steps.map(({ heldOut }) => heldOut));
  const enough = steps.find(({ heldOut }) => heldOut >= most - NEAR_ENOUGH);
  if (!enough) {
    const summary = `That takes at least ${FEWEST_MODELS} ranked models and two benchmarks, one of which is not private.`;
    return <Page lead="There is too little here to choose a subset from" summary={summary} />;
  }

  const ranked = standings.filter(({ rank }) => rank).length;
  const opening = ({ members }: Step, page: View['page']): Partial<View> => ({
    ...onPage(page),
    ...{ benchmarks: idsOf(members), weights: new Map(), balance: 'benchmark' },
  });
  const canRun = suiteReference(release).rerun !== undefined;
  const columns = [
    nameColumn<Step>('Subset', ({ members }) => counted(members.length, 'benchmark'), {
      cell: ({ row, getValue }) => (
        <a href={linkTo(view, opening(row.original, 'leaderboard'))}>{getValue() as string}</a>
      ),
    }),
    textColumn<Step>('Adds', ({ members }) => members.at(-1)?.name, {
      cell: ({ row }) => row.original.members.slice(-1).map((one) => <BenchmarkName key={one.id} benchmark={one} />),
    }),
    ...(hasTokens
      ? [figureColumn<Step>('Tokens to run', ({ tokens }) => tokens, formatTokens, { meta: { decimals: 0 } })]
      : []),
    figureColumn<Step>('New models', ({ heldOut }) => heldOut, formatShare, { meta: { className: 'strong' } }),
    figureColumn<Step>('Random subset', ({ random }) => random, formatShare),
    figureColumn<Step>('These models', ({ inSample }) => inSample, formatShare),
  ];
  const run = {
    id: 'run',
    cell: ({ row }: { row: { original: Step } }) => (
      <a href={linkTo(view, opening(row.original, 'rerun'))}>Run these</a>
    ),
    meta: { label: 'Run it yourself' },
  };
  const count = enough.members.length;
  const isBetter = enough.heldOut > enough.random + NEAR_ENOUGH;
  return (
    <Page
      lead={`${count === 1 ? 'One' : formatCount(count)} of the ${counted(selection.benchmarks.length, 'benchmark')} can place a new model as the full set does in ${formatShare(enough.heldOut)} of comparisons`}
      summary={`A comparison is between that model and one other, and guessing would get 50% right. ${isBetter ? 'As many picked at random get' : 'Choosing them gains little or nothing: as many picked at random get'} ${formatShare(enough.random)}. On these models, the choice is ${listed(
        enough.members.map(({ name }) => name),
        6,
      )}.`}
    >
      {ranked < SMALL_POOL && (
        <Callout isCaution>
          With only {counted(ranked, 'model')}, this shows little. One or two more models could change both the choice
          and these figures.
        </Callout>
      )}
      <SubsetChart steps={steps} cost={cost} onChoose={(step) => update(opening(step, 'leaderboard'))}>
        {hasTokens && (
          <Segmented
            label="Keep down"
            options={{ number: 'Fewest benchmarks', tokens: 'Fewest tokens' }}
            value={cost}
            onChange={(by) => update({ by })}
          />
        )}
      </SubsetChart>
      <TableSection
        title="Each subset, and how often it agrees with the full ranking"
        subtitle="Each row adds one benchmark to the row above. Its link opens the ranking on that subset."
        table={{
          rows: steps,
          columns: canRun ? [...columns, run] : columns,
          idOf: ({ members }) => `${members.length}`,
        }}
        note={`For “new models”, we chose a subset of that size without one in ${FOLDS} of the models, placed those, and repeated this many times. “These models” is the subset shown, on the models that it was chosen on, which flatters it. A private benchmark is never chosen, since you could not run it${cost === 'tokens' ? ', nor is one whose tokens are not known' : ''}.${hasTokens ? ' Tokens leave out hidden reasoning and the jury.' : ''}`}
      />
    </Page>
  );
}
