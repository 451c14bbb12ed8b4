import { excessHarms } from '../domain/comparison/harm.ts';
import { type Advice, type Gap, isBarred } from '../domain/decision/advice.ts';
import { POOR_BELOW } from '../domain/decision/cautions.ts';
import type { Cost, Load } from '../domain/decision/cost.ts';
import { type DecidedJob, type Decision, givenUp } from '../domain/decision/decision.ts';
import type { Contest } from '../domain/decision/plan.ts';
import { leadersOf, modelsOf } from '../domain/ranking/standings.ts';
import { isRetired } from '../domain/release/availability.ts';
import type { Model } from '../domain/release/release.ts';
import { counted, formatCount, formatDollars, formatFigure, formatShare, listed } from './format.ts';
import { barredSentences, excessHarmSentence, harmClause } from './harms.ts';
import { jobReason, LEVEL_NAMES } from './jobs.ts';
import { marked, plainName } from './model-names.ts';

const ACTION_NAMES = { choose: 'Choose', keep: 'Keep', switch: 'Switch to' };
export const GROUND_NAMES: Record<Contest['ground'], string> = { ...LEVEL_NAMES, own: 'Your own cases' };

/** `isMapped` is whether anyone has matched this suite's benchmarks to jobs. If not, "not tested" is not known. */
export function groundOf({ deciding, own, published }: DecidedJob, isMapped: boolean): string {
  const ground = (deciding ?? own ?? published)?.ground;
  return ground ? GROUND_NAMES[ground] : isMapped ? LEVEL_NAMES.none : 'No benchmark tied to it';
}

export function publishedReason({ evidence }: DecidedJob, isMapped: boolean): string {
  return isMapped ? jobReason(evidence) : 'Nobody has matched these benchmarks to jobs.';
}

export function points(share: number): string {
  return counted(Number((share * 100).toFixed(1)), 'point');
}

/** "85.9 of 100", or a win rate where there is no scale. */
export function scoreIn({ ranked, method }: Contest, model: Model): string {
  const { macroAverage = 0, winRate } = ranked.find((standing) => standing.model === model) ?? {};
  return method.rank === 'win-rate'
    ? `wins ${formatShare(winRate)} of comparisons`
    : `${formatFigure(macroAverage * 100, 1)} of 100`;
}

/** "1.2 points behind, and could be up to 9.4 behind: more than your margin" */
export function gapInWords({ behind, worst, reading, verdict }: Gap): string {
  if (behind === undefined)
    return `${verdict === 'worse' ? 'significantly behind' : 'not shown to be behind'}, by an amount that has no scale`;
  const size = points(Math.abs(behind));
  const seen = size === points(0) ? 'about level' : `${size} ${behind > 0 ? 'behind' : 'ahead'}`;
  const opening = verdict === 'worse' ? `${seen} (a significant gap)` : seen;
  const proxy = reading === 'proxy' ? '; that rests on a proxy' : '';
  if (worst === undefined) return `${opening}, and how much worse it could be is unknown${proxy}`;
  if (worst <= 0) return opening + proxy;
  // Rounded up, so that a bound just over the margin never reads as equal to it.
  const bound = `${opening}, and could be up to ${Math.ceil(worst * 1000 - 1e-6) / 10} behind`;
  return proxy ? bound + proxy : `${bound}: ${reading === 'close' ? 'within' : 'more than'} your margin`;
}

/** How far the top score can be trusted. */
export function leadInWords({ status, contest, contenders, leader }: Advice, most = 3): string {
  if (status === 'pending') return 'checking whether that holds…';
  if (status === 'failed') return 'its lead could not be checked';
  if (contest.ranked.length < 2)
    return contest.barred.length > 0
      ? 'the only model that harm does not rule out'
      : 'the only allowed model with results';
  const better = contenders.find(({ id }) => id === status.reversal?.better);
  if (better && better !== leader) return `significantly worse than ${plainName(better)} in a direct comparison`;
  if (status.verdict === 'settled') return contest.ground === 'proxy' ? 'clearly first, on a proxy' : 'clearly first';
  const rivals = contenders.filter((model) => model !== leader);
  const names = rivals.length > most ? `${formatCount(rivals.length)} others` : listed(rivals.map(plainName), most);
  if (status.verdict === 'untested') return `its lead over ${names} is untested`;
  return `${leadersOf(contest.ranked).length > 1 ? 'tied for first, and ' : ''}not clearly ahead of ${names}`;
}

/** Sums under a dollar keep two figures that mean something, so that a small cost never reads as none. */
export function formatPrice(dollars: number): string {
  if (dollars === 0 || dollars >= 0.1) return formatDollars(dollars);
  return `$${dollars.toLocaleString('en-US', { maximumSignificantDigits: 2 })}`;
}

export function costInWords(cost: Cost | undefined): string {
  if (!cost) return 'cost unknown';
  const month = cost.month === undefined ? '' : `${formatPrice(cost.month)} a month, `;
  return `${cost.isFloor ? 'at least ' : ''}${month}${formatPrice(cost.request)} a request`;
}

export function monthInWords(cost: Cost | undefined): string {
  return cost?.month === undefined ? 'unknown' : `${cost.isFloor ? 'at least ' : ''}${formatPrice(cost.month)}`;
}

function spelledOut(model: Model): string {
  return `${plainName(model)}${isRetired(model) ? ' (past its shutdown date)' : ''}`;
}

/** "Switch to X" or "Test X against Y first". Either way of naming a model shows a passed shutdown date. */
export function adviceInWords({ action, model, rival, status }: Advice, named = marked): string {
  if (status === 'pending') return `Checking whether ${named(model)} is significantly ahead…`;
  if (action === 'test') return `Test ${named(model)} ${rival ? `against ${named(rival)}` : 'on your own cases'} first`;
  return `${ACTION_NAMES[action]} ${named(model)}${isRetired(model) ? ', if you can still get it' : ''}`;
}

export function tokensInWords({ input, output }: Load): string {
  if (input === undefined && output === undefined) return 'unknown';
  const count = (tokens: number | undefined): string => tokens?.toLocaleString('en-US') ?? 'unknown';
  return `${count(input)} in, ${count(output)} out`;
}

export function decisionHeadline({ overall, jobs, ranked, assumptions, untied }: Decision, isMapped: boolean): string {
  if (overall) {
    const { action, model, rival, status } = overall;
    const areBothPast = action === 'test' && status !== 'pending' && rival && [model, rival].every(isRetired);
    const advice = areBothPast
      ? `${adviceInWords(overall, plainName)} (both past their shutdown dates)`
      : adviceInWords(overall, spelledOut);
    if (jobs.length === 1) return advice;
    const names = ranked.map(({ evidence }) => evidence.job.name);
    const all = jobs.length === 2 ? 'both jobs' : `all ${jobs.length} jobs`;
    const some = ranked.length === 1 ? `“${names[0]}”` : `${ranked.length} of these ${jobs.length} jobs`;
    const work = ranked.length < jobs.length ? some : all;
    const isUnanimous = ranked.every((job) => job.advice && adviceInWords(job.advice) === adviceInWords(overall));
    return `${isUnanimous ? `For ${work}` : `If one model does ${work}`}, ${advice.charAt(0).toLowerCase()}${advice.slice(1)}`;
  }
  if (assumptions.allowed.length === 0) return 'No model is allowed';
  if (ranked.length > 1)
    return ranked.some(({ share }) => share > 0)
      ? 'No allowed model has results for every job, so decide job by job'
      : 'Every job has a weight of 0, so decide job by job';
  if (jobs.some(({ own, published }) => own ?? published)) return 'No allowed model has results for this work';
  if (jobs.some(({ evidence }) => evidence.filteredOut.length > 0)) return 'Your filters leave no test of this work';
  if (untied.length > 0) return 'Choose which of your benchmarks test this work';
  return `${isMapped ? 'This work is not tested' : 'No benchmark is tied to this work'}: run your own cases`;
}

/** Why the advice is what it is, at the strength that the evidence has. */
export function adviceReason(advice: Advice, decision: Decision): string {
  const isSplit = decision.ranked.some((job) => job.advice?.leader !== decision.ranked[0]?.advice?.leader);
  const opening = isSplit ? 'The jobs have different top scorers. ' : '';
  const poor = decision.ranked.filter((job) => job.advice && isPoor(job.advice));
  // A good mean over several jobs can hide one that no model can do.
  const where = isPoor(advice)
    ? ''
    : ` on ${listed(
        poor.map(({ evidence }) => `“${evidence.job.name}”`),
        3,
      )}`;
  const warning =
    isPoor(advice) || poor.length > 0
      ? ` Even the top score is poor${where}, so perhaps none should be used${where && ' there'}.`
      : '';
  const [barred, excess] = harmsInWords(advice);
  return [barred, opening + groundsFor(advice, decision) + warning, excess].filter(Boolean).join(' ');
}

/** Who is ruled out for harm, and where the advised model does more harm than another. Either may be empty. */
export function harmsInWords({ contest, harms }: Advice): [barred: string, excess: string] {
  const rest = modelsOf(contest.ranked);
  return [barredSentences(contest.barred, rest), harms.map((harm) => excessHarmSentence(harm)).join(' ')];
}

/** Half of a scale means nothing where the metric is not known. Users know their own. */
function isPoor({ contest }: Advice): boolean {
  return (
    contest.selection.benchmarks.every(({ metric, importedFrom }) => metric || importedFrom) &&
    (contest.ranked[0]?.macroAverage ?? 1) < POOR_BELOW
  );
}

function groundsFor(advice: Advice, { assumptions, costOf, ranked }: Decision): string {
  const { reason, model, leader, currentGap, cheapest, contest } = advice;
  const [name, top] = [plainName(model), plainName(leader)];
  const current = assumptions.current ? plainName(assumptions.current) : '';
  const among = contest.barred.length > 0 ? ' of the rest' : '';
  const first = `${top} scores highest${among || (ranked.length > 1 ? ' overall' : '')} (${scoreIn(contest, leader)})`;
  const isMixed = ranked.some(({ deciding, share }) => share > 0 && deciding?.ground !== 'proxy');
  const standing = currentGap ? gapInWords(currentGap) : '';
  const margin = points(assumptions.margin);
  const lead = leadInWords(advice);
  const saving =
    costOf(model)?.month === undefined
      ? ''
      : ` (${monthInWords(costOf(model))} a month against ${monthInWords(costOf(leader))})`;
  const bargain = cheapest?.gap ? `${name} costs less${saving}. It is ${gapInWords(cheapest.gap)} of ${margin}.` : '';
  switch (reason) {
    case 'settled':
      return `${first}, and every other ${among ? 'one' : 'allowed model with results'} is significantly behind it.`;
    case 'safest':
      return `That leaves ${name} (${scoreIn(contest, model)}).`;
    case 'harmful':
      return `${first}, but harm rules out a recommendation.`;
    case 'reversed':
    case 'current-better':
      return `${first}, but ${name} is significantly better in a direct comparison, which allows for missing cases and for the raters.`;
    case 'cheaper':
      return `${first}, but ${bargain}`;
    case 'current-leads':
      return `You use ${among ? name : 'it'} now, and ${among ? 'none of the rest' : 'no allowed model'} scores higher (${scoreIn(contest, leader)}): ${lead}.`;
    case 'current-close':
      return `${first}, but the model that you use is ${standing} of ${margin}.`;
    case 'current-worse':
      return `${first}: ${lead}. ${current}, which you use now, is ${standing}.${model === leader ? '' : ` ${bargain}`}`;
    case 'current-barred':
    case 'current-barred-unsettled':
      if (isBarred(contest, assumptions.current)) return `${first}: ${lead}.${model === leader ? '' : ` ${bargain}`}`;
      return `${current} is not among the allowed models. Of those, ${first}: ${lead}. Beside it, ${current} is ${standing}.${model === leader ? '' : ` ${bargain}`}`;
    case 'current-unclear':
      return `${first}, but is not shown to be better than ${current}, which is ${standing}.`;
    case 'current-unscored':
      return `${first}, but ${current}, which you use now, lacks the results to compare.`;
    case 'alone':
      return `${name} is the only allowed model with results (${scoreIn(contest, model)}), so nothing was compared.`;
    case 'proxy':
      return `${first}, but that rests ${isMixed ? 'partly ' : ''}on a proxy, not a test of the work itself.`;
    case 'flawed': {
      const flawed = contest.selection.benchmarks
        .filter(({ problems }) => problems?.length)
        .map((benchmark) => benchmark.name);
      return `${first}, but ${listed(flawed)} ${flawed.length > 1 ? 'have known problems' : 'has a known problem'}, so that settles nothing.`;
    }
    case 'uneven':
      return `${first}, but one choice for all could cost too much on one of the jobs.`;
    case 'unsettled':
      return `${first}, but it is ${lead}. ${outsideRival(advice) ?? 'That does not make them equally good.'}`;
    default:
      return `${first}${reason === 'pending' ? ';' : ', but'} ${lead}${reason === 'pending' ? '' : '.'}`;
  }
}

/** Why the model to test against is one that is significantly behind. */
function outsideRival({ rival, fallback, contenders, model }: Advice): string | undefined {
  const others = contenders.filter((other) => other !== model);
  if (!rival || rival !== fallback || others.length === 0 || !others.every(isRetired)) return undefined;
  return `${others.length > 1 ? 'Those are past their shutdown dates' : 'That is past its shutdown date'}; ${plainName(rival)} is the next that is not.`;
}

/** What one model for all gives up on one job. */
export function givesUpInWords(job: DecidedJob, model: Model, margin: number): string {
  if (!job.advice) return '';
  const { leader, contest } = job.advice;
  const harms = excessHarms(contest.selection.benchmarks, model, modelsOf([...contest.ranked, ...contest.barred]));
  const safety = harms.map(({ criterion, safer }) => harmClause(criterion, model, [safer]));
  const top = `scores highest${contest.barred.length > 0 ? ' of those not ruled out for harm' : ''}`;
  if (leader === model) return safety.length > 0 ? `It ${top}, but ${listed(safety)}` : `Nothing: it ${top}`;
  const gap = givenUp(job, model, margin);
  const score = gap ? `Beside ${plainName(leader)}: ${gapInWords(gap)}` : 'Unknown: it has no results';
  return [score, ...safety].join('. ');
}
