import { max, sum } from 'd3-array';
import type { ReactNode } from 'react';
import type { Answered } from '../../answers/pilot/cases.ts';
import { casesNeeded, detectable, detectableShare, passFailVariance } from '../../domain/comparison/sample-size.ts';
import { minutesFor, type Workload, workloadOf } from '../../domain/pilot/allocation.ts';
import { type Capacity, type Plan, SCALES } from '../../domain/pilot/plan.ts';
import { wilsonInterval } from '../../domain/uncertainty/interval.ts';
import { FEWEST_UNITS } from '../../domain/uncertainty/resampling.ts';
import { usableCases } from '../../pilot/blinding.ts';
import { counted, formatShare } from '../../text/format.ts';
import { workloadText } from '../../text/pilot.ts';
import { Disclosure } from '../../ui/surfaces.tsx';
import { readLink, writeLink } from '../../view/link.ts';
import type { View } from '../../view/view.ts';
import { NumberField } from './fields.tsx';
import { changePlan } from './session.ts';

const WIDTH = SCALES.scale.max - SCALES.scale.min;

export interface Size {
  capacity: Capacity;
  models: number;
  workload: Workload;
  /** The cases that count as independent: one a patient, where patients are named. */
  independent: number;
}

/** From the key if there is one, then from the answers, and otherwise from what the user typed. */
export function sizeOf({ key, shortlist, ...plan }: Plan, answered: Answered | undefined, omitsBlanks: boolean): Size {
  const usable = answered && usableCases(answered, omitsBlanks).map((at) => answered.cases[at]?.patient);
  const capacity = { ...plan.capacity, cases: (!key && usable?.length) || plan.capacity.cases };
  const models = (key ?? answered)?.models.length ?? Math.max(2, shortlist.length);
  const loads = key?.readings.map(({ length }) => length) ?? [];
  const workload = key
    ? { cases: key.cases.length, twice: sum(loads) - key.cases.length, each: max(loads) ?? 0 }
    : workloadOf(usable && !key ? { ...capacity, cases: usable.length } : capacity, models);
  const patients = (key?.cases.map(({ patient }) => patient) ?? usable)?.map((patient) => patient || Symbol());
  return {
    capacity,
    models,
    workload,
    independent: Math.min(workload.cases, patients ? new Set(patients).size : Infinity),
  };
}

/** On the scale of 1 to 5 if the rubric has one, and otherwise in percentage points. */
function measureOf({ rubric, spread, view: link }: Plan): {
  isScale: boolean;
  view: View;
  smallest(cases: number): number;
  needed: number;
  written(share: number): string;
} {
  const { view } = readLink(link);
  const isScale = rubric.some(({ kind }) => kind === 'scale');
  const [margin, disagreement, variance] = [view.margin / 100, view.disagreement / 100, (spread / WIDTH) ** 2];
  const rounded = (value: number): number => Number(value.toPrecision(2));
  return {
    isScale,
    view,
    smallest: (cases) => (isScale ? detectable(cases, variance) : detectableShare(cases, disagreement)),
    needed: casesNeeded(margin, isScale ? variance : passFailVariance(margin, disagreement)),
    written: (share) =>
      isScale ? counted(rounded(share * WIDTH), 'point') : counted(rounded(share * 100), 'percentage point'),
  };
}

export function powerLead(plan: Plan, { independent, workload }: Size): string {
  if (independent < FEWEST_UNITS)
    return `${counted(independent, independent < workload.cases ? 'patient' : 'case')} cannot show a difference between models`;
  const { isScale, smallest, written } = measureOf(plan);
  return `This pilot can detect a difference of about ${written(smallest(independent))}${isScale ? ' on a scale of 1 to 5' : ''}`;
}

export function Power({ plan, size }: { plan: Plan; size: Size }): ReactNode {
  const { capacity, models, workload, independent } = size;
  const { isScale, view, smallest, needed, written } = measureOf(plan);
  const changeView = (change: Partial<View>): void => changePlan({ view: writeLink({ ...view, ...change }) });
  const margin = written(view.margin / 100);
  const unit = isScale ? WIDTH / 100 : 1;
  const exactly = (value: number): number => Number(value.toPrecision(10));
  return (
    <div className="stack">
      <h2>What you can learn</h2>
      <p>
        {workload.cases > 0
          ? workloadText(workload, capacity.cases)
          : 'There is not time for a rater to finish one case.'}{' '}
        A rater sees every model’s answer to a case, so a strict rater is strict with every model.
      </p>
      {independent >= FEWEST_UNITS && (
        <>
          <p>
            If two models’ average ratings truly differ by {written(smallest(independent))}, the pilot has an 80% chance
            of showing it. A smaller difference may be missed.{' '}
            {independent < workload.cases
              ? `To be safe, this counts each of your ${counted(independent, 'patient')} as one case.`
              : 'This takes each case to be a different patient’s.'}
          </p>
          <p>
            <strong>Rare harms can slip through.</strong> A model with no harmful answer here could still give one in up
            to {formatShare(wilsonInterval(0, independent).high)} of cases.
          </p>
        </>
      )}
      <h2>What would be enough</h2>
      <NumberField
        label="Smallest difference that matters to you"
        unit={isScale ? 'points on the scale of 1 to 5' : 'percentage points'}
        range={[exactly(0.1 * unit), exactly(99 * unit)]}
        value={exactly(view.margin * unit)}
        onChange={(value) => changeView({ margin: exactly(value / unit) })}
      />
      <p aria-live="polite">
        Detecting {margin} takes <strong>about {counted(needed, 'case')}</strong>:{' '}
        {counted(minutesFor(needed, capacity, models), 'minute')} from each rater.{' '}
        {needed <= independent
          ? 'You have enough.'
          : 'With fewer, a close result will not show that the models are equal.'}
      </p>
      <Disclosure summary="What this assumes">
        {isScale ? (
          <NumberField
            label="How much the gap between two models varies from case to case"
            unit="points (standard deviation), assumed"
            range={[0.1, WIDTH]}
            value={plan.spread}
            onChange={(spread) => changePlan({ spread })}
          />
        ) : (
          <NumberField
            label="Cases that only one model gets right"
            unit="%, assumed"
            range={[0.1, 99]}
            value={view.disagreement}
            onChange={(disagreement) => changeView({ disagreement })}
          />
        )}
        <p className="note">
          The figures are for one criterion and one pair of models, by a paired test at the 5% level.
        </p>
      </Disclosure>
    </div>
  );
}
