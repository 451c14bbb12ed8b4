import type { Age } from '../domain/release/age.ts';
import { isLastPrice, statusOf } from '../domain/release/availability.ts';
import type { Availability } from '../domain/release/model.ts';
import { type Model, type Price, type Release, shortName } from '../domain/release/release.ts';
import { counted, formatCount, formatDate, formatRate, listed } from './format.ts';

export const AVAILABILITY_NAMES: Record<Availability, string> = {
  'on-sale': 'On sale',
  'open-weights': 'Open weights',
  own: 'Your own',
  ending: 'Ending',
  retired: 'Retired',
  unknown: 'Not known',
};

/** The word that goes with a model's name wherever it stands, if it is going or gone. */
export function availabilityWarning(model: Model): 'ending' | 'retired' | undefined {
  const status = statusOf(model);
  return status === 'ending' || status === 'retired' ? status : undefined;
}

/** Whether a model can be had, and why we say so. */
export function availabilitySentence(model: Model): string {
  const { shutdown, availability } = model;
  const date = shutdown && formatDate(shutdown.date);
  const hasPassed = shutdown && availability && shutdown.date < availability.on;
  const end = hasPassed
    ? `Its maker’s shutdown date, ${date}, has passed.`
    : model.deprecated
      ? 'A list of models marks it as deprecated.'
      : date && `Its maker has announced that it will shut it down on ${date}.`;
  if (shutdown?.doubtful)
    return `One list gives a doubtful shutdown date, ${date}. Ask its maker whether it is on sale.`;
  const sentences: Record<Availability, (string | undefined)[]> = {
    'on-sale': ['It has a current list price.', end ?? 'We know of no shutdown date.'],
    'open-weights': ['You can host it yourself, whatever its maker’s own service does.', end],
    own: ['It comes from your results, and counts as available.'],
    ending: [end, 'That is within six months, so it is not one to start with.'],
    retired: [end, 'A cloud reseller may have another date.'],
    unknown: ['We know of no current price or open weights for it.', end],
  };
  return sentences[statusOf(model)].filter(Boolean).join(' ');
}

/** "6 of these 9 models are retired, and 1 more ends within six months". Undefined where none is either. */
export function retirementCount({ retired, ending, models }: Age): string | undefined {
  const verb = (count: number, one: string, many: string): string => (count === 1 ? one : many);
  const ofThese = (count: number): string =>
    models === 1
      ? 'This model'
      : `${count === models ? 'All' : formatCount(count)} of these ${counted(models, 'model')}`;
  const ends = `${verb(ending, 'ends', 'end')} within six months`;
  if (retired === 0) return ending > 0 ? `${ofThese(ending)} ${ends}` : undefined;
  return `${ofThese(retired)} ${verb(retired, 'is', 'are')} retired${ending > 0 ? `, and ${ending} more ${ends}` : ''}`;
}

/** Up to this many are named. A longer list would fill a slide, whose labels and table mark each one anyway. */
const MOST_NAMED = 12;

/** For an export, which is read later and without the page. */
export function availabilityCaveat(models: readonly Model[]): string | undefined {
  const day = models.find(availabilityWarning)?.availability?.on;
  const parts = (['retired', 'ending'] as const).flatMap((status) => {
    const names = models.filter((model) => statusOf(model) === status).map(shortName);
    const which =
      names.length > MOST_NAMED ? `${names.length} of ${counted(models.length, 'model')}` : listed(names, MOST_NAMED);
    return names.length > 0 ? `${status === 'retired' ? 'retired' : 'ending within six months'}: ${which}` : [];
  });
  return day && `As of ${formatDate(day)}, ${parts.join('; ')}.`;
}

/** "Models from 2024–2025", or else the date of the scores. Undefined where neither is known. */
export function vintageOf({ released }: Age, { date, fetched }: Release): string | undefined {
  if (released) {
    const years = new Set([released.first, released.last].map((day) => day.slice(0, 4)));
    return `Models from ${[...years].join('–')}`;
  }
  if (date) return `Scores as of ${formatDate(date)}`;
  return fetched && `Fetched on ${formatDate(fetched.on)}`;
}

function dollars(amount: number): string {
  return Number.isInteger(amount) ? `$${amount}` : formatRate(amount);
}

/** "$1.10 in and $4.40 out, per million tokens" */
export function priceInWords({ input, output }: Pick<Price, 'input' | 'output'>): string {
  return `${dollars(input)} in and ${dollars(output)} out, per million tokens`;
}

/** "$2 / $10", under a heading that says what they are. A price that has ended says so. */
export function priceInBrief(model: Model): string | undefined {
  const { price, availability } = model;
  if (!price || !availability) return undefined;
  return `${dollars(price.input)} / ${dollars(price.output)}${isLastPrice(model, availability.on) ? ' (last)' : ''}`;
}
