import { ACCESS_LEVELS } from '../../domain/release/release.ts';
import { inputError, type Place, quoted } from '../input-error.ts';
import type { Description, ModelFacts } from '../observations.ts';
import { isSameScale, parseScale } from '../scale.ts';
import { isMissing, verdictIn } from '../sheets/numbers.ts';
import type { Cell, Row } from '../sheets/sheet.ts';
import type { MappedTable } from './draft.ts';
import { BENCHMARK_TEXTS, isOneOf, MODEL_FACTS, type Role } from './mapping.ts';

/** One cell that describes a benchmark. */
export interface Fact {
  role: Role;
  heading: string;
  text: string;
  place: Place;
}

export function isDirectionLike(cell: Cell): boolean {
  return /^(low|min|down|small|less|fewer|high|max|up|large|great|big|more|asc|desc|(in|de)creas|pos|neg|true|false|yes|no$|[-+↓⬇▼↑⬆▲\d])|better|worse/i.test(
    String(cell),
  );
}

/** A benchmark has one scale and one direction, though not every row need give them. */
export function describe(benchmark: Description, facts: readonly Fact[]): void {
  const given = facts.filter(({ text }) => !isMissing(text));
  const textOf = (role: Role): string | undefined => given.find((fact) => fact.role === role)?.text;
  for (const { role, heading, text, place } of given) {
    const contradiction = (kind: string): Error =>
      inputError(
        place,
        `${quoted(benchmark.label)} has another ${kind} earlier in the table. Correct one, or give it another name.`,
      );
    if (role === 'scale' || role === 'max') {
      const scale = parseScale(role === 'max' ? `${textOf('min')} to ${text}` : text);
      if (!scale && role === 'scale') throw inputError(place, 'this is not a scale, such as “0 to 1” or “unbounded”.');
      if (scale && benchmark.scale && !isSameScale(scale, benchmark.scale)) throw contradiction('scale');
      benchmark.scale ??= scale;
    } else if (role === 'direction') {
      const lowerIsBetter = directionIn(text, heading);
      if (lowerIsBetter === undefined)
        throw inputError(place, 'this is not a direction, such as “higher is better” or “lower is better”.');
      if ((benchmark.lowerIsBetter ?? lowerIsBetter) !== lowerIsBetter) throw contradiction('direction');
      benchmark.lowerIsBetter = lowerIsBetter;
    } else if (role === 'access') benchmark.access ??= ACCESS_LEVELS.find((level) => level === text.toLowerCase());
    // In a table of cases, a description may be of a patient.
    else if (role === 'alias' || (isOneOf(BENCHMARK_TEXTS, role) && !benchmark.isRated)) benchmark[role] ??= text;
  }
}

/** Whether lower is better. Under a heading such as “Higher is better”, the cell is true or false. */
function directionIn(text: string, heading: string): boolean | undefined {
  const truth = truthIn(text);
  if (truth !== undefined && /lower|higher/i.test(heading)) return truth === /lower/i.test(heading);
  if (/^(low|min|down|small|less|fewer|[↓⬇▼])/i.test(text)) return true;
  return /^(high|max|up|large|great|big|more|[↑⬆▲])/i.test(text) ? false : undefined;
}

function truthIn(text: string): boolean | undefined {
  const score = /^[01]$/.test(text) ? Number(text) : verdictIn(text)?.score;
  return score === undefined ? undefined : score === 1;
}

/** A day or a month. Any other way to write a date could mean two. */
export const ISO_DATE = /^\d{4}-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?(?=$|[T ])/;

/** “70B”, “350M”, or a bare number of billions. */
function billionsIn(text: string): number | undefined {
  const [, figure, unit = 'B'] = /^(\d+(?:\.\d+)?) ?([MBT])?$/.exec(text.toUpperCase()) ?? [];
  return Number(`${figure}e${3 * ('MBT'.indexOf(unit) - 1)}`) || undefined;
}

export function modelFactsIn({ table, roles }: MappedTable, cells: Row): ModelFacts | undefined {
  const [maker, weights, size, released] = MODEL_FACTS.map((role) => table.text(cells[roles.indexOf(role)]));
  if (!maker && !weights && !size && !released) return undefined;
  return {
    size: billionsIn(size ?? ''),
    released: ISO_DATE.exec(released ?? '')?.[0],
    creator: isMissing(maker ?? '') ? undefined : maker,
    openWeights: truthIn((weights ?? '').replace(/^open.*/i, 'yes').replace(/^(closed|proprietary).*/i, 'no')),
  };
}
