import { type Age, isPastShutdown } from '../domain/release/age.ts';
import type { Model, Price, Release } from '../domain/release/release.ts';
import { formatCount, formatDate, formatRate } from './format.ts';

export const PAST_SHUTDOWN = 'Past its shutdown date';

/** The key to the dagger, where any of these models has one. */
export function daggerKey(models: readonly Model[]): string | undefined {
  return models.some(isPastShutdown) ? `† ${PAST_SHUTDOWN}.` : undefined;
}

/** "Its maker’s shutdown date, 23 October 2026, has passed." Undefined where none is announced. */
export function shutdownSentence(model: Model): string | undefined {
  if (!model.shutdown) return undefined;
  const date = formatDate(model.shutdown.date);
  return isPastShutdown(model)
    ? `Its maker’s shutdown date, ${date}, has passed.`
    : `Its maker has announced its shutdown for ${date}.`;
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

/** "6 of 9", or "At least 3 of 14" where some models have no known date. */
export function pastShutdownCount({ pastShutdown, models, isCounted }: Age): string {
  return `${isCounted ? '' : 'At least '}${formatCount(pastShutdown)} of ${formatCount(models)}`;
}

/** "$1.10 in and $4.40 out, per million tokens" */
export function priceInWords({ input, output }: Pick<Price, 'input' | 'output'>): string {
  const dollars = (amount: number): string => (Number.isInteger(amount) ? `$${amount}` : formatRate(amount));
  return `${dollars(input)} in and ${dollars(output)} out, per million tokens`;
}
