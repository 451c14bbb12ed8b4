import type { Advice } from '../domain/decision/advice.ts';
import { type Contest, entryOf, type Gap } from '../domain/decision/contest.ts';
import { type Cost, isOffSale, type Rate } from '../domain/decision/cost.ts';
import { type Costing, type TokenOrigin, USUAL_REQUESTS } from '../domain/decision/costing.ts';
import { type DecidedJob, type Decision, gapToLeader } from '../domain/decision/decision.ts';
import { distinct } from '../domain/decision/limits.ts';
import { subset } from '../domain/ranking/selection.ts';
import { modelsOf, type Standing } from '../domain/ranking/standings.ts';
import { averaged } from '../domain/release/evidence.ts';
import type { Model } from '../domain/release/release.ts';
import { formatCost } from './cost.ts';
import { capitalized, formatCount, formatDate, formatFigure, formatRate, sentences } from './format.ts';
import { type LeadFigure, leadFigureOf } from './lead-figure.ts';
import { plainName } from './model-names.ts';

// The scores, gaps and costs of a decision, in words.

export function figureIn({ release, selection, method }: Contest): LeadFigure {
  const counted = new Set(averaged(selection.benchmarks));
  const averagedOnly = subset(selection, (benchmark) => counted.has(benchmark));
  return leadFigureOf(release, averagedOnly, method.rank);
}

/** A published model counts once, however many settings it was run in. */
export function modelCount({ level }: Contest, standings: readonly Standing[]): number {
  return (level === 'own' ? standings : distinct(modelsOf(standings))).length;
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

export function marginShare(margin: number): string {
  return `${Number((margin * 100).toFixed(1))}%`;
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
  if (worst === undefined) return `${seen}, with no known margin of error`;
  // Rounded up, so that a bound just over the margin never reads as equal to it.
  const [bound] = amountIn(contest, Math.max(worst, 0), Math.ceil);
  return `${seen}, and ${isClose ? `at most ${bound} lower: within your margin` : `possibly as much as ${bound} lower`}`;
}

/** Where a model stands beside the top scorer. */
export function standingOf(advice: Advice, model: Model, margin: number): string {
  const { contest } = advice;
  if (!contest || !entryOf(contest, model))
    return `No score here${model.released ? `; released ${formatDate(model.released.slice(0, 7))}` : ''}`;
  const gap = gapToLeader(advice, model, margin);
  if (gap) return capitalized(gapInWords(contest, gap));
  if (contest.ranked.length === 1) return 'The only candidate with a score';
  return contest.ranked[0]?.rank === 1 ? 'Highest score' : 'Highest score of the candidates';
}

export function costInWords(cost: Cost | undefined): string | undefined {
  return cost && `${cost.isFloor ? 'at least ' : ''}${formatCost(cost.dollars)}`;
}

/** Follows a sum: "a month". */
export function costPeriod({ basis, requests }: Costing): string {
  if (basis === 'run') return 'for one run of the benchmarks';
  return requests === undefined ? `for ${formatCount(USUAL_REQUESTS)} requests` : 'a month';
}

export function costHeading(costing: Costing): string {
  return `${costing.basis === 'tokens' ? 'Estimated cost' : 'Cost'} ${costPeriod(costing)}`;
}

const ORIGINS: Record<TokenOrigin, string> = {
  given: 'your figure',
  measured: 'the mean in benchmarks of this work',
  assumed: 'an assumption',
};

/** Which cost is shown, and what it rests on. */
export function costBasisSentence({ costing, deciding }: DecidedJob): string {
  const { basis, requests, tokens, origins, isRepriced } = costing;
  const release = deciding?.release;
  if (basis === 'run')
    return `Each cost is an upper bound, at the prices of ${formatDate(release?.costStudy?.asOf ?? '')}.`;
  const volume = requests === undefined ? '' : `, for ${formatCount(requests)} requests a month`;
  if (basis === 'case')
    return `Costs are what ${release?.suite.name} measured on its own cases, at the prices of the time${volume}.`;
  const [input, output] = [`${formatCount(tokens.input)} tokens in`, `${formatCount(tokens.output)} out`];
  const size =
    origins.input === origins.output
      ? `${input} and ${output} (${ORIGINS[origins.input]})`
      : `${input} (${ORIGINS[origins.input]}) and ${output} (${ORIGINS[origins.output]})`;
  const why = isRepriced ? ' Your own prices are by the token, so the measured costs are not used.' : '';
  return `Each request is costed as ${size}${volume}.${why}`;
}

/** Says of each side whose price it is. */
export function rateInWords({ input, output, list, own }: Rate): string | undefined {
  if (input === undefined || output === undefined) return undefined;
  const listed = list && `${[list.seller, 'list price'].filter(Boolean).join(' ')}, ${formatDate(list.asOf)}`;
  const [whoseIn, whoseOut] = [own.input, own.output].map((price) => (price === undefined ? listed : 'your price'));
  return `${formatRate(input)} in${whoseIn === whoseOut ? '' : ` (${whoseIn})`} and ${formatRate(output)} out (${whoseOut})`;
}

/** A model's cost, or why it has none. */
export function costCell(model: Model, { costOf }: Costing, rate: Rate): string {
  const unpriced = isOffSale(model) && !model.openWeights ? 'Not sold' : 'No price known';
  return capitalized(costInWords(costOf(model)) ?? (rateInWords(rate) ? 'Not measured' : unpriced));
}

/** What the costs in these jobs' rows rest on. */
export function costNote(jobs: (DecidedJob & { rows: { model: Model }[] })[], { assumptions }: Decision): string {
  const costed = jobs
    .map((job) => ({ ...job, models: modelsOf(job.rows).filter(job.costing.costOf) }))
    .filter(({ models }) => models.length > 0);
  if (costed.length === 0) return 'No price is known for these models, so no cost is given.';
  const prices = distinct(costed.flatMap(({ costing, models }) => (costing.basis === 'tokens' ? models : []))).map(
    (model) => `${plainName(model)} ${rateInWords(assumptions.rateOf(model))}`,
  );
  return sentences(
    byJob(costed, costBasisSentence),
    prices.length > 0 && `A token is about three-quarters of a word. Prices for a million: ${prices.join('; ')}.`,
    costed.some(({ costing, models }) => models.some((model) => costing.costOf(model)?.isFloor)) &&
      '“At least” marks a model that also charges for hidden reasoning, or more for long prompts.',
    'Hosting, integration and review are extra.',
  );
}

/** Labelled by job where the jobs differ. */
export function byJob<Job extends DecidedJob>(jobs: readonly Job[], wordsFor: (job: Job) => string): string {
  const found = jobs.map(wordsFor);
  if (new Set(found).size === 1) return found[0] ?? '';
  return sentences(...jobs.map(({ job }, index) => found[index] && `${job?.name}: ${found[index]}`));
}
