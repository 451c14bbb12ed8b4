import { getOrCompute } from '../collections.ts';
import type { Difference, Verdict } from '../comparison/difference.ts';
import { type ExcessHarm, excessHarms } from '../comparison/harm.ts';
import { type Comparison, compareMeanScores, type FirstPlace } from '../comparison/verdict.ts';
import { leadersOf, modelsOf, TIE_TOLERANCE } from '../ranking/standings.ts';
import { isRetired } from '../release/availability.ts';
import type { Model } from '../release/release.ts';
import type { Cost } from './cost.ts';
import { type Contest, hasEveryScore } from './plan.ts';

/** Where a model stands against another, in shares of the scale. Positive is worse. */
export interface Gap {
  verdict: Verdict;
  /** Undefined without scales. */
  behind: number | undefined;
  /** The far end of the 95% interval. Undefined where the evidence sets none. */
  worst: number | undefined;
  /** Only `close` may be read as good enough. */
  reading: 'close' | 'wide' | 'unbounded' | 'proxy';
  differences: Difference[];
}

/** A new price or volume asks for the same comparisons again. */
const measured = new WeakMap<Contest, Map<string, Comparison>>();

export function gapOf(contest: Contest, model: Model, from: Model, margin: number): Gap {
  const {
    verdict,
    differences,
    gain: share,
    isBounded,
  } = getOrCompute(
    getOrCompute(measured, contest, () => new Map()),
    `${model.row} ${from.row}`,
    () => compareMeanScores(contest.selection, { baseline: from, candidate: model }),
  );
  const gain = contest.method.rank === 'macro-average' ? share : undefined;
  const worst = gain && isBounded ? -gain.low : undefined;
  const size = worst === undefined ? 'unbounded' : worst <= margin + TIE_TOLERANCE ? 'close' : 'wide';
  return {
    verdict,
    differences,
    behind: gain && -gain.estimate,
    worst,
    reading: contest.ground === 'proxy' ? 'proxy' : size,
  };
}

/** Each reason belongs to one action. */
const ACTIONS = {
  settled: 'choose',
  cheaper: 'choose',
  safest: 'choose',
  'current-leads': 'keep',
  'current-close': 'keep',
  'current-better': 'keep',
  'current-worse': 'switch',
  'current-barred': 'switch',
  'current-barred-unsettled': 'test',
  'current-unclear': 'test',
  'current-unscored': 'test',
  alone: 'test',
  proxy: 'test',
  unsettled: 'test',
  untested: 'test',
  flawed: 'test',
  uneven: 'test',
  reversed: 'test',
  harmful: 'test',
  pending: 'test',
  failed: 'test',
} as const;
export type Reason = keyof typeof ACTIONS;
export type Action = (typeof ACTIONS)[Reason];

export interface Circumstances {
  /** The smallest difference that matters, as a share of the scale. */
  margin: number;
  current: Model | undefined;
  isAllowed(model: Model): boolean;
  costOf(model: Model): Cost | undefined;
  /** For a blend: whether a good mean hides a job on which the advice would not hold. */
  isUneven?(model: Model, action: Action): boolean;
}

export interface Advice {
  contest: Contest;
  status: FirstPlace | 'pending' | 'failed';
  /** The top scorer. In a tie: the model in use, one that can be had, the cheapest. */
  leader: Model;
  /** Empty until first place has been checked. */
  contenders: Model[];
  /** Of the contenders whose cost is known. It has no gap when it is the leader. */
  cheapest: { model: Model; gap: Gap | undefined } | undefined;
  /** The model in use against the leader, where it has the scores and is another. */
  currentGap: Gap | undefined;
  action: Action;
  reason: Reason;
  model: Model;
  /** Where `model` does more harm than another, however little. */
  harms: ExcessHarm[];
  /** The best other model that is not past its shutdown date. */
  fallback: Model | undefined;
  /** What to try `model` against on local cases. */
  rival: Model | undefined;
}

/** Undefined where no allowed model is ranked. */
export function adviceOn(contest: Contest, status: Advice['status'], given: Circumstances): Advice | undefined {
  const { margin, current, costOf } = given;
  const models = modelsOf(contest.ranked);
  const dollars = (model: Model): number => costOf(model)?.month || (costOf(model)?.request ?? Number.MAX_VALUE);
  const byCost = (a: Model, b: Model): number => dollars(a) - dollars(b);
  const [leader] = leadersOf(contest.ranked).sort(
    (a, b) =>
      Number(b === current) - Number(a === current) || Number(isRetired(a)) - Number(isRetired(b)) || byCost(a, b),
  );
  if (!leader) return undefined;

  const ids = new Set(typeof status === 'string' ? [] : status.contenders);
  const contenders = models.filter(({ id }) => ids.has(id));
  const gapTo = (model: Model): Gap | undefined =>
    model === leader ? undefined : gapOf(contest, model, leader, margin);
  // Far behind, a model is a contender only for want of a test, and is no bargain to point at.
  const isPlausible = (model: Model): boolean => {
    const gap = gapTo(model);
    return gap?.verdict !== 'untested' || (gap.behind ?? 0) <= margin + TIE_TOLERANCE;
  };
  const cheap = [leader, ...contenders]
    .filter((model) => ids.has(model.id) && costOf(model))
    .sort(byCost)
    .find(isPlausible);
  const cheapest = cheap && { model: cheap, gap: gapTo(cheap) };
  const currentGap = current && hasEveryScore(current, contest.selection.benchmarks) ? gapTo(current) : undefined;
  const facts = { contest, status, leader, contenders, cheapest, currentGap };

  const found = tempered(reasonFor(facts, given), facts, given);
  const { model } = found;
  const compared = [...models, ...modelsOf(contest.barred), ...(current ? [current] : [])];
  const harms = excessHarms(contest.selection.benchmarks, model, compared);
  // Harm can still be significant beside a model that is not allowed, or where each does more of some kind.
  const reason = harms.some(({ verdict }) => verdict === 'worse') ? 'harmful' : found.reason;
  const others = models.filter((other) => other !== model);
  const fallback = others.find((other) => !isRetired(other));
  const incumbent = current && given.isAllowed(current) && !isBarred(contest, current) ? current : undefined;
  const rival = [
    incumbent,
    ...[leader, cheap].filter((one) => one && !isRetired(one)),
    fallback,
    ...others,
    current,
  ].find((other) => other && other !== model);
  return { ...facts, action: ACTIONS[reason], reason, model, harms, fallback, rival };
}

export function isBarred({ barred }: Contest, model: Model | undefined): boolean {
  return barred.some((bar) => bar.model === model);
}

type Facts = Pick<Advice, 'contest' | 'status' | 'leader' | 'cheapest' | 'currentGap'>;

type Finding = Pick<Advice, 'reason' | 'model'>;

/** An interval allows for chance. It does not allow for a faulty benchmark, or for what a blend averages away. */
function tempered(found: Finding, { contest, leader }: Facts, { isUneven }: Circumstances): Finding {
  const action = ACTIONS[found.reason];
  if (action === 'test') return found;
  if (contest.selection.benchmarks.some(({ problems }) => problems?.length)) return { reason: 'flawed', model: leader };
  return isUneven?.(found.model, action) ? { reason: 'uneven', model: leader } : found;
}

function reasonFor(facts: Facts, given: Circumstances): Finding {
  const { contest, status, leader, currentGap } = facts;
  const { current } = given;
  const because = (reason: Reason, model = leader): Finding => ({ reason, model });
  if (typeof status === 'string') return because(status);
  if (contest.ground === 'proxy') return because('proxy');
  if (contest.ranked.length + contest.barred.length < 2 && !currentGap) return because('alone');
  const better = modelsOf(contest.ranked).find(({ id }) => id === status.reversal?.better);
  if (better && better !== leader) return because(better === current ? 'current-better' : 'reversed', better);

  const bargain = bargainIn(facts, given);
  if (!current) {
    if (bargain) return because('cheaper', bargain);
    return because(contest.ranked.length > 1 ? status.verdict : 'safest');
  }
  if (current === leader) return because('current-leads');
  if (!currentGap) return because('current-unscored');
  if (!given.isAllowed(current) || isBarred(contest, current)) {
    const isFirm = bargain !== undefined || status.verdict === 'settled' || contest.ranked.length === 1;
    return isFirm ? because('current-barred', bargain) : because('current-barred-unsettled');
  }
  if (currentGap.reading === 'close') return because('current-close', current);
  if (currentGap.verdict !== 'worse') return because('current-unclear');
  const isAlsoBetter = bargain && gapOf(contest, current, bargain, given.margin).verdict === 'worse';
  return because('current-worse', isAlsoBetter ? bargain : leader);
}

/** The cheapest contender, where it is shown both to be good enough and to cost less than the leader. */
function bargainIn({ leader, cheapest }: Facts, { costOf }: Circumstances): Model | undefined {
  if (cheapest?.gap?.reading !== 'close') return undefined;
  const { model } = cheapest;
  const isSurelyCheaper = costOf(leader) !== undefined && !costOf(model)?.isFloor;
  return isSurelyCheaper && (!isRetired(model) || isRetired(leader)) ? model : undefined;
}
