import { getOrCompute } from '../collections.ts';
import type { Verdict } from '../comparison/difference.ts';
import type { ExcessHarm } from '../comparison/harm.ts';
import { type Comparison, compareMeanScores, type FirstPlace, firstPlaceOf } from '../comparison/verdict.ts';
import { hasEveryScore, type JobSource, jobMeasure } from '../coverage/jobs.ts';
import type { Selection } from '../ranking/selection.ts';
import { type Method, modelsOf, rankModels, type Standing, TIE_TOLERANCE } from '../ranking/standings.ts';
import type { Model, Release } from '../release/release.ts';
import { identityOf } from './limits.ts';

/** The models that may be advised, ranked on some benchmarks of one release. */
export interface Contest {
  release: Release;
  /** How it bears on the job. `selection` is whatever the view selects, with no job named. */
  level: JobSource['level'] | 'own' | 'selection';
  /** Where it is one job's published evidence. */
  source?: JobSource;
  /** Its pool is the models of `ranked`. */
  selection: Selection;
  method: Method;
  /** Every model with a rank, whether or not it may be advised. Limits change no figure. */
  standings: Standing[];
  ranked: Standing[];
  /** Allowed, but left out for doing significantly more harm than another. */
  barred: ExcessHarm[];
}

/** Who may be advised, and who is ruled out for harm. */
export interface Eligibility {
  isEligible(model: Model): boolean;
  bars: readonly ExcessHarm[];
}

/** If harm would bar every model, all stay, and the advice says that none can be chosen. */
export function contestOf(
  given: Pick<Contest, 'release' | 'level' | 'selection' | 'method'>,
  { isEligible, bars }: Eligibility,
): Contest {
  const standings = rankModels(given.selection, given.method).filter(({ rank }) => rank !== undefined);
  const eligible = standings.filter(({ model }) => isEligible(model));
  const safe = eligible.filter(({ model }) => !barOn(bars, model));
  const ranked = safe.length > 0 ? safe : eligible;
  const barred = safe.length > 0 ? [...new Set(eligible.flatMap(({ model }) => barOn(bars, model) ?? []))] : [];
  // What is worked out for a pool is kept under that very array.
  const isWhole = ranked.length === given.selection.pool.length;
  const pool = isWhole ? given.selection.pool : modelsOf(ranked).sort((a, b) => a.row - b.row);
  return { ...given, selection: { ...given.selection, pool }, standings, ranked, barred };
}

/** Harm follows a model into other people's results, but not to the user's other runs of it, which have their own. */
export function barOn(bars: readonly ExcessHarm[], model: Model): ExcessHarm | undefined {
  const isPublished = model.importedFrom === undefined;
  return bars.find((bar) => bar.model === model || (isPublished && identityOf(bar.model) === identityOf(model)));
}

/** A job's one order, among the models that have every score. */
export function jobContest(
  { release, level }: Pick<Contest, 'release' | 'level'>,
  { benchmarks, weights }: Omit<Selection, 'pool'>,
  rules: Eligibility,
): Contest {
  const pool = release.models.filter((model) => hasEveryScore(model, benchmarks));
  const method: Method = { rank: jobMeasure(benchmarks), ties: 'half' };
  return contestOf({ release, level, selection: { benchmarks, weights, pool }, method }, rules);
}

/** As a link names it. */
export function evidenceId({ level, release }: Contest): string {
  return level === 'own' ? level : release.id;
}

export function firstPlacesIn(contests: readonly Pick<Contest, 'selection' | 'method'>[]): FirstPlace[] {
  return contests.map(({ selection, method }) => firstPlaceOf(selection, method));
}

/** A model's entry among those with a rank: the very one, or else the best of its settings. */
export function entryOf({ standings }: Contest, model: Model): Model | undefined {
  const entries = modelsOf(standings.filter((one) => identityOf(one.model) === identityOf(model)));
  return entries.find(({ id }) => id === model.id) ?? entries[0];
}

/** Where a model stands against another, in shares of the scale. Positive is worse. */
export interface Gap {
  verdict: Verdict;
  /** Undefined without scales. */
  behind: number | undefined;
  /** The far end of the 95% interval. Undefined where the evidence sets none. */
  worst: number | undefined;
  /** Whether even that is within the margin, on a test of the work itself. */
  isClose: boolean;
}

/** A new price or volume asks for the same comparisons again. */
const measured = new WeakMap<Contest, Map<string, Comparison>>();

export function comparisonIn(contest: Contest, candidate: Model, baseline: Model): Comparison {
  const known = getOrCompute(measured, contest, () => new Map());
  return getOrCompute(known, `${candidate.row} ${baseline.row}`, () =>
    compareMeanScores(contest.selection, { baseline, candidate }),
  );
}

export function gapOf(contest: Contest, model: Model, from: Model, margin: number): Gap {
  const comparison = comparisonIn(contest, model, from);
  const gain = jobMeasure(contest.selection.benchmarks) === 'macro-average' ? comparison.gain : undefined;
  const worst = gain && comparison.isBounded ? -gain.low : undefined;
  const isClose = contest.level !== 'proxy' && worst !== undefined && worst <= margin + TIE_TOLERANCE;
  return { verdict: comparison.onScores, behind: gain && -gain.estimate, worst, isClose };
}
