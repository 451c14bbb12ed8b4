import { costBasisOf, costOn } from '../ranking/cost.ts';
import type { Model } from '../release/release.ts';
import {
  ASSUMED_TOKENS,
  type Cost,
  isOffSale,
  isOwnRate,
  meanTokens,
  type Rate,
  type Tokens,
  tokenCost,
} from './cost.ts';
import type { PlannedJob } from './plan.ts';

/** What costs are shown for until the user gives their requests a month. */
export const USUAL_REQUESTS = 1000;

/** In tokens. A shorter prompt is a bare question, without the instructions that any real request has. */
const SHORTEST_PROMPT = 100;

export type TokenOrigin = 'given' | 'measured' | 'assumed';

/** How one job is costed. Every model is costed the same way, or the cheapest would be an artefact of the method. */
export interface Costing {
  /** `case` is the publisher's measured cost; `run` is one run of the view's benchmarks. */
  basis: 'case' | 'run' | 'tokens';
  /** A month's, where the user has given them. */
  requests: number | undefined;
  tokens: Tokens;
  /** Before the user's own counts. */
  usualTokens: Tokens;
  origins: Record<keyof Tokens, TokenOrigin>;
  /** A measured cost is set aside, since the user's own prices are by the token. */
  isRepriced: boolean;
  costOf(model: Model): Cost | undefined;
}

export interface Usage {
  requests: ReadonlyMap<string, number | undefined>;
  tokens: ReadonlyMap<string, Partial<Tokens>>;
  withJuryCost: boolean;
  rateOf(model: Model): Rate;
}

export function costingFor({ id, job, evidence, deciding: contest }: PlannedJob, usage: Usage): Costing {
  const given = usage.tokens.get(id) ?? {};
  const requests = usage.requests.get(id);
  // A proxy's prompts say nothing of the job's, and neither does the mean of a whole selection.
  const alike = [contest ?? [], evidence]
    .flat()
    .filter(({ release, level }) => release === contest?.release && ['own', 'direct'].includes(level));
  const means = alike.map((one) => meanTokens(one.selection.benchmarks));
  const measured = means.find(({ input = 0 }) => input >= SHORTEST_PROMPT) ?? {};
  const usualTokens = {
    input: measured.input ?? ASSUMED_TOKENS.input,
    output: measured.output ?? ASSUMED_TOKENS.output,
  };
  const tokens = { input: given.input ?? usualTokens.input, output: given.output ?? usualTokens.output };
  const originOf = (side: keyof Tokens): TokenOrigin =>
    given[side] !== undefined ? 'given' : measured[side] === undefined ? 'assumed' : 'measured';

  const benchmarks = contest?.selection.benchmarks ?? [];
  const published = contest && contest.level !== 'proxy' ? costBasisOf(benchmarks) : 'list';
  const fits = (published === 'case' || (published === 'run' && !job)) && (given.input ?? given.output) === undefined;
  const isRepriced = fits && (contest?.ranked.some(({ model }) => isOwnRate(usage.rateOf(model))) ?? false);
  const basis = fits && !isRepriced ? published : 'tokens';

  function costOf(model: Model): Cost | undefined {
    if (basis === 'tokens') return tokenCost(model, usage.rateOf(model), tokens, requests ?? USUAL_REQUESTS);
    // Another release's model has a row too, which here is somebody else's.
    if (contest?.release.models[model.row] !== model || (basis === 'case' && isOffSale(model))) return undefined;
    const each = costOn(benchmarks, model, usage.withJuryCost);
    const count = basis === 'run' ? 1 : (requests ?? USUAL_REQUESTS);
    return each === undefined ? undefined : { dollars: each * count, isFloor: false };
  }
  const origins = { input: originOf('input'), output: originOf('output') };
  return { basis, requests, tokens, usualTokens, origins, isRepriced, costOf };
}
