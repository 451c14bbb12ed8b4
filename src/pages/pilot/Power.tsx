import type { ReactNode } from 'react';
import { detectable, detectableShare } from '../../domain/comparison/sample-size.ts';
import { pilotSizes, RATING_WIDTH } from '../../domain/decision/pilot-size.ts';
import { wilsonInterval } from '../../domain/uncertainty/interval.ts';
import { FEWEST_UNITS } from '../../domain/uncertainty/resampling.ts';
import { minutesFor } from '../../pilot/allocation.ts';
import type { Design } from '../../pilot/blinding.ts';
import type { Plan } from '../../pilot/plan.ts';
import { counted, formatCount, formatShare } from '../../text/format.ts';
import { NumberField } from '../../ui/fields.tsx';
import { Disclosure } from '../../ui/surfaces.tsx';
import { readLink, writeLink } from '../../view/link.ts';
import type { View } from '../../view/view.ts';
import { changePlan, type StepProps } from './session.ts';

const hasScale = ({ rubric }: Plan): boolean => rubric.some(({ kind }) => kind === 'scale');

/** A share of the scale: in points from 1 to 5 if the rubric has such a scale, and otherwise in percentage points. */
function inPoints(plan: Plan, share: number): string {
  const [width, unit] = hasScale(plan) ? [RATING_WIDTH, 'point'] : [100, 'percentage point'];
  return counted(Number((share * width).toPrecision(2)), unit);
}

function smallestDifference(plan: Plan, cases: number): string {
  const share = hasScale(plan)
    ? detectable(cases, (plan.spread / RATING_WIDTH) ** 2)
    : detectableShare(cases, readLink(plan.view).view.disagreement / 100);
  return inPoints(plan, share);
}

export function powerHeadline(plan: Plan, { clusters, cases }: Design): string {
  return clusters < FEWEST_UNITS
    ? `${counted(clusters, clusters < cases ? 'patient' : 'case')} cannot show a difference between models`
    : `This pilot can detect a difference of about ${smallestDifference(plan, clusters)}${hasScale(plan) ? ' on a scale of 1 to 5' : ''}`;
}

export function workloadSentences({ cases, ratedTwice, mostPerRater, capacity }: Design): string {
  if (cases === 0) return 'There is not time for a rater to finish one case.';
  const which =
    cases < capacity.cases
      ? `${formatCount(cases)} of your ${counted(capacity.cases, 'case')}, chosen at random,`
      : `All ${counted(cases, 'case')}`;
  const second =
    ratedTwice > 0
      ? `${ratedTwice === cases ? 'All' : formatCount(ratedTwice)} of them go to a second rater, to measure agreement.`
      : 'None goes to a second rater, so agreement cannot be measured.';
  return `${which} can be rated, up to ${formatCount(mostPerRater)} by each rater. ${second}`;
}

export function WhatYouCanLearn({ plan, design }: StepProps): ReactNode {
  const { cases, clusters } = design;
  return (
    <div className="stack">
      <h2>What you can learn</h2>
      <p>
        {workloadSentences(design)} A rater sees every model’s answer to a case, so a strict rater is strict with every
        model.
      </p>
      {clusters >= FEWEST_UNITS && (
        <>
          <p>
            If two models’ average ratings truly differ by {smallestDifference(plan, clusters)}, the pilot has an 80%
            chance of showing it. A smaller difference may be missed.{' '}
            {clusters < cases
              ? `To be safe, this counts each of your ${counted(clusters, 'patient')} as one case.`
              : 'This assumes that each case is from a different patient.'}
          </p>
          <p>
            <strong>Rare harms can slip through.</strong> A model with no harmful answer here could still give one in up
            to {formatShare(wilsonInterval(0, clusters).high)} of cases.
          </p>
        </>
      )}
    </div>
  );
}

export function WhatWouldBeEnough({ plan, design: { capacity, models, clusters } }: StepProps): ReactNode {
  const { view } = readLink(plan.view);
  const changeView = (change: Partial<View>): void => changePlan({ view: writeLink({ ...view, ...change }) });
  const isScale = hasScale(plan);
  const { onScale, passFail } = pilotSizes(view.margin / 100, view.disagreement / 100, plan.spread);
  const needed = isScale ? onScale : passFail;
  // The link has the margin as a percentage of the scale.
  const unit = isScale ? RATING_WIDTH / 100 : 1;
  const exactly = (value: number): number => Number(value.toPrecision(10));
  return (
    <div className="stack">
      <h2>What would be enough</h2>
      <NumberField
        label="Smallest difference that matters to you"
        unit={isScale ? `points, or ${Number(view.margin.toFixed(1))}% of the scale of 1 to 5` : 'percentage points'}
        range={[exactly(0.1 * unit), exactly(99 * unit)]}
        value={exactly(view.margin * unit)}
        onChange={(value) => value && changeView({ margin: exactly(value / unit) })}
      />
      <p aria-live="polite">
        Detecting {inPoints(plan, view.margin / 100)} takes <strong>about {counted(needed, 'case')}</strong>:{' '}
        {counted(minutesFor(needed, capacity, models), 'minute')} from each rater.{' '}
        {needed <= clusters
          ? 'You have enough.'
          : 'With fewer, a close result will not show that the models are equal.'}{' '}
        {isScale
          ? `Rating only pass or fail would take about ${counted(passFail, 'case')}.`
          : `Rating from 1 to 5 would take about ${counted(onScale, 'case')}.`}
      </p>
      <Disclosure summary="What this assumes">
        <NumberField
          label="On a scale: how much the gap between two models varies from case to case"
          unit="points (standard deviation)"
          range={[0.1, RATING_WIDTH]}
          value={plan.spread}
          onChange={(spread) => spread && changePlan({ spread })}
        />
        <NumberField
          label="With pass or fail: cases that only one model gets right"
          unit="%"
          range={[0.1, 99]}
          value={view.disagreement}
          onChange={(disagreement) => disagreement && changeView({ disagreement })}
        />
        <p className="note">
          The figures are for one criterion and one pair of models, by a paired test at the 5% level.
        </p>
      </Disclosure>
    </div>
  );
}
