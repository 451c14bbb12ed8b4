import * as v from 'valibot';
import { create } from 'zustand';
import type { Tokens } from '../../domain/decision/cost.ts';

/** The user's own prices by model id, in US dollars for a million tokens. They never enter a link. */
export type Prices = ReadonlyMap<string, Partial<Tokens>>;

const FORMAT = 'medhelm-explorer/prices';
const VERSION = 1;

/** A price above this is a slip. */
export const HIGHEST_PRICE = 1e6;
/** Far more than any list of prices takes, so a larger file is some other kind and is not read. */
export const LARGEST_FILE = 5e6;

const dollars = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(HIGHEST_PRICE)));
const HEAD = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const BODY = v.object({ prices: v.array(v.strictObject({ model: v.string(), input: dollars, output: dollars })) });

export type Fault = 'not-prices' | 'newer' | 'damaged';

/** The browser's copy and a saved file are the same text. */
export function pricesText(prices: Prices): string {
  const rows = [...prices].map(([model, { input, output }]) => ({ model, input, output }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, prices: rows }, null, 2)}\n`;
}

export function readPrices(text: string): Prices | Fault {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    return text.includes(FORMAT) ? 'damaged' : 'not-prices';
  }
  if (!v.is(HEAD, json)) return 'not-prices';
  if (json.version > VERSION) return 'newer';
  if (!v.is(BODY, json)) return 'damaged';
  const prices = new Map(json.prices.map(({ model, ...price }) => [model, price]));
  return prices.size === json.prices.length ? prices : 'damaged';
}

interface PriceState {
  prices: Prices;
  /** Why the prices last only as long as the tab, or why the stored ones are not in use. */
  trouble?: 'blocked' | 'newer' | 'damaged';
}

function stored(): PriceState {
  try {
    const text = localStorage.getItem(FORMAT);
    const read = text === null ? new Map() : readPrices(text);
    return typeof read === 'string'
      ? { prices: new Map(), trouble: read === 'newer' ? read : 'damaged' }
      : { prices: read, trouble: undefined };
  } catch {
    return { prices: new Map(), trouble: 'blocked' };
  }
}

export const usePrices = create<PriceState>(stored);

/** Catches up with storage, and follows other tabs until the returned function is called. */
export function followPrices(): () => void {
  const refresh = (): void => usePrices.setState(latest());
  refresh();
  addEventListener('storage', refresh);
  return () => removeEventListener('storage', refresh);
}

/** Prices that could not be stored are held by this tab alone, and storage must not replace them. */
function latest(): PriceState {
  const [held, found] = [usePrices.getState(), stored()];
  if (held.trouble === 'blocked') return { ...held, trouble: found.trouble === 'newer' ? 'newer' : 'blocked' };
  return found.trouble ? { prices: held.trouble ? held.prices : found.prices, trouble: found.trouble } : found;
}

export function changePrices(change: (prices: Prices) => Prices): void {
  const before = latest();
  const prices = change(before.prices);
  // What a later version wrote may hold more than this one can write back.
  if (before.trouble === 'newer') {
    usePrices.setState({ prices, trouble: 'newer' });
    return;
  }
  try {
    localStorage.setItem(FORMAT, pricesText(prices));
    usePrices.setState({ prices, trouble: undefined });
  } catch {
    usePrices.setState({ prices, trouble: 'blocked' });
  }
}
