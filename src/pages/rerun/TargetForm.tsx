import { type InputHTMLAttributes, type ReactNode, useId } from 'react';
import { SourceLink } from '../../components/names/SourceLink.tsx';
import { faultsIn, judgesOf, type TargetField } from '../../domain/rerun/helm-files.ts';
import type { RerunPlan } from '../../domain/rerun/plan.ts';
import { formatDate } from '../../text/format.ts';
import { capsText, costText, estimateLimits, faultText, ROUTE_NAMES } from '../../text/rerun.ts';
import { Option, Segmented } from '../../ui/controls.tsx';
import { type Assumptions, override, pricedNames, useChoices } from './choices.ts';

const choose = useChoices.setState;

export function TargetForm({ plan, assumed }: { plan: RerunPlan; assumed: Assumptions }): ReactNode {
  const choices = useChoices();
  const suggestions = useId();
  const isServed = choices.route === 'address';
  const faults = faultsIn(choices, plan.runs);
  const text = (field: TargetField): Omit<FieldProps, 'label'> => ({
    value: choices[field],
    // A model that is not yet named is no mistake.
    fault: faults.includes(field) && (field !== 'model' || choices.model) ? faultText(field, choices.route) : undefined,
    onChange: ({ target }) => choose({ [field]: target.value }),
  });
  const price = (field: 'inputPrice' | 'outputPrice'): Omit<FieldProps, 'label'> => ({
    ...{ type: 'number', min: 0, step: 'any', value: assumed[field] },
    onChange: ({ target }) => override({ [field]: target.value }),
  });
  const { listPrice, isReasoning } = assumed;

  return (
    <div className="panel side-by-side rerun-form">
      <section className="stack" aria-label="The model">
        <Field
          label="Model"
          list={isServed ? suggestions : undefined}
          placeholder={isServed ? 'As its API names it' : 'maker/model'}
          {...text('model')}
        />
        <datalist id={suggestions}>
          {pricedNames().map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <div>
          <Segmented
            label="How HELM reaches it"
            options={ROUTE_NAMES}
            value={choices.route}
            onChange={(route) => choose({ route })}
          />
        </div>
        {isServed ? (
          <Field label="Address" {...text('address')} />
        ) : (
          <Field label="Deployment" placeholder="The same as the model" {...text('deployment')} />
        )}
        {plan.runs.some(({ protocol }) => protocol.jury) && (
          <Field label="Judges" placeholder="Other models, with commas" {...text('judges')} />
        )}
      </section>
      <section className="stack" aria-label="Caps and cost">
        <div>
          <Option checked={isReasoning} onChange={() => override({ isReasoning: !isReasoning })}>
            <strong>It is a reasoning model</strong>
          </Option>
          <p className="note">{capsText(plan.runs, isReasoning)}</p>
        </div>
        <div className="rerun-prices">
          <Field label="$ a million in" {...price('inputPrice')} />
          <Field label="$ a million out" {...price('outputPrice')} />
        </div>
        <div>
          <p className="rerun-cost" role="status">
            {costText(plan, assumed.price) ?? (
              <span className="soft">{plan.total ? 'Give both token prices for an estimate' : 'No estimate'}</span>
            )}
          </p>
          <p className="note">
            {listPrice && (
              <>
                List price on {formatDate(listPrice.asOf)}
                {listPrice.seller && `, from ${listPrice.seller}`}. <SourceLink id={listPrice.source} />{' '}
              </>
            )}
            {estimateLimits(plan, judgesOf(choices).length || 1)}
          </p>
        </div>
      </section>
    </div>
  );
}

interface FieldProps extends InputHTMLAttributes<HTMLInputElement> {
  label: string;
  fault?: string;
}

function Field({ label, fault, ...input }: FieldProps): ReactNode {
  const faultId = useId();
  return (
    <div>
      <label className="field">
        <span>{label}</span>
        <input
          type="text"
          autoCapitalize="none"
          spellCheck={false}
          aria-invalid={fault !== undefined}
          aria-describedby={faultId}
          {...input}
        />
      </label>
      <p id={faultId} className="note rerun-fault" aria-live="polite">
        {fault}
      </p>
    </div>
  );
}
