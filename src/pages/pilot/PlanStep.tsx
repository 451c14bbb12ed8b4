import { type ReactNode, useState } from 'react';
import { JOBS } from '../../catalog/reference.ts';
import { registeredModel, registeredModels } from '../../catalog/register.ts';
import { Page } from '../../components/page/Page.tsx';
import { isAvailable } from '../../domain/release/availability.ts';
import { tidy } from '../../import/names.ts';
import { knownName, LONGEST_NAME } from '../../pilot/blinding.ts';
import { type Capacity, MOST_MODELS, MOST_RATERS, type Plan } from '../../pilot/plan.ts';
import { availabilityWarning } from '../../text/age.ts';
import { listed } from '../../text/format.ts';
import { marked } from '../../text/model-names.ts';
import { Select } from '../../ui/controls.tsx';
import { NumberField, TextField } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Callout } from '../../ui/surfaces.tsx';
import { defaultsFor, shortlistEntry } from './new-plan.ts';
import { powerHeadline, WhatWouldBeEnough, WhatYouCanLearn } from './Power.tsx';
import { changePlan, type StepProps } from './session.ts';

const CAPACITY = {
  cases: { label: 'Cases that you have', range: [1, 100_000], isWhole: true },
  raters: { label: 'Raters', range: [1, MOST_RATERS], isWhole: true },
  minutes: { label: 'Each rater’s time', unit: 'minutes', range: [1, 100_000] },
  minutesPerAnswer: { label: 'Time to rate one answer', unit: 'minutes', range: [0.1, 120] },
} as const;

export function PlanStep({ plan, design, answered }: StepProps): ReactNode {
  const jobs = [{ id: '', name: 'Other work' }, ...JOBS.filter(({ id, partOf }) => !partOf || id === plan.job)];
  function chooseJob(id: string): void {
    const [before, after] = [defaultsFor(plan.job), defaultsFor(id)];
    const isUntouched = JSON.stringify(plan.rubric) === JSON.stringify(before.rubric);
    changePlan({
      job: after.job,
      name: plan.name === before.name ? after.name : plan.name,
      ...(isUntouched && { rubric: after.rubric }),
    });
  }
  return (
    <Page
      lead={powerHeadline(plan, design)}
      summary="In a pilot, your own clinicians rate each model’s answers to your own cases, without knowing which model wrote which."
    >
      <fieldset className="side-by-side pilot-columns" disabled={plan.key !== undefined}>
        <div className="panel stack">
          <Select label="The job" options={jobs} value={plan.job ?? ''} onChange={chooseJob} />
          <TextField
            label="The pilot’s name, which the raters see"
            value={plan.name}
            onChange={(name) => changePlan({ name })}
          />
          <Shortlist shortlist={plan.shortlist} />
          <div className="side-by-side tight pilot-fields">
            {(Object.keys(CAPACITY) as (keyof Capacity)[]).map((name) => (
              <NumberField
                key={name}
                {...CAPACITY[name]}
                disabled={name === 'cases' && answered !== undefined}
                value={design.capacity[name]}
                onChange={(value) => value && changePlan({ capacity: { ...plan.capacity, [name]: value } })}
              />
            ))}
          </div>
          <p className="note">The time for an answer is a guess until you have timed one. Include reading the case.</p>
        </div>
        <div className="stack loose">
          <WhatYouCanLearn plan={plan} design={design} />
          <WhatWouldBeEnough plan={plan} design={design} />
        </div>
      </fieldset>
    </Page>
  );
}

function Shortlist({ shortlist }: Pick<Plan, 'shortlist'>): ReactNode {
  const [typed, setTyped] = useState('');
  const without = (name: string): Plan['shortlist'] => shortlist.filter((one) => one.name !== name);
  const going = shortlist.flatMap(({ name }) => registeredModel(name) ?? []).filter(availabilityWarning);
  function add(): void {
    const model = shortlistEntry(tidy(typed));
    if (model.name) changePlan({ shortlist: [...without(model.name), model] });
    setTyped('');
  }
  return (
    <div className="stack tight">
      {shortlist.length < MOST_MODELS && (
        <div className="pilot-add">
          <TextField
            label="Models to compare"
            placeholder="A model on sale, or your own"
            suggestions={registeredModels().flatMap((model) => (isAvailable(model) ? knownName(model.id) : []))}
            value={typed}
            onChange={(text) => setTyped(text.slice(0, LONGEST_NAME))}
            onKeyDown={({ key }) => key === 'Enter' && add()}
          />
          <button type="button" className="button" onClick={add}>
            Add
          </button>
        </div>
      )}
      <div className="cluster tightest">
        {shortlist.map(({ name }) => (
          <button
            key={name}
            type="button"
            className="chip"
            aria-label={`Remove ${name}`}
            onClick={() => changePlan({ shortlist: without(name) })}
          >
            {name} <Icon name="close" />
          </button>
        ))}
      </div>
      {going.length > 0 && (
        <Callout isCaution>
          {listed(going.map(marked))} can be compared, but Decide advises only models that stay available.
        </Callout>
      )}
    </div>
  );
}
