import { least, sort } from 'd3-array';
import { isDefined } from '../collections.ts';
import { type ExcessHarm, excessHarms } from '../comparison/harm.ts';
import type { FirstPlace } from '../comparison/verdict.ts';
import { isOnSale } from '../coverage/across.ts';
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

/** Models that may be used and that the evidence lacks: one that the user named, or all recent ones, or all on sale. */
export type BlindSpot = 'named' | 'recent' | 'on-sale';

export interface Advice {
  contest: Contest | undefined;
  status: FirstPlace | 'pending' | 'failed';
  action: (typeof ACTIONS)[Reason];
  reason: Reason;
  /** The one to choose or keep, or else the first to test. Undefined where nothing may be used. */
  model?: Model;
  /** The top scorer. In a tie: the model in use, or the cheapest. */
  leader?: Model;
  /** The leader, and each other model that cannot be ruled out as the best. */
  contenders: Model[];
  /** The cheapest contender that is not shown to be worse, where it costs less than the leader. */
  value?: Model;
  /** The cheapest contender of all, where it scores too low to be `value`. */
  passedOver?: Model;
  /** The models that the advice names or falls back on: by score, then those that have none. */
  candidates: Model[];
  blindSpot?: BlindSpot;
  /** The model in use, as its entry in the contest where it has one. */
  current?: Model;
  /** Why it cannot stay. */
  mustMove?: 'harm' | 'unavailable' | 'not-allowed';
  /** Where `model` does more harm than another, however little. */
  harms: ExcessHarm[];
}

interface Facts extends Circumstances, Pick<Advice, 'status' | 'contenders' | 'blindSpot'> {
  contest: Contest;
  leader: Model;
  /** The model in use, unless it must be replaced. */
  incumbent: Model | undefined;
  /** Contenders that cost less than the leader and are not shown to be worse, cheapest first. */
  bargains: Model[];
}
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
  const common = { contest, status, current, mustMove, contenders: [], harms: [] };
  const tied = modelsOf(contest?.ranked.filter(({ rank }) => rank === contest.ranked[0]?.rank) ?? []);
  const leader = tied.find((model) => model === incumbent) ?? least(tied, (model) => dollarsFor(model, given));
  if (!contest || !leader) {
    const candidates = distinct([incumbent ?? [], untried].flat()).slice(0, CANDIDATES.most);
    return { ...common, action: 'test', reason: 'no-evidence', model: candidates[0], candidates };
  }

  const ids = new Set(typeof status === 'string' ? [] : status.contenders);
  const contenders = modelsOf(contest.ranked).filter((model) => model === leader || ids.has(model.id));
  const cheaper = cheaperThan(leader, contenders, given);
  const bargains = cheaper.filter((model) => {
    const { verdict, behind = 0 } = gapOf(contest, model, leader, given.margin);
    // Far behind, a model is a contender only for want of a test.
    return verdict === 'untested' ? behind <= given.margin + TIE_TOLERANCE : verdict !== 'worse';
  });
  const [blindSpot, newcomers = []] = blindSpotIn(contest, untried, given.limits) ?? [];
  const facts = { ...given, contest, status, leader, contenders, incumbent, bargains, blindSpot };

  const { model, ...found } = withCautions(findingOf(facts), facts);
  const harms = rated ? harmsOf(model, rated, current, given.bars) : [];
  // Harm can still be significant beside a model that may not be used, or where each does more of some kind.
  const reason = harms.some(({ verdict }) => verdict === 'worse') ? 'harmful' : found.reason;
  const candidates = candidatesFor(model, facts, newcomers, untried);
  const value = candidates.find((one) => one === bargains[0]);
  const passedOver = cheaper[0] === bargains[0] ? undefined : cheaper[0];
  const models = { model, leader, contenders, value, passedOver, candidates };
  return { ...common, ...models, action: ACTIONS[reason], reason, blindSpot, harms };
}

/** What the evidence lacks, with the models that would fill the gap. The user's own results lack nothing that they want. */
function blindSpotIn(contest: Contest, untried: Model[], { named }: Limits): [BlindSpot, Model[]] | undefined {
  const lacking = (test: (model: Model) => boolean): Model[] =>
    contest.selection.pool.some(test) ? [] : untried.filter(test);
  const gaps: [BlindSpot, Model[]][] = [
    ['named', untried.filter((model) => isNamed(model, named))],
    ['recent', lacking(isCurrent)],
    ['on-sale', lacking(isOnSale)],
  ];
  return gaps.find(([, models]) => models.length > 0 && contest.level !== 'own');
}

/** Those that the advice is about, then those that the evidence lacks, then other contenders. Two in any case. */
function candidatesFor(model: Model, facts: Facts, newcomers: Model[], untried: Model[]): Model[] {
  const { contest, incumbent, leader, bargains, contenders, margin } = facts;
  const ranked = modelsOf(contest.ranked);
  const essential = [model, incumbent, leader].filter(isDefined);
  // Published settings of one model would crowd out other models. The user's own runs are what they came to compare.
  const after = (others: Model[]): Model[] => {
    const all = [...essential, ...others];
    return [...new Set([...essential, ...(contest.level === 'own' ? all : distinct(all))])];
  };
  // Contenders allow for the size of the pool, so one may still be significantly worse than the leader.
  const isOutclassed = (one: Model): boolean =>
    !essential.includes(one) && contenders.includes(one) && gapOf(contest, one, leader, margin).verdict === 'worse';
  const likely = after([...newcomers, ...bargains.slice(0, 1), ...contenders])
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

function harmsOf(model: Model, rated: Contest, current: Model | undefined, bars: readonly ExcessHarm[]): ExcessHarm[] {
  const [entry, inUse] = [model, current].map((one) => one && entryOf(rated, one));
  const safer = bars.map((bar) => bar.safer).filter((one) => rated.release.models.includes(one));
  const rivals = [...new Set([rated.selection.pool, modelsOf(rated.barred), safer, inUse ?? []].flat())];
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

function dollarsFor(model: Model, { costOf }: Circumstances): number {
  return costOf(model)?.dollars ?? Number.MAX_VALUE;
}

/** Cheapest first. */
function cheaperThan(leader: Model, rivals: Model[], given: Circumstances): Model[] {
  const { costOf, limits } = given;
  const top = costOf(leader)?.dollars ?? 0;
  const cheaper = rivals
    .filter((model) => dollarsFor(model, given) * (isOnlyFloor(model, leader, costOf) ? FLOOR_ALLOWANCE : 1) < top)
    .filter((model) => isObtainable(model, limits) || !isObtainable(leader, limits));
  return sort(cheaper, (model) => dollarsFor(model, given));
}

/** A floor below a known cost may not be below it at all. */
function isOnlyFloor(model: Model, leader: Model, costOf: Circumstances['costOf']): boolean {
  return costOf(model)?.isFloor === true && !costOf(leader)?.isFloor;
}

function findingOf(facts: Facts): Finding {
  const { contest, status, leader, contenders, incumbent, bargains, margin, costOf } = facts;
  const because = (reason: Reason, model = leader): Finding => ({ reason, model });
  const gap = (model: Model, from = leader): Gap => gapOf(contest, model, from, margin);
  if (typeof status === 'string') return because(status);
  if (contest.level === 'proxy') return because('proxy');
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
function withCautions(found: Finding, { contest, leader, blindSpot, isUneven }: Facts): Finding {
  const because = (reason: Reason): Finding => ({ reason, model: leader });
  if (ACTIONS[found.reason] === 'test') return found;
  if (contest.selection.benchmarks.some(({ problems }) => problems?.length)) return because('flawed');
  if (blindSpot) return because('untried');
  return isUneven?.(found.model, found.reason) ? because('uneven') : found;
}
