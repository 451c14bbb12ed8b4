import { type ReactNode, useMemo } from 'react';
import { suiteReference } from '../../catalog/reference.ts';
import { useFirstPlace } from '../../components/context/analysis.ts';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { costCaveat } from '../../components/figure/cost.tsx';
import { WaysOut } from '../../components/page/NoRanking.tsx';
import { Page, Section } from '../../components/page/Page.tsx';
import { hasLimits, shortlistOf } from '../../domain/decision/shortlist.ts';
import { presetCaveats, presetCriteria, workOf } from '../../domain/decision/work.ts';
import { modelsOf } from '../../domain/ranking/standings.ts';
import { obstacleIn } from '../../explorer/obstacles.ts';
import { shortlistBrief } from '../../text/brief-shortlist.ts';
import { cautionsInWords } from '../../text/decision-cautions.ts';
import { shutdownWarning } from '../../text/decision-next-steps.ts';
import {
  NO_JOB,
  shortlistHarms,
  shortlistHeadline,
  tradeOffSentence,
  workInWords,
} from '../../text/decision-shortlist.ts';
import { scopeOf } from '../../text/denominator.ts';
import { firstPlaceNote } from '../../text/first-place.ts';
import { Disclosure } from '../../ui/surfaces.tsx';
import { LARGEST_COUNT } from '../../view/parameters.ts';
import { AmountField } from './AmountField.tsx';
import { BriefControls, PrintedBrief, useSetting } from './Brief.tsx';
import { AllowedModels, JobPicker, StartingJobs } from './choices.tsx';
import { ShortlistTable } from './ShortlistTable.tsx';
import { useLimits, useRivalComparisons } from './use-decision.ts';

/** Decide before a job is chosen: the way to choose one, and the view's own ranking within the user's limits. */
export function ByRanking(): ReactNode {
  const explorer = useExplorer();
  const { release, view, criteria, selection, standings } = explorer;
  const update = useUpdate();
  const limits = useLimits();
  const setting = useSetting(limits);
  const status = useFirstPlace();
  const shortlist = useMemo(() => shortlistOf(standings, selection.benchmarks, limits), [standings, selection, limits]);
  const work = useMemo(() => workInWords(workOf(release, criteria, selection)), [release, criteria, selection]);
  const comparisons = useRivalComparisons(shortlist);
  const obstacle = shortlist.ranked.length > 0 ? undefined : obstacleIn(explorer);
  const headline = shortlistHeadline(shortlist, limits, status);
  const [margin, disagreement] = [view.margin / 100, view.disagreement / 100];
  const brief = shortlistBrief(
    { headline, shortlist, comparisons, criteria, selection, margin, disagreement, withJuryCost: limits.withJuryCost },
    setting,
  );

  const first = shortlist.candidates[0]?.model;
  const isWeighted = criteria.category !== undefined || criteria.weights.size > 0 || criteria.balance !== 'benchmark';
  const isAsked = setting.filters.length > 0 || hasLimits(limits) || view.question !== '';
  const offersJobs = !isAsked && !isWeighted && suiteReference(release).jobs !== undefined;
  const cautions = [
    NO_JOB,
    presetCaveats(release, criteria),
    firstPlaceNote(standings, status) ?? [],
    cautionsInWords(selection, modelsOf(shortlist.listed)),
  ].flat();
  const answer = [
    shortlistHarms(shortlist),
    tradeOffSentence(shortlist, selection, criteria.rank),
    first && shutdownWarning(first),
  ]
    .filter(Boolean)
    .join(' ');
  const invitation = 'Pick a job to see its evidence, advice and cost.';

  return (
    <>
      <div className={obstacle ? undefined : 'screen-only'}>
        <Page
          lead={obstacle?.lead ?? (isAsked ? headline : 'What do you need a model for?')}
          summary={obstacle?.reason ?? (isAsked ? answer || invitation : invitation)}
        >
          <div className="cluster start">
            <JobPicker>Pick a job</JobPicker>
            <AllowedModels />
            {release.suite.presets.map((preset) => (
              <button key={preset.name} type="button" className="button" onClick={() => update(presetCriteria(preset))}>
                {preset.name}
              </button>
            ))}
          </div>
          {obstacle ? (
            <WaysOut obstacle={obstacle} />
          ) : (
            <>
              {offersJobs && <StartingJobs />}
              {shortlist.listed.length > 0 ? (
                <ShortlistTable
                  shortlist={shortlist}
                  limits={limits}
                  verdict={firstPlaceNote(standings, status)}
                  subtitle={
                    isAsked
                      ? `On ${scopeOf(release, criteria, selection)}. Ranks are in the whole pool.`
                      : `On ${scopeOf(release, criteria, selection)}, ${headline}${status === 'pending' ? '' : '.'} ${answer}`
                  }
                />
              ) : (
                <div>
                  <button
                    type="button"
                    className="button"
                    onClick={() =>
                      update({
                        creator: undefined,
                        allowed: undefined,
                        hosting: 'any',
                        shutdown: 'allow',
                        budget: undefined,
                      })
                    }
                  >
                    Remove the limits
                  </button>
                </div>
              )}
              {(release.costStudy || view.budget !== undefined) && <RunBudget />}
              {isWeighted && (
                <Section title="Work and weights">
                  <Points items={work} />
                </Section>
              )}
              <Section title="Before you rely on this">
                <Points items={cautions} />
              </Section>
              <BriefControls brief={brief} />
            </>
          )}
        </Page>
      </div>
      {!obstacle && <PrintedBrief brief={brief} />}
    </>
  );
}

function Points({ items }: { items: string[] }): ReactNode {
  return (
    <ul className="ruled-list points">
      {[...new Set(items)].map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}

function RunBudget(): ReactNode {
  const { release, view } = useExplorer();
  const update = useUpdate();
  return (
    <div className="run-budget close-above">
      <Disclosure summary="Limit the cost of one run" isOpenAtFirst={view.budget !== undefined}>
        <div className="volume">
          <span aria-hidden="true">At most, in US$</span>
          <AmountField
            label="Cost of one run at most, in US$"
            placeholder="No limit"
            value={view.budget}
            most={LARGEST_COUNT}
            onChange={(budget) => update({ budget }, 'budget')}
          />
        </div>
        <p className="note">
          A run is every benchmark once{view.cost === 'with-jury' && ', with the jury’s cost'}.{' '}
          {costCaveat(release) ?? 'This release records no costs.'}
        </p>
      </Disclosure>
    </div>
  );
}
