import type { ReactNode } from 'react';
import { REGISTER } from '../../catalog/register.ts';
import { isLastPrice } from '../../domain/release/availability.ts';
import type { Model, Price } from '../../domain/release/release.ts';
import { availabilitySentence, priceInWords } from '../../text/age.ts';
import { formatCount, formatDate } from '../../text/format.ts';
import { FactList } from '../../ui/surfaces.tsx';
import { AvailabilityTag } from '../names/names.tsx';
import { ProblemCallouts } from '../names/problems.tsx';
import { SourceLink } from '../names/SourceLink.tsx';

/** Who makes a model, whether it can be had and what it costs. */
export function ModelFacts({ model }: { model: Model }): ReactNode {
  const { creator, released, size, isReasoning, price, shutdown, deprecated, availability, facts = [] } = model;
  const traits = [
    creator,
    released && `Released ${formatDate(released)}`,
    size && `${size} billion parameters`,
    isReasoning && 'Reasoning model',
  ].filter(Boolean);
  const status = (
    <>
      <AvailabilityTag model={model} isAlways /> {availabilitySentence(model)}
      <div className="note">
        {availability && `As of ${formatDate(availability.on)}.`} {facts.find(isOnAvailability)?.value}{' '}
        <SourceLink id={(shutdown ?? deprecated)?.source} among={REGISTER.sources} />
      </div>
    </>
  );
  return (
    <div className="stack">
      {traits.length > 0 && <p className="eyebrow">{traits.join(' · ')}</p>}
      <FactList
        facts={[
          { label: 'Availability', value: status },
          {
            label: 'List price',
            value: price ? <ListPrice price={price} model={model} /> : !model.importedFrom && 'Not known',
          },
          ...facts.filter((fact) => !isOnAvailability(fact)),
          { label: 'Imported from', value: model.importedFrom },
        ]}
      />
      <ProblemCallouts subject={model} />
    </div>
  );
}

function isOnAvailability({ label }: { label: string }): boolean {
  return label === 'Availability';
}

function ListPrice({ price, model }: { price: Price; model: Model }): ReactNode {
  const { seller, asOf, higherAbove, next, source } = price;
  const isLast = isLastPrice(model, model.availability?.on ?? asOf);
  const terms = [
    `${isLast ? 'Its last price' : 'The price'}${seller ? ` at ${seller}` : ''}, as of ${formatDate(asOf)}.`,
    higherAbove && `More for prompts above ${formatCount(higherAbove)} tokens.`,
    next && `From ${formatDate(next.from)}, ${priceInWords(next)}.`,
    model.isReasoning && 'Hidden reasoning is charged as output.',
  ];
  return (
    <>
      {priceInWords(price)}
      <div className="note">
        {terms.filter(Boolean).join(' ')} <SourceLink id={source} among={REGISTER.sources} />
      </div>
    </>
  );
}
