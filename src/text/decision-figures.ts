import type { Advice } from '../domain/decision/advice.ts';
import { barOn, type Contest, entryOf, type Gap } from '../domain/decision/contest.ts';
import { type Cost, isOffSale, type Rate } from '../domain/decision/cost.ts';
import { type Costing, type TokenOrigin, USUAL_REQUESTS } from '../domain/decision/costing.ts';
import { type DecidedJob, type Decision, gapToLeader } from '../domain/decision/decision.ts';
import { distinct } from '../domain/decision/limits.ts';
import { subset } from '../domain/ranking/selection.ts';
import { modelsOf, type Standing } from '../domain/ranking/standings.ts';
import { averaged } from '../domain/release/evidence.ts';
import type { Model } from '../domain/release/release.ts';
import { formatCost } from './cost.ts';
import { capitalized, formatDate, formatFigure, formatRate } from './format.ts';
import { type LeadFigure, leadFigureOf } from './lead-figure.ts';

// The figures of a decision, worded once for the page and the brief.

export function figureIn({ release, selection, method }: Contest): LeadFigure {
  const counted = new Set(averaged(selection.benchmarks));
  const averagedOnly = subset(selection, (benchmark) => counted.has(benchmark));
  return leadFigureOf(release, averagedOnly, method.rank);
}

/** Undefined where the model has no rank. */
export function scoreIn(contest: Contest | undefined, model: Model): string | undefined {
  const standing = contest?.standings.find((one) => one.model === model);
  const lead = contest && figureIn(contest);
  return standing && lead?.format(lead.of(standing));
}

/** "Accuracy", and "0 to 100" */
export function scoreHeading(contest: Contest): [label: string, range: string] {
  const { label, scale } = figureIn(contest);
  return [label, `${scale.min} to ${scale.max}`];
}

/** A published model counts once, however many settings it was run in. */
export function modelCount({ ground }: Contest, standings: readonly Standing[]): number {
  return (ground === 'own' ? standings : distinct(modelsOf(standings))).length;
}

/** A share of the scale in the units of the score beside it, and what those are called. */
function amountIn(contest: Contest, share: number, round = Math.round): [figure: string, unit: string] {
  const { scale, decimals } = figureIn(contest);
  const [width, places] = isByWinRate(contest) ? [100, 1] : [scale.max - scale.min, decimals];
  const figure = formatFigure(round(share * width * 10 ** places - 1e-6) / 10 ** places, places);
  return [figure, width === 100 ? ' points' : ''];
}

/** A gap is always in mean score, which a win rate is not. */
function isByWinRate(contest: Contest): boolean {
  return contest.method.rank === 'win-rate' && !figureIn(contest).isScore;
}

export function marginIn(contest: Contest, margin: number): string {
  const [figure, unit] = amountIn(contest, margin);
  return `your margin of ${Number(figure)}${unit}`;
}

/** Completes "It scores …": "1.5 points lower, and possibly as much as 9.0". */
export function gapInWords(contest: Contest, { verdict, behind, worst, isClose }: Gap): string {
  if (behind === undefined) {
    const readings = { worse: 'significantly lower', better: 'significantly higher', unclear: 'about the same' };
    return verdict === 'untested' ? 'differently by an amount that cannot be tested' : readings[verdict];
  }
  const [size, unit] = amountIn(contest, Math.abs(behind));
  const amount = Number(size) === 0 ? 'the same' : `${size}${unit} ${behind > 0 ? 'lower' : 'higher'}`;
  const seen = isByWinRate(contest) ? `${amount} on average` : amount;
  if (verdict === 'better') return `${seen}, a significant difference`;
  if (verdict === 'worse') return `${seen}, a significant difference${isClose ? ' but within your margin' : ''}`;
  if (worst === undefined)
    return `${seen}, ${verdict === 'untested' ? 'which cannot be tested' : 'with an unknown margin of error'}`;
  // Rounded up, so that a bound just over the margin never reads as equal to it.
  const [bound] = amountIn(contest, Math.max(worst, 0), Math.ceil);
  return `${seen}, and ${isClose ? `at most ${bound} lower: within your margin` : `possibly as much as ${bound} lower`}`;
}

export function costInWords(cost: Cost | undefined): string | undefined {
  return cost && `${cost.isFloor ? 'at least ' : ''}${formatCost(cost.dollars)}`;
}

/** Follows a sum: "a month". */
export function costPeriod({ basis, requests }: Costing): string {
  if (basis === 'run') return 'for one run of the benchmarks';
  return requests === undefined ? `for ${countOf(USUAL_REQUESTS)} requests` : 'a month';
}

export function costHeading(costing: Costing): string {
  return `${costing.basis === 'tokens' ? 'Estimated cost' : 'Cost'} ${costPeriod(costing)}`;
}

export function countOf(count: number): string {
  return count.toLocaleString('en-US');
}

const ORIGINS: Record<TokenOrigin, string> = {
  given: 'your figure',
  measured: 'the mean in benchmarks of this work',
  assumed: 'an assumption',
};

/** Which cost is shown, and what it rests on. */
export function costBasisSentence({ costing, deciding }: DecidedJob): string {
  const { basis, requests, tokens, origins, isRepriced } = costing;
  const release = deciding?.contest.release;
  if (basis === 'run')
    return `Each cost is an upper bound, at the prices of ${formatDate(release?.costStudy?.asOf ?? '')}.`;
  const volume = requests === undefined ? '' : `, for ${countOf(requests)} requests a month`;
  if (basis === 'case')
    return `Each request is costed at what ${release?.suite.name} measured on its own cases and at that day’s prices${volume}.`;
  const [input, output] = [`${countOf(tokens.input)} tokens in`, `${countOf(tokens.output)} out`];
  const size =
    origins.input === origins.output
      ? `${input} and ${output} (${ORIGINS[origins.input]})`
      : `${input} (${ORIGINS[origins.input]}) and ${output} (${ORIGINS[origins.output]})`;
  const why = isRepriced ? ' Your own prices are by the token, so the measured costs are not used.' : '';
  return `Each request is costed as ${size}${volume}.${why}`;
}

export const FLOOR_NOTE = '“At least” marks a model that also charges for hidden reasoning, or more for long prompts.';

/** Says of each side whose price it is. */
export function rateInWords({ input, output, list, own }: Rate): string | undefined {
  if (input === undefined || output === undefined) return undefined;
  const listed = list && `${[list.seller, 'list price'].filter(Boolean).join(' ')}, ${formatDate(list.asOf)}`;
  const [whoseIn, whoseOut] = [own.input, own.output].map((price) => (price === undefined ? listed : 'your price'));
  return `${formatRate(input)} in${whoseIn === whoseOut ? '' : ` (${whoseIn})`} and ${formatRate(output)} out (${whoseOut})`;
}

export interface CandidateRow {
  model: Model;
  role: 'Advised' | 'In use' | 'Ruled out for harm' | undefined;
  score: string | undefined;
  interval: string | undefined;
  standing: string;
  cost: string;
}

/** The candidates, the model in use and the first few that harm rules out: by score, then those that have none. */
export function candidateRows({ advice, costing }: DecidedJob, { assumptions, bars }: Decision): CandidateRow[] {
  const { contest, candidates, current, action } = advice;
  const scored = modelsOf(contest?.standings ?? []);
  const barred = modelsOf(contest?.barred ?? []).filter((model) => scored.includes(model));
  const shown = new Set([candidates, current ?? [], barred.slice(0, 2)].flat());
  const lead = contest && figureIn(contest);
  return [...new Set([...scored.filter((model) => shown.has(model)), ...shown])].map((model) => {
    const score = scoreIn(contest, model);
    const isAdvised = action !== 'test' && model === advice.model;
    const hasPrice = rateInWords(assumptions.rateOf(model)) !== undefined;
    const uncosted = hasPrice ? 'Not measured' : isOffSale(model) && !model.openWeights ? 'Not sold' : 'No price known';
    return {
      model,
      role:
        barOn(bars, model) && !candidates.includes(model)
          ? 'Ruled out for harm'
          : model === current
            ? 'In use'
            : isAdvised
              ? 'Advised'
              : undefined,
      score,
      interval: score && lead?.formatInterval(lead.intervalOf(model)),
      standing: standingOf(advice, model, assumptions.margin),
      cost: capitalized(costInWords(costing.costOf(model)) ?? uncosted),
    };
  });
}

/** Where a model stands beside the top scorer. */
export function standingOf(advice: Advice, model: Model, margin: number): string {
  const { contest } = advice;
  if (!contest || !entryOf(contest, model)) return untestedStanding(model);
  const gap = gapToLeader(advice, model, margin);
  if (gap) return capitalized(gapInWords(contest, gap));
  if (contest.ranked.length === 1) return 'The only candidate with a score';
  return contest.ranked[0]?.rank === 1 ? 'Highest score' : 'Highest score of the candidates';
}

function untestedStanding({ released }: Model): string {
  return `No score here${released ? `; released ${formatDate(released.slice(0, 7))}` : ''}`;
}
