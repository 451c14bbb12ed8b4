import { today } from '../catalog/today.ts';
import type { Tokens } from '../domain/decision/cost.ts';
import { BALANCES, MEASURES, MISSING_RULES, TIE_RULES } from '../domain/ranking/criteria.ts';
import { ACCESS_LEVELS, GRADERS } from '../domain/release/release.ts';
import { listed } from '../text/format.ts';
import {
  BENCHMARK_COLUMNS,
  COST_KINDS,
  HOSTING,
  MOST_COMPARED,
  SCORE_DISPLAYS,
  SHUTDOWN_RULES,
  SPREAD,
} from './options.ts';
import type { Sort, View } from './view.ts';

/** Records why part of a value was ignored. */
export type Reject = (reason: string) => void;

export interface Parameter<Value> {
  /** Takes the decoded text. Undefined leaves the default in place. */
  read(text: string, reject: Reject): Value | undefined;
  write(value: Value): string;
}

/** Only ratios of weights matter; the bounds keep their sums far from overflow. */
const WEIGHT_RANGE = { least: 1e-9, most: 1e9 };

const text: Parameter<string> = { read: (value) => value, write: encodeText };

const id: Parameter<string> = { read: (value) => value.trim() || undefined, write: encodeText };

export const ids: Parameter<readonly string[]> = {
  read: itemsOf,
  write: (values) => values.map(encodeText).join(','),
};

function oneOf<Option extends string>(options: readonly Option[]): Parameter<Option> {
  return {
    read(value, reject) {
      const option = options.find((candidate) => candidate === value.trim());
      if (!option) reject(`“${value}” is not ${listed(options, options.length, 'or')}`);
      return option;
    },
    write: encodeText,
  };
}

function someOf<Option extends string>(options: readonly Option[]): Parameter<readonly Option[]> {
  return {
    read(value, reject) {
      const items = itemsOf(value);
      const known = items.flatMap((item) => oneOf(options).read(item, reject) ?? []);
      return known.length === 0 && items.length > 0 ? undefined : known;
    },
    write: ids.write,
  };
}

const amount: Parameter<number> = {
  read(value, reject) {
    const number = plainNumber(value);
    if (number === undefined) reject(`“${value}” is not a number of 0 or more`);
    return number;
  },
  write: (value) => encodeText(String(value)),
};

const day: Parameter<string> = {
  read(value, reject) {
    const date = value.trim() === 'now' ? today() : value.trim();
    if (new Date(date).toJSON()?.slice(0, 10) === date) return date;
    reject(`“${value}” is not “now” or a date such as 2026-12-31`);
    return undefined;
  },
  write: encodeText,
};

const percent: Parameter<number> = {
  read(value, reject) {
    const number = plainNumber(value) ?? Number.NaN;
    if (number >= 0.1 && number <= 99) return number;
    reject(`“${value}” is not a number from 0.1 to 99`);
    return undefined;
  },
  write: amount.write,
};

const weights: Parameter<ReadonlyMap<string, number>> = {
  read(value, reject) {
    const pairs = new Map<string, number>();
    for (const item of itemsOf(value)) {
      const [, key, written = ''] = /^([^:]+):(.*)$/.exec(item) ?? [];
      const weight = plainNumber(written);
      if (!key || weight === undefined) reject(`“${item}” is not an id, a colon and a weight of 0 or more`);
      else if (weight !== 0 && (weight < WEIGHT_RANGE.least || weight > WEIGHT_RANGE.most))
        reject(`“${item}” is too extreme a weight`);
      else if (pairs.has(key)) reject(`“${item}” is a second weight for ${key}`);
      else pairs.set(key, weight);
    }
    return pairs;
  },
  write: (pairs) => [...pairs].map(([key, weight]) => `${encodeText(key)}:${amount.write(weight)}`).join(','),
};

/** More requests a month, or tokens a request, than this is a slip. */
export const LARGEST_COUNT = 1e12;

/** A list of ids, each followed by its fields after colons. `read` returns nothing for fields that do not fit `shape`. */
function keyed<Value>(
  shape: string,
  read: (fields: string[]) => { value: Value } | undefined,
  write: (value: Value) => (string | number | undefined)[],
): Parameter<ReadonlyMap<string, Value>> {
  return {
    read(value, reject) {
      const pairs = new Map<string, Value>();
      for (const item of itemsOf(value)) {
        const [key, ...fields] = item.split(':');
        const found = read(fields);
        if (!key || !found) reject(`“${item}” is not ${shape}`);
        else if (pairs.has(key)) reject(`“${item}” repeats ${key}`);
        else pairs.set(key, found.value);
      }
      return pairs;
    },
    write: (pairs) =>
      [...pairs]
        .map(([key, value]) => [key, ...write(value)].map((field) => encodeText(`${field ?? ''}`)).join(':'))
        .join(','),
  };
}

function countIn(field: string): number | undefined {
  const number = plainNumber(field);
  return number !== undefined && number <= LARGEST_COUNT ? number : undefined;
}

const isCountOrBlank = (field: string): boolean => field === '' || countIn(field) !== undefined;

const jobs = keyed<number | undefined>(
  'a job, or a job, a colon and its requests a month',
  ([requests = '', ...rest]) =>
    rest.length === 0 && isCountOrBlank(requests) ? { value: countIn(requests) } : undefined,
  (requests) => (requests === undefined ? [] : [requests]),
);

const tokens = keyed<Partial<Tokens>>(
  'a job, its tokens in and its tokens out, with colons between them',
  (fields) => {
    const [input, output] = fields.map(countIn);
    // A blank at the end of a link loses its colon, which is taken for the sentence's.
    return [1, 2].includes(fields.length) && fields.every(isCountOrBlank) ? { value: { input, output } } : undefined;
  },
  ({ input, output }) => [input, output],
);

function idPairs(shape: string): Parameter<ReadonlyMap<string, string>> {
  return keyed(
    shape,
    ([value, ...rest]) => (value && rest.length === 0 ? { value } : undefined),
    (value) => [value],
  );
}

const compared: Parameter<readonly string[]> = {
  read(value, reject) {
    const items = itemsOf(value);
    if (items.length > MOST_COMPARED) reject(`only the first ${MOST_COMPARED} models can be compared`);
    return items.slice(0, MOST_COMPARED);
  },
  write: ids.write,
};

const sort: Parameter<Sort> = {
  read(value) {
    const column = value.trim().replace(/^-/, '');
    return column ? { column, descending: value.trim().startsWith('-') } : undefined;
  },
  write: ({ column, descending }) => `${descending ? '-' : ''}${encodeText(column)}`,
};

/** The page is the link's path, and each facet is a parameter of its own. */
export type ParameterName = Exclude<keyof View, 'page' | 'facets'>;

/** Typed over every key of a view, so that a choice cannot be added without its place in the link. */
export const PARAMETERS: { [Name in ParameterName]: Parameter<NonNullable<View[Name]>> } = {
  release: id,
  imports: ids,
  evidence: ids,
  category: ids,
  access: someOf(ACCESS_LEVELS),
  grader: someOf(GRADERS),
  benchmarks: ids,
  exclude: ids,
  models: ids,
  pool: ids,
  without: ids,
  available: day,
  weights,
  balance: oneOf(BALANCES),
  rank: oneOf(MEASURES),
  ties: oneOf(TIE_RULES),
  missing: oneOf(MISSING_RULES),
  compare: compared,
  card: id,
  sort,
  search: text,
  spread: oneOf(SPREAD),
  cost: oneOf(COST_KINDS),
  scores: oneOf(SCORE_DISPLAYS),
  columns: oneOf(BENCHMARK_COLUMNS),
  margin: percent,
  disagreement: percent,
  focus: id,
  against: id,
  by: oneOf(['number', 'tokens']),
  explain: id,
  jobs,
  importance: weights,
  tokens,
  tied: idPairs('a benchmark, a colon and a job'),
  basis: idPairs('a job, a colon and a release'),
  priced: ids,
  current: id,
  creator: ids,
  allowed: ids,
  hosting: oneOf(HOSTING),
  shutdown: oneOf(SHUTDOWN_RULES),
  budget: amount,
  question: text,
};

export const PARAMETER_NAMES = Object.keys(PARAMETERS) as ParameterName[];

function itemsOf(value: string): string[] {
  return [...new Set(value.split(',').map((item) => item.trim()))].filter(Boolean);
}

function plainNumber(value: string): number | undefined {
  const number = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(value.trim()) ? Number(value) : Number.NaN;
  return Number.isFinite(number) ? number : undefined;
}

/** URLSearchParams copes with half an emoji, which encodeURIComponent throws on. */
export function encodeText(value: string): string {
  if (/^[\w.-]*$/.test(value)) return value;
  return new URLSearchParams({ '': value }).toString().slice(1).replaceAll('%3A', ':');
}
