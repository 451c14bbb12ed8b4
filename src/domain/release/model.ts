import type { Look } from './looks.ts';

export interface Fact {
  label: string;
  value: string;
}

/** A list price, in US dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
  asOf: string;
  /** Whose price it is. For open weights, one host among many. */
  seller?: string;
  /** Prompts of more tokens than this cost more. */
  higherAbove?: number;
  /** A change that was announced on `asOf`. */
  next?: { from: string; input: number; output: number };
  /** The day on which this seller stops selling it. */
  until?: string;
  source: string;
}

export interface Problem {
  /** A few words, to stand beside a score. */
  title: string;
  text: string;
  /** Absent for a problem found in the user's own results. */
  source?: string;
  /** The name of the release that it was found in, which need not be the one shown. */
  foundIn?: string;
}

/** What is true of a model in every suite. */
export interface ModelFacts {
  id: string;
  name: string;
  /** The name without its snapshot date, for sentences and chart labels. */
  shortName?: string;
  aliases?: string[];
  creator?: string;
  openWeights?: boolean;
  /** It thinks in hidden tokens, which are charged for but not counted in `Benchmark.tokens`. */
  isReasoning?: boolean;
  released?: string;
  /** Billions of parameters. */
  size?: number;
  price?: Price;
  /** Its announced end on its maker's own API. Resellers have their own dates. */
  shutdown?: { date: string; source: string; doubtful?: boolean };
  /** A list marks it as no longer supported. */
  deprecated?: { source: string };
  /** Its colour and marker, which it keeps in every suite. */
  look?: Look;
  facts?: Fact[];
  problems?: Problem[];
}

/** `own` is a model of the user's that the register lacks. */
export type Availability = 'on-sale' | 'open-weights' | 'own' | 'ending' | 'retired' | 'unknown';
