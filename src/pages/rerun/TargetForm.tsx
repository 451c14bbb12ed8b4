import type { ReactNode } from 'react';
import { SourceLink } from '../../components/names/SourceLink.tsx';
import { faultsIn, judgesOf, type TargetField } from '../../domain/rerun/helm-files.ts';
import type { RerunPlan } from '../../domain/rerun/plan.ts';
import { formatDate } from '../../text/format.ts';
import { capsText, costText, estimateLimits, faultText, ROUTE_NAMES } from '../../text/rerun.ts';
import { Option, Segmented } from '../../ui/controls.tsx';
import { NumberField, TextField } from '../../ui/fields.tsx';
import { assumptionsOf, override, pricedNames, useChoices } from './choices.ts';

export function TargetForm({ plan }: { plan: RerunPlan }): ReactNode {
  const choices = useChoices();
  const { route } = choices;
  const isServed = route === 'address';
  const { isReasoning, rate, price } = assumptionsOf(choices);
  // A model that is not yet named is no mistake.
  const faults = faultsIn(choices, plan.runs).filter((name) => name !== 'model' || choices.model);
  const field = (name: TargetField, label: string, placeholder: string): ReactNode => (
    <TextField
      {...{ label, placeholder }}
      suggestions={isServed && name === 'model' ? pricedNames() : undefined}
      value={choices[name]}
      fault={faults.includes(name) && faultText(name, route)}
      onChange={(text) => useChoices.setState({ [name]: text })}
    />
  );
  return (
    <div className="panel side-by-side loose rerun-form">
      <section className="stack" aria-label="The model">
        {field('model', 'Model', isServed ? 'As its API names it' : 'maker/model')}
        <div>
          <Segmented
            label="How HELM reaches it"
            options={ROUTE_NAMES}
            value={route}
            onChange={(route) => useChoices.setState({ route })}
          />
        </div>
        {isServed
          ? field('address', 'Address', 'https://…')
          : field('deployment', 'Deployment', 'The same as the model')}
        {plan.runs.some(({ protocol }) => protocol.jury) &&
          field('judges', 'Judges: the models that grade written answers', 'Their names, with commas between')}
      </section>
      <section className="stack" aria-label="Caps and cost">
        <div>
          <Option checked={isReasoning} onChange={() => override({ isReasoning: !isReasoning })}>
            <strong>It is a reasoning model</strong>
          </Option>
          <p className="note">{capsText(plan.runs, isReasoning)}</p>
        </div>
        <div className="cluster">
          {(['input', 'output'] as const).map((side) => (
            <NumberField
              key={side}
              label={`Price of ${side}`}
              unit="$ a million tokens"
              placeholder={String(rate.list?.[side] ?? '')}
              value={rate.own[side]}
              range={[0, 1e6]}
              onChange={(dollars) => override({ [side]: dollars })}
            />
          ))}
        </div>
        <div>
          <p role="status">
            <strong>{costText(plan, price)}</strong>
          </p>
          <p className="note">
            {rate.list && (
              <>
                A blank is the list price on {formatDate(rate.list.asOf)}
                {rate.list.seller && `, from ${rate.list.seller}`}. <SourceLink id={rate.list.source} />{' '}
              </>
            )}
            {estimateLimits(plan, judgesOf(choices).length || 1)}
          </p>
        </div>
      </section>
    </div>
  );
}
