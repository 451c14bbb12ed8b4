import type { Availability, ModelFacts, Price } from './model.ts';
import type { Model } from './release.ts';

type Subject = ModelFacts & Pick<Model, 'importedFrom' | 'registered'>;

/** A shutdown this near leaves too little time to validate and deploy a model. */
const ENDING_MONTHS = 6;
const CURRENT_MONTHS = 12;

/** Dates are ISO days, which compare as text. */
export function availabilityOn(model: Subject, day: string): Availability {
  const { openWeights, shutdown, deprecated, price, importedFrom, registered } = model;
  if (openWeights) return 'open-weights';
  const end = shutdown?.doubtful ? undefined : shutdown?.date;
  if (deprecated || (end && end < day)) return 'retired';
  if (end && end <= monthsAfter(day, ENDING_MONTHS)) return 'ending';
  if (price && !isLastPrice(model, day)) return 'on-sale';
  return importedFrom !== undefined && !registered ? 'own' : 'unknown';
}

/** The model as it stands on a day: with its availability, and with any announced price that has come into force. */
export function asOf<Known extends Subject>(model: Known, day: string): Known & Required<Pick<Model, 'availability'>> {
  const price = model.price && priceOn(model.price, day);
  return { ...model, ...(price && { price }), availability: { status: availabilityOn(model, day), on: day } };
}

function priceOn(price: Price, day: string): Price {
  const { next, ...rest } = price;
  return next && next.from <= day ? { ...rest, input: next.input, output: next.output, asOf: next.from } : price;
}

/** Whether the seller of its list price no longer sells it. */
export function isLastPrice({ price, shutdown, deprecated }: ModelFacts, day: string): boolean {
  return deprecated !== undefined || [price?.until, shutdown?.date].some((end) => end !== undefined && end < day);
}

export function statusOf({ availability }: Pick<Model, 'availability'>): Availability {
  return availability?.status ?? 'unknown';
}

/** Only these may be advised. */
export function canBeHad(status: Availability): boolean {
  return status === 'on-sale' || status === 'open-weights' || status === 'own';
}

export function isAvailable(model: Pick<Model, 'availability'>): boolean {
  return canBeHad(statusOf(model));
}

export function isRetired(model: Pick<Model, 'availability'>): boolean {
  return statusOf(model) === 'retired';
}

/** Available, and released within the past year. Open weights stay available long after they are outdated. */
export function isCurrent(model: Model): boolean {
  const { released, availability } = model;
  return (
    isAvailable(model) && !!released && !!availability && released >= monthsAfter(availability.on, -CURRENT_MONTHS)
  );
}

function monthsAfter(day: string, months: number): string {
  const month = Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1 + months;
  return `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, '0')}${day.slice(7)}`;
}
