import { type ReactNode, useState } from 'react';
import { suiteReference } from '../../catalog/reference.ts';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { AgeLine } from '../../components/page/AgeLine.tsx';
import { Page, Section } from '../../components/page/Page.tsx';
import { idsOf } from '../../domain/collections.ts';
import type { Job } from '../../domain/coverage/jobs.ts';
import type { Decision } from '../../domain/decision/decision.ts';
import { isRetired } from '../../domain/release/availability.ts';
import { jobsBrief } from '../../text/brief-jobs.ts';
import { adviceReason, decisionHeadline } from '../../text/decision.ts';
import { decisionCautions } from '../../text/decision-cautions.ts';
import { fallbackSentence, shutdownWarning, validationSentence } from '../../text/decision-next-steps.ts';
import { FactList } from '../../ui/surfaces.tsx';
import { linkTo } from '../../view/link.ts';
import { onPage } from '../../view/view.ts';
import { BriefControls, PrintedBrief, useSetting } from './Brief.tsx';
import { CostAssumptions } from './CostAssumptions.tsx';
import { AllowedModels, CurrentModel, JobPicker } from './choices.tsx';
import { JobTable } from './JobTable.tsx';
import { OneModel } from './OneModel.tsx';
import { useDecision, useLimits } from './use-decision.ts';

export function ByJob({ jobs }: { jobs: readonly Job[] }): ReactNode {
  const { release } = useExplorer();
  const decision = useDecision(jobs);
  const isMapped = suiteReference(release).jobs !== undefined;
  const brief = jobsBrief(decision, useSetting({ ...useLimits(), budget: undefined }), isMapped);
  const { overall } = decision;
  const [isEditing, setEditing] = useState(false);
  const edit = (): void => setEditing(true);
  return (
    <>
      <div className="screen-only">
        <Page
          lead={decisionHeadline(decision, isMapped)}
          summary={
            overall && (
              <>
                {adviceReason(overall, decision)}{' '}
                {isRetired(overall.model) ? <AvailableOnly /> : shutdownWarning(overall.model)}
              </>
            )
          }
        >
          <div className="stack">
            <div className="cluster">
              <JobPicker>Add a job</JobPicker>
              <AllowedModels />
              <CurrentModel />
              <CostAssumptions decision={decision} isOpen={isEditing} setOpen={setEditing} />
            </div>
            <JobTable decision={decision} isMapped={isMapped} onEdit={edit} />
          </div>
          {decision.ranked.length > 1 && <OneModel decision={decision} />}
          <NextSteps decision={decision} />
          <BriefControls brief={brief} />
        </Page>
      </div>
      <PrintedBrief brief={brief} />
    </>
  );
}

function AvailableOnly(): ReactNode {
  const update = useUpdate();
  const { view } = useExplorer();
  return (
    view.shutdown === 'allow' && (
      <button type="button" className="text-button" onClick={() => update({ shutdown: 'exclude' })}>
        Leave out models past their date
      </button>
    )
  );
}

function NextSteps({ decision }: { decision: Decision }): ReactNode {
  const { view } = useExplorer();
  const { overall } = decision;
  const comparison = overall?.rival && {
    ...onPage('compare'),
    compare: idsOf([overall.rival, overall.model]),
    // A tied benchmark counts whatever the filters, which would hide it on Compare.
    ...{ category: undefined, access: undefined, grader: undefined, facets: new Map(), exclude: [] },
    missing: 'available' as const,
    benchmarks: idsOf(overall.contest.selection.benchmarks),
    rank: overall.contest.method.rank,
  };
  return (
    <Section title="Before you rely on this">
      <div className="next-steps">
        <FactList
          facts={[
            { label: 'Fallback', value: overall && fallbackSentence(overall, decision) },
            {
              label: 'Limits',
              value: [
                overall && isRetired(overall.model) ? shutdownWarning(overall.model) : [],
                decisionCautions(decision),
              ]
                .flat()
                .join(' '),
            },
            {
              label: 'Validate',
              value: (
                <>
                  {validationSentence(decision)}{' '}
                  {comparison && <a href={linkTo(view, comparison)}>Compare the two, and get a rating sheet</a>}
                  {comparison && ' · '}
                  <a href={linkTo(view, onPage('import'))}>Bring in your results</a>
                </>
              ),
            },
          ]}
        />
      </div>
      <AgeLine />
    </Section>
  );
}
