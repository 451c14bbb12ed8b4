import { listed } from '../../../text/format.ts';
import { quoted } from '../../input-error.ts';
import { type InputColumn, titleOf } from '../input-columns.ts';
import { type Aside, factsAmong, summariesAmong } from './asides.ts';
import { endsAmong } from './ends.ts';
import { type Figures, figuresOf } from './figures.ts';
import { meansAmong } from './means.ts';
import { copiesAmong, differencesAmong } from './pairs.ts';
import { CERTAIN, type Derivation, LIKELY } from './support.ts';
import { talliesAmong } from './tallies.ts';
import { weightedMeanAmong } from './weighted-means.ts';

/** What a column is, or may be, other than a benchmark. */
export interface Role {
  /** Such as "a count or a size". */
  what: string;
  /** It is ranked all the same, since the signs are too weak. */
  isKept: boolean;
  isGuess: boolean;
}

export const SUMMARY = 'a summary of other scores';

const ASIDES: Record<Aside['kind'], string> = {
  rank: 'a rank or a row number',
  count: 'a count or a size',
  tally: 'a count that a score is worked out from',
  end: 'an end of an interval',
  change: 'a gain or a loss',
  fact: 'a fact about the model or the run',
  summary: SUMMARY,
};

/** Summaries may be made of summaries. */
const MOST_ROUNDS = 4;

/** The columns of one table that are not benchmarks, or may not be, by `InputColumn.key`. */
export function columnRoles(
  inputs: readonly InputColumn[],
  models: readonly string[],
  isKnown: (input: InputColumn) => boolean,
): Map<string, Role> {
  const roles = new Map<string, Role>();
  const derived: Figures[] = [];
  let columns = figuresOf(inputs, models.length, isKnown);

  /** Whether any column went. */
  function settle(found: readonly (readonly [Figures, Role])[]): boolean {
    const before = columns.length;
    for (const [{ input }, role] of found) if (!role.isKept || !roles.has(input.key)) roles.set(input.key, role);
    columns = columns.filter(({ input }) => roles.get(input.key)?.isKept !== false);
    return columns.length < before;
  }
  function settleDerived(found: Derivation[]): boolean {
    // Where most of a wide table follows from its neighbours, its scores lie on a pattern, and none is a summary.
    if (found.length > 4 && found.filter(({ odds }) => odds >= LIKELY).length > 0.6 * columns.length) return false;
    const gone = new Set<Figures>();
    const settled = found
      .sort((a, b) => b.odds - a.odds)
      .flatMap((derivation) => {
        const { column, sources, odds } = derivation;
        // Columns that follow from each other must not all go. The next round sees what is left.
        if (sources.some((source) => gone.has(source))) return [];
        if (odds >= LIKELY) gone.add(column);
        return [[column, { what: described(derivation), isKept: odds < LIKELY, isGuess: odds < CERTAIN }] as const];
      });
    derived.push(...[...gone].sort((a, b) => a.position - b.position));
    return settle(settled);
  }
  function settleArithmetic(): void {
    settleDerived(copiesAmong(columns));
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const hadMeans = settleDerived(meansAmong(columns, derived));
      if (!settleDerived(differencesAmong(columns)) && !hadMeans) break;
    }
    for (let round = 0; round < MOST_ROUNDS; round++) if (!settleDerived(weightedMeanAmong(columns))) break;
  }
  function settleAsides(found: readonly Aside[]): boolean {
    return settle(
      found.map(({ column, kind, isKept = false, isGuess = false }) => [
        column,
        { what: ASIDES[kind], isKept, isGuess },
      ]),
    );
  }

  // Ends come first, since a score is often their mean.
  settleAsides(endsAmong(columns));
  settleAsides(talliesAmong(columns));
  settleArithmetic();
  // A count among the scores hides their mean.
  if (settleAsides(factsAmong(columns, models))) settleArithmetic();
  settleAsides(summariesAmong(columns, models.length));
  return roles;
}

function described({ kind, sources }: Derivation): string {
  const names = listed(
    sources.map(({ input }) => quoted(titleOf(input))),
    3,
  );
  return `${kind === 'copy' || kind === 'rescaling' || kind === 'weighted mean' ? 'a' : 'the'} ${kind} of ${names}`;
}
