import { isDefined } from '../collections.ts';
import { type ExcessHarm, excessHarms } from '../comparison/harm.ts';
import type { FirstPlace } from '../comparison/verdict.ts';
import { modelsOf, TIE_TOLERANCE } from '../ranking/standings.ts';
import { isCurrent, statusOf } from '../release/availability.ts';
import type { Model } from '../release/release.ts';
import { barOn, type Contest, entryOf, type Gap, gapOf } from './contest.ts';
import type { Cost } from './cost.ts';
import { distinct, identityOf, isAllowed, isNamed, isObtainable, type Limits } from './limits.ts';

/** Each reason belongs to one action. To choose where another model is in use is to switch. */
const ACTIONS = {
  settled: 'choose',
  'good-enough': 'choose',
  cheaper: 'choose',
  safest: 'choose',
  'current-worse': 'choose',
  'current-leads': 'keep',
  'current-close': 'keep',
  'current-better': 'keep',
  'current-unclear': 'test',
  'current-unscored': 'test',
  'no-evidence': 'test',
  alone: 'test',
  proxy: 'test',
  untried: 'test',
  flawed: 'test',
  uneven: 'test',
  unsettled: 'test',
  untested: 'test',
  reversed: 'test',
  harmful: 'test',
  pending: 'test',
  failed: 'test',
} as const;
export type Reason = keyof typeof ACTIONS;

/** A floor must be this many times lower than a known cost to be worth pointing out. */
const FLOOR_ALLOWANCE = 2;

const CANDIDATES = { fewest: 2, most: 3 };

export interface Circumstances {
  /** The smallest difference that matters, as a share of the scale. */
  margin: number;
  current: Model | undefined;
  limits: Limits;
  bars: readonly ExcessHarm[];
  /** Every model that could be tried without scores, in the order to try them. */
  market: readonly Model[];
  costOf(model: Model): Cost | undefined;
  /** For a blend: whether a good mean hides a job on which the advice would not hold. */
  isUneven?(model: Model, reason: Reason): boolean;
}

export interface Advice {
  contest: Contest | undefined;
  status: FirstPlace | 'pending' | 'failed';
  action: (typeof ACTIONS)[Reason];
  reason: Reason;
  /** The one to choose or keep, or else the first to test. Undefined where nothing may be used. */
  model: Model | undefined;
  /** The top scorer. In a tie: the model in use, or the cheapest. */
  leader: Model | undefined;
  /** The leader, and each other model that cannot be ruled out as the best. */
  contenders: Model[];
  /** The cheapest contender that is not shown to be worse, where it costs less than the leader. */
  value: Model | undefined;
  /** The cheapest contender of all, where it scores too low to be `value`. */
  passedOver: Model | undefined;
  /** The models that the advice names or falls back on: by score, then those that have none. */
  candidates: Model[];
  /** The model in use, as its entry in the contest where it has one. */
  current: Model | undefined;
  /** Why it cannot stay. */
  mustMove: 'harm' | 'unavailable' | 'not-allowed' | undefined;
  /** Where `model` does more harm than another, however little. */
  harms: ExcessHarm[];
}

type Facts = Pick<Advice, 'status' | 'contenders'> & {
  /** A model that the evidence lacks, and that is a reason not to choose yet. */
  newcomer: Model | undefined;
  contest: Contest;
  leader: Model;
  /** The model in use, unless it must be replaced. */
  incumbent: Model | undefined;
  /** Contenders that cost less than the leader, cheapest first, and those of them that are not shown to be worse. */
  cheaper: Model[];
  bargains: Model[];
};
type Finding = { reason: Reason; model: Model };

/** `rated` is where harm was counted, if the user's own results are not the contest. */
export function adviceOn(
  contest: Contest | undefined,
  status: Advice['status'],
  given: Circumstances,
  rated = contest,
): Advice {
  const current = given.current && ((contest && entryOf(contest, given.current)) ?? given.current);
  const mustMove = current && reasonToMove(current, given);
  const incumbent = mustMove ? undefined : current;
  const scored = new Set(modelsOf(contest?.standings ?? []).map(identityOf));
  const untried = given.market.filter((model) => !scored.has(identityOf(model)) && !barOn(given.bars, model));
  const facts = contest && factsOf(contest, status, incumbent, untried, given);
  const common = { contest, status, current, mustMove };
  if (!facts) {
    const candidates = distinct([incumbent ?? [], untried].flat()).slice(0, CANDIDATES.most);
    const none = { leader: undefined, value: undefined, passedOver: undefined, contenders: [], harms: [] };
    return { ...common, ...none, action: 'test', reason: 'no-evidence', model: candidates[0], candidates };
  }

  const found = tempered(findingOf(facts, given), facts, given);
  const harms = rated ? harmsOf(found.model, rated, current) : [];
  // Harm can still be significant beside a model in use that is not allowed, or where each does more of some kind.
  const reason = harms.some(({ verdict }) => verdict === 'worse') ? 'harmful' : found.reason;
  const { leader, contenders, cheaper, bargains } = facts;
  const passedOver = cheaper[0] === bargains[0] ? undefined : cheaper[0];
  const candidates = candidatesFor(found.model, facts, untried, given.margin);
  const value = candidates.find((one) => one === bargains[0]);
  return {
    ...common,
    action: ACTIONS[reason],
    reason,
    model: found.model,
    leader,
    contenders,
    value,
    passedOver,
    candidates,
    harms,
  };
}

/** Those that the advice is about, then other contenders, and a second model in any case. */
function candidatesFor(model: Model, facts: Facts, untried: readonly Model[], margin: number): Model[] {
  const { contest, incumbent, leader, newcomer, bargains, contenders } = facts;
  const ranked = modelsOf(contest.ranked);
  const essential = [model, incumbent, leader].filter(isDefined);
  // Published settings of one model would crowd out other models. The user's own runs are what they came to compare.
  const after = (others: (Model | undefined)[]): Model[] => {
    const all = [...essential, ...others.filter(isDefined)];
    return [...new Set([...essential, ...(contest.ground === 'own' ? all : distinct(all))])];
  };
  // Contenders allow for the size of the pool, so one may still be significantly worse than the leader.
  const isOutclassed = (one: Model): boolean =>
    !essential.includes(one) && contenders.includes(one) && gapOf(contest, one, leader, margin).verdict === 'worse';
  const likely = after([newcomer, bargains[0], ...contenders])
    .slice(0, CANDIDATES.most)
    .filter((one) => !isOutclassed(one));
  const chosen =
    likely.length >= CANDIDATES.fewest ? likely : after([...ranked, ...untried]).slice(0, CANDIDATES.fewest);
  return [...new Set([...ranked.filter((one) => chosen.includes(one)), ...chosen])];
}

function reasonToMove(current: Model, { limits, bars }: Circumstances): Advice['mustMove'] {
  if (barOn(bars, current)) return 'harm';
  // Whoever uses a model can evidently get it, unless it is known to be going.
  if (limits.availableOnly && statusOf(current) !== 'unknown' && !isObtainable(current, limits)) return 'unavailable';
  return isAllowed(current, limits) ? undefined : 'not-allowed';
}

function harmsOf(model: Model, rated: Contest, current: Model | undefined): ExcessHarm[] {
  const [entry, inUse] = [model, current].map((one) => one && entryOf(rated, one));
  const rivals = [...rated.selection.pool, ...modelsOf(rated.barred), ...(inUse ? [inUse] : [])];
  if (!entry) return [];
  // Harm is rare, so it is counted over all the jobs, as a bar is. One job's excess is told where the total hides it.
  const [pooled = [], local = []] = [rated.release, rated.selection].map(({ benchmarks }) =>
    excessHarms(benchmarks, entry, rivals),
  );
  return [
    ...pooled,
    ...local.filter((harm) => !pooled.some(({ criterion }) => criterion.name === harm.criterion.name)),
  ];
}

function factsOf(
  contest: Contest,
  status: Advice['status'],
  incumbent: Model | undefined,
  untried: readonly Model[],
  { costOf, margin, limits }: Circumstances,
): Facts | undefined {
  const dollars = (model: Model): number => costOf(model)?.dollars ?? Number.MAX_VALUE;
  const byCost = (a: Model, b: Model): number => dollars(a) - dollars(b);
  const models = modelsOf(contest.ranked);
  const tied = modelsOf(contest.ranked.filter(({ rank }) => rank === contest.ranked[0]?.rank));
  const leader = tied.find((model) => model === incumbent) ?? tied.sort(byCost)[0];
  if (!leader) return undefined;

  const ids = new Set(typeof status === 'string' ? [] : status.contenders);
  const contenders = models.filter((model) => model === leader || ids.has(model.id));
  const cheaper = contenders
    .filter(
      (model) =>
        costOf(leader) && dollars(model) * (isOnlyFloor(model, leader, costOf) ? FLOOR_ALLOWANCE : 1) < dollars(leader),
    )
    .filter((model) => isObtainable(model, limits) || !isObtainable(leader, limits))
    .sort(byCost);
  const bargains = cheaper.filter((model) => {
    const { verdict, behind = 0 } = gapOf(contest, model, leader, margin);
    // Far behind, a model is a contender only for want of a test.
    return verdict === 'untested' ? behind <= margin + TIE_TOLERANCE : verdict !== 'worse';
  });
  const isOnSale = (model: Model): boolean => statusOf(model) === 'on-sale';
  const newcomer =
    untried.find((model) => isNamed(model, limits.named)) ??
    (models.some(isCurrent) ? undefined : untried.find(isCurrent)) ??
    (models.some(isOnSale) ? undefined : untried.find(isOnSale));
  return {
    contest,
    status,
    leader,
    contenders,
    incumbent,
    cheaper,
    bargains,
    newcomer: contest.ground === 'own' ? undefined : newcomer,
  };
}

/** A floor below a known cost may not be below it at all. */
function isOnlyFloor(model: Model, leader: Model, costOf: Circumstances['costOf']): boolean {
  return costOf(model)?.isFloor === true && !costOf(leader)?.isFloor;
}

function findingOf(facts: Facts, { margin, costOf }: Circumstances): Finding {
  const { contest, status, leader, contenders, incumbent, bargains } = facts;
  const because = (reason: Reason, model = leader): Finding => ({ reason, model });
  const gap = (model: Model, from = leader): Gap => gapOf(contest, model, from, margin);
  if (typeof status === 'string') return because(status);
  if (contest.ground === 'proxy') return because('proxy');
  if (incumbent && !entryOf(contest, incumbent)) return because('current-unscored');
  const isAlone = contest.ranked.length === 1 && (incumbent ?? leader) === leader;
  if (isAlone && contest.barred.length === 0) return because('alone');
  const better = contenders.find(({ id }) => id === status.reversal?.better);
  if (better && better !== leader) return because(better === incumbent ? 'current-better' : 'reversed', better);

  const bargain = bargains.find((model) => gap(model).isClose && !isOnlyFloor(model, leader, costOf));
  if (incumbent) {
    if (incumbent === leader) return because('current-leads');
    if (gap(incumbent).isClose) return because('current-close', incumbent);
    if (gap(incumbent).verdict !== 'worse') return because('current-unclear');
    return because('current-worse', bargain && gap(incumbent, bargain).verdict === 'worse' ? bargain : leader);
  }
  if (bargain) return because('cheaper', bargain);
  if (isAlone) return because('safest');
  const rivals = contenders.filter((model) => model !== leader);
  if (rivals.length === 0) return because('settled');
  if (bargains.length === 0 && rivals.every((rival) => gap(leader, rival).isClose)) return because('good-enough');
  return because(status.verdict === 'untested' ? 'untested' : 'unsettled');
}

/** An interval allows for chance. It does not allow for a faulty benchmark, a missing model, or what a blend hides. */
function tempered(found: Finding, { contest, leader, newcomer }: Facts, { isUneven }: Circumstances): Finding {
  const because = (reason: Reason): Finding => ({ reason, model: leader });
  if (ACTIONS[found.reason] === 'test') return found;
  if (contest.selection.benchmarks.some(({ problems }) => problems?.length)) return because('flawed');
  if (newcomer) return because('untried');
  return isUneven?.(found.model, found.reason) ? because('uneven') : found;
}
