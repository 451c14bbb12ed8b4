import type { ReactNode } from 'react';
import { benchmarkReference, suiteReference } from '../../catalog/reference.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { benchmarkColumn, figureColumn, textColumn } from '../../components/figure/columns.tsx';
import { TableSection } from '../../components/figure/Figure.tsx';
import { NameList } from '../../components/names/names.tsx';
import { ViewLink } from '../../components/page/links.tsx';
import { Page, Section } from '../../components/page/Page.tsx';
import type { Tokens } from '../../domain/decision/cost.ts';
import type { RerunGuide } from '../../domain/release/suite.ts';
import { judgesOf, rerunKit } from '../../domain/rerun/helm-files.ts';
import { BARRIERS, costRange, planRerun, type RerunPlan, type Run } from '../../domain/rerun/plan.ts';
import { ACCESS_NAMES } from '../../text/choices.ts';
import { formatCount, formatDollars, listed, NO_FIGURE } from '../../text/format.ts';
import { BARRIER_TEXTS, largestShare, ROUTE_NAMES, rerunLead, usageSummary } from '../../text/rerun.ts';
import { Callout } from '../../ui/surfaces.tsx';
import type { TableColumn } from '../../ui/table/table.ts';
import { assumptionsOf, tooNewForHelm, useChoices } from './choices.ts';
import { Steps } from './Steps.tsx';
import { TargetForm } from './TargetForm.tsx';
import './rerun.css';

export function RerunPage(): ReactNode {
  const { release } = useExplorer();
  const guide = suiteReference(release).rerun;
  if (guide) return <Rerun guide={guide} />;
  const summary = (
    <>
      The explorer does not know how its benchmarks were run. Results from any tool can still be opened under{' '}
      <ViewLink page="import">Your results</ViewLink>, and <ViewLink page="suites">other suites</ViewLink> may have
      commands.
    </>
  );
  return <Page lead={`There are no commands for running ${release.suite.name}`} summary={summary} />;
}

function Rerun({ guide }: { guide: RerunGuide }): ReactNode {
  const { release, selection } = useExplorer();
  const choices = useChoices();
  const { isReasoning, price } = assumptionsOf(choices);
  const plan = planRerun(selection.benchmarks, {
    protocolOf: (benchmark) => benchmarkReference(release, benchmark).protocol,
    models: release.models,
    isReasoning,
    maxItems: guide.maxItems,
  });
  const { runs } = plan;
  const kit = rerunKit(choices, runs, guide);
  const tooNew = tooNewForHelm(choices, guide);
  const lead = rerunLead(plan, selection.benchmarks.length);

  if (runs.length === 0) {
    return (
      <Page lead={lead} summary="Change the filters to take in benchmarks whose data is public or gated.">
        <Barred plan={plan} />
      </Page>
    );
  }
  return (
    <Page lead={lead} summary={`${usageSummary(plan) ?? ''} The filters choose the benchmarks.`}>
      <div className="stack">
        <TargetForm plan={plan} />
        {runs.some(({ protocol }) => protocol.jury) && (
          <Callout isCaution>
            <p>
              {guide.juryNote}{' '}
              {judgesOf(choices).length === 0 && 'With no judge named, the model grades its own answers. '}
              <ViewLink change={{ grader: ['automatic'] }}>Leave out the jury-graded benchmarks</ViewLink>
            </p>
          </Callout>
        )}
      </div>
      <Section title="Run it">
        {tooNew.length > 0 ? (
          <Callout isCaution>
            This version of HELM is older than {listed(tooNew)}, and cannot call it by name. Choose “
            {ROUTE_NAMES.address}”, and give its host’s address.
          </Callout>
        ) : kit ? (
          <Steps kit={kit} runs={runs} />
        ) : (
          <p className="soft">
            {choices.model ? 'Correct the marked field' : 'Name a model'} to get its files and commands.
          </p>
        )}
      </Section>
      <RunTable plan={plan} price={price} source={guide.source} />
      <Barred plan={plan} />
    </Page>
  );
}

function RunTable({ plan, price, source }: { plan: RerunPlan; price?: Tokens; source: string }): ReactNode {
  const whole = (value: number | undefined): string =>
    value === undefined ? NO_FIGURE : formatCount(Math.round(value));
  const count = (label: string, value: (run: Run) => number | undefined): TableColumn<Run> =>
    figureColumn(label, value, whole, { meta: { decimals: 0 } });
  const cost = ({ usage }: Run): number | undefined => usage && price && costRange(usage, price).high;
  const columns = [
    benchmarkColumn<Run>(),
    count('Tokens in', ({ usage }) => usage?.input),
    count('Requests', ({ usage }) => usage?.requests),
    count('Longest answer, tokens', ({ cap }) => cap),
    count('Most tokens out', ({ usage }) => usage?.mostOutput),
    ...(price ? [figureColumn('Cost at most', cost, formatDollars)] : []),
    textColumn<Run>('Access', ({ benchmark: { access } }) => access && ACCESS_NAMES[access]),
  ];
  const rows = plan.runs.toSorted((a, b) => (b.usage?.input ?? 0) - (a.usage?.input ?? 0));
  return (
    <TableSection
      title="Where the tokens go"
      subtitle={largestShare(plan)}
      table={{ rows, columns }}
      note="Prompts are the median length of the published runs. The lower cost takes answers at their published length, without hidden reasoning; the higher takes every answer at the longest allowed."
      noteSource={source}
    />
  );
}

function Barred({ plan: { barred } }: { plan: RerunPlan }): ReactNode {
  const barriers = BARRIERS.filter((barrier) => barred[barrier].length > 0);
  if (barriers.length === 0) return null;
  return (
    <Section title="What cannot be rerun">
      {barriers.map((barrier) => (
        <p key={barrier} className="prose">
          <strong>{BARRIER_TEXTS[barrier].name}.</strong> {BARRIER_TEXTS[barrier].reason}{' '}
          <NameList subjects={barred[barrier]} />.
        </p>
      ))}
    </Section>
  );
}
