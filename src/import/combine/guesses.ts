import { lazily } from '../../domain/collections.ts';
import { competitionRanks } from '../../domain/ranking/standings.ts';
import { capitalized, counted } from '../../text/format.ts';
import { quoted } from '../input-error.ts';
import type { ImportedBenchmark } from '../results.ts';
import { scaleText } from '../scale.ts';
import type { ColumnChoice } from './choices.ts';
import { correlationOf } from './column-roles/figures.ts';
import type { ColumnPlan } from './columns.ts';
import { titleOf } from './input-columns.ts';
import { type Merging, mergedScores } from './merge.ts';
import { type Scored, tallyOf } from './win-rates.ts';

/** Something that the files leave open, where the other answer would put the models in another order. */
export interface Guess {
  kind: 'role' | 'direction' | 'scale' | 'namesake';
  column: ColumnPlan;
  text: string;
  /** The answer that was taken, and the other one. */
  answers: readonly [string, string];
  /** The choice that gives the other answer. */
  otherwise: ColumnChoice;
  /** What the other answer would do, as a clause. */
  effect: string;
}

/** A benchmark that runs this much against the others may be a penalty. */
const AGAINST = -0.5;
/** Penalties are mostly rare events. */
const LOW = 0.35;
/** Each trial sorts the models, and nobody reads more guesses than this. */
const MOST_TRIALS = 200;

interface Change {
  without?: ImportedBenchmark;
  added?: Scored;
}

/** `contrary` are the columns that run against the others, though turning one round would change no order. */
export function guessesOf(
  columns: readonly ColumnPlan[],
  benchmarkOf: ReadonlyMap<ColumnPlan, ImportedBenchmark>,
  names: readonly string[],
  merging: Merging,
  joins: boolean,
): { guesses: Guess[]; contrary: ColumnPlan[] } {
  const benchmarks = [...new Set(benchmarkOf.values())];
  const { modelCount } = merging;
  const winRates = lazily(() => tallyOf('win-rate', benchmarks, modelCount));
  const macroAverages = lazily(() => tallyOf('macro-average', benchmarks, modelCount));

  const scope = joins ? ' of your models' : '';
  function effectOf(changes: readonly Change[]): string | undefined {
    const without = changes.flatMap((change) => change.without ?? []);
    const added = changes.flatMap((change) => change.added ?? []);
    const measures = [
      ['win rate', winRates],
      ['macro-average', macroAverages],
    ] as const;
    for (const [measure, tally] of measures) {
      const everyone = names.map(() => true);
      const now = competitionRanks(tally().means(), everyone);
      const then = competitionRanks(tally().means(without, added), everyone);
      if (!names.some((_, row) => Math.abs((now[row] as number) - (then[row] as number)) > 0)) continue;
      const leaders = names.filter((_, row) => then[row] === 1);
      const isNewLeader = leaders.length === 1 && names.some((name, row) => now[row] === 1 && name !== leaders[0]);
      return isNewLeader
        ? `${leaders[0]} would be first${scope} by ${measure}`
        : `the order${scope} by ${measure} would change`;
    }
    return undefined;
  }

  function runsAgainst(column: ColumnPlan, benchmark: ImportedBenchmark): boolean {
    const { scale, input } = column;
    const isLow = scale === 'unbounded' || (input.least - scale.min) / (scale.max - scale.min) < LOW;
    // Among two or three models, running against the rest is common.
    if (benchmarks.length < 2 || benchmarks.length > MOST_TRIALS || input.count < 2 || (input.count < 6 && !isLow))
      return false;
    const needed = input.count < 6 ? -0.9 : AGAINST;
    return correlationOf(winRates().columnOf(benchmark), winRates().means([benchmark])) <= needed;
  }

  const guesses: Guess[] = [];
  const idle: { guess: Omit<Guess, 'effect'>; change: Change }[] = [];
  function offer(guess: Omit<Guess, 'effect'>, change: Change): void {
    if (guesses.length + idle.length >= MOST_TRIALS) return;
    const effect = effectOf([change]);
    if (effect) guesses.push({ ...guess, effect });
    else idle.push({ guess, change });
  }

  for (const column of columns) {
    const { input, role, recognition, target, lowerIsBetter, rivalScale, scale, omission } = column;
    const { use } = merging.choices.columns?.get(input.key) ?? {};
    const benchmark = benchmarkOf.get(column);
    const name = quoted(titleOf(input));
    if (recognition?.difference === 'private' && !use && joins) {
      guesses.push({
        kind: 'namesake',
        column,
        text: `${name} has the name of the private benchmark ${recognition.benchmark.name}.`,
        answers: ['Your own test', 'The published one'],
        otherwise: { use: { sameAs: recognition.benchmark.id } },
        effect: 'it would be ranked against the published scores',
      });
    }
    if (modelCount < 2 || target || use === 'skip') continue;
    if (role?.isGuess && omission) {
      const bounds = scale === 'unbounded' ? undefined : scale;
      const { scores } = mergedScores([column], bounds, { ...merging, clashes: new Map() });
      const text = `${name} looks like ${role.what}.`;
      offer(
        { kind: 'role', column, text, answers: ['Left out', 'Ranked'], otherwise: { use: 'own' } },
        { added: { scores, scale: bounds, lowerIsBetter } },
      );
    }
    if (!benchmark) continue;
    if (role?.isKept && !use) {
      const text = `${name} may be ${role.what}.`;
      offer(
        { kind: 'role', column, text, answers: ['Ranked', 'Left out'], otherwise: { use: 'skip' } },
        { without: benchmark },
      );
    }
    if (rivalScale) {
      const answers = [capitalized(scaleText(scale)), scaleText(rivalScale)] as const;
      offer(
        { kind: 'scale', column, text: `${name} gives no scale.`, answers, otherwise: { scale: rivalScale } },
        { without: benchmark, added: { ...benchmark, scale: rivalScale } },
      );
    }
    if (column.isDirectionAssumed && (lowerIsBetter || runsAgainst(column, benchmark))) {
      const text = `${name} ${lowerIsBetter ? 'sounds like a penalty' : 'runs against the other scores'}.`;
      const [lower, higher] = ['Lower is better', 'Higher is better'];
      const answers = lowerIsBetter ? ([lower, higher] as const) : ([higher, lower] as const);
      offer(
        { kind: 'direction', column, text, answers, otherwise: { lowerIsBetter: !lowerIsBetter } },
        { without: benchmark, added: { ...benchmark, lowerIsBetter: !lowerIsBetter } },
      );
    }
  }

  // Like guesses are often wrong together, and then may change an order that none changes alone.
  for (const answer of new Set(idle.map(({ guess }) => guess.answers[1]))) {
    const alike = idle.filter(({ guess }) => guess.answers[1] === answer);
    const effect = alike.length > 1 && effectOf(alike.map(({ change }) => change));
    const condition = `if the same holds for ${counted(alike.length - 1, 'other')} like it`;
    if (effect) guesses.push(...alike.map(({ guess }) => ({ ...guess, effect: `${effect}, ${condition}` })));
  }
  const contrary = idle.flatMap(({ guess: { kind, column } }) =>
    kind === 'direction' && !column.lowerIsBetter ? column : [],
  );
  return { guesses, contrary };
}
