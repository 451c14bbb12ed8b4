import { type ReactNode, useId, useState } from 'react';
import { JOBS } from '../../catalog/reference.ts';
import { registeredModels } from '../../catalog/register.ts';
import { Page } from '../../components/page/Page.tsx';
import type { Capacity, Plan } from '../../domain/pilot/plan.ts';
import { isAvailable } from '../../domain/release/availability.ts';
import { tidy } from '../../import/names.ts';
import { knownName } from '../../pilot/blinding.ts';
import { MOST_MODELS, MOST_RATERS } from '../../pilot/formats.ts';
import { Select } from '../../ui/controls.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { NumberField, TextField } from './fields.tsx';
import { shortlisted, startFor } from './new-plan.ts';
import { Power, powerLead, sizeOf } from './Power.tsx';
import { changePlan, type StepProps, useSession } from './session.ts';

export function PlanStep({ plan, answered }: StepProps): ReactNode {
  const omitsBlanks = useSession((state) => state.omitsBlanks);
  const size = sizeOf(plan, answered, omitsBlanks);
  const field = (name: keyof Capacity): { value: number; onChange(value: number): void } => ({
    value: size.capacity[name],
    onChange: (value) => changePlan({ capacity: { ...plan.capacity, [name]: value } }),
  });
  const jobs = [{ id: '', name: 'Other work' }, ...JOBS.filter(({ id, partOf }) => !partOf || id === plan.job)];
  function chooseJob(id: string): void {
    const [before, after] = [startFor(plan.job), startFor(id)];
    const isUntouched = JSON.stringify(plan.rubric) === JSON.stringify(before.rubric);
    changePlan({
      job: after.job,
      name: plan.name === before.name ? after.name : plan.name,
      ...(isUntouched && { rubric: after.rubric }),
    });
  }
  return (
    <Page
      lead={powerLead(plan, size)}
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
          <div className="side-by-side pilot-fields">
            <NumberField
              label="Cases"
              unit={answered ? 'in your files' : 'that you have'}
              range={[1, 100_000]}
              isWhole
              disabled={answered !== undefined}
              {...field('cases')}
            />
            <NumberField label="Raters" range={[1, MOST_RATERS]} isWhole {...field('raters')} />
            <NumberField label="Each rater’s time" unit="minutes" range={[1, 100_000]} {...field('minutes')} />
            <NumberField
              label="Time to rate one answer"
              unit="minutes"
              range={[0.1, 120]}
              {...field('minutesPerAnswer')}
            />
          </div>
          <p className="note">The time for an answer is a guess until you have timed one. Include reading the case.</p>
        </div>
        <Power plan={plan} size={size} />
      </fieldset>
    </Page>
  );
}

function Shortlist({ shortlist }: Pick<Plan, 'shortlist'>): ReactNode {
  const suggestions = useId();
  const [typed, setTyped] = useState('');
  const without = (name: string): Plan['shortlist'] => shortlist.filter((one) => one.name !== name);
  function add(): void {
    const model = shortlisted(tidy(typed));
    if (model.name) changePlan({ shortlist: [...without(model.name), model] });
    setTyped('');
  }
  return (
    <div className="field">
      <span>The models</span>
      <div className="shortcuts">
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
      <div className="pilot-add" hidden={shortlist.length >= MOST_MODELS}>
        <input
          type="text"
          aria-label="A model to add"
          placeholder="A model on sale, or your own"
          maxLength={80}
          list={suggestions}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={({ key }) => key === 'Enter' && add()}
        />
        <button type="button" className="button" onClick={add}>
          Add
        </button>
      </div>
      <datalist id={suggestions}>
        {registeredModels().map((model) => isAvailable(model) && <option key={model.id} value={knownName(model.id)} />)}
      </datalist>
    </div>
  );
}
