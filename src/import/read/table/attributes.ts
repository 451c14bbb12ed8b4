import { getOrCompute } from '../../../domain/collections.ts';
import { ACCESS_LEVELS } from '../../../domain/release/release.ts';
import { inputError, type Place, quoted } from '../../input-error.ts';
import { headingPositions, type Role } from '../../mapping/headings.ts';
import { nameKey } from '../../names.ts';
import { type Description, itemCount, type Series } from '../../observations.ts';
import { parseScale } from '../../scale.ts';
import { isMissing, isNumeric } from '../../sheets/numbers.ts';
import { type Cell, type Grid, sourcePlace } from '../../sheets/sheet.ts';

const ATTRIBUTES = [
  'metric',
  'scale',
  'min',
  'max',
  'direction',
  'lowerIsBetter',
  'higherIsBetter',
  'category',
  'access',
  'items',
] as const satisfies Role[];
export type Attribute = (typeof ATTRIBUTES)[number];

const NUMERIC: Attribute[] = ['min', 'max', 'items'];

const DIRECTION_LIKE =
  /^(low|min|down|small|less|fewer|high|max|up|large|great|big|more|asc|desc|(in|de)creas|pos|neg|true|false|yes|no$|[-+↓⬇▼↑⬆▲])|better|worse/i;

/**
 * Where the headings that describe a benchmark stand. A model may share such a name: only the first of each counts,
 * and only if its cells do not look like scores.
 */
export function attributePositions(
  headings: readonly string[],
  cellsAt: (position: number) => Cell[] = () => [],
): Map<Attribute, number> {
  const positions = new Map<Attribute, number>();
  for (const attribute of ATTRIBUTES) {
    const [position] = headingPositions(headings, attribute);
    if (position === undefined) continue;
    if (NUMERIC.includes(attribute) || describes(attribute, headings[position] as string, cellsAt(position)))
      positions.set(attribute, position);
  }
  return positions;
}

export function readAttributes(
  positions: ReadonlyMap<Attribute, number>,
  cell: (position: number) => { text: string; place: Place },
): Omit<Description, 'label'> {
  function given(attribute: Attribute): string | undefined {
    const position = positions.get(attribute);
    const text = position === undefined ? '' : cell(position).text;
    return isMissing(text) ? undefined : text;
  }
  function read<Value>(
    attribute: Attribute,
    parse: (text: string) => Value | undefined,
    hint: string,
  ): Value | undefined {
    const text = given(attribute);
    const value = text === undefined ? undefined : parse(text);
    if (text === undefined || value !== undefined) return value;
    throw inputError(cell(positions.get(attribute) as number).place, `${quoted(text)} is not ${hint}.`);
  }

  /** What several columns may each state. */
  function agreed<Value>(kind: string, stated: Partial<Record<Attribute, Value>>): Value | undefined {
    const [first, ...others] = ATTRIBUTES.filter((attribute) => stated[attribute] !== undefined);
    if (!first) return undefined;
    const other = others.find((attribute) => JSON.stringify(stated[attribute]) !== JSON.stringify(stated[first]));
    if (!other) return stated[first];
    const placeOf = (attribute: Attribute): Place => cell(positions.get(attribute) as number).place;
    const { row, column } = placeOf(first);
    throw inputError(placeOf(other), `this ${kind} contradicts the one at row ${row}, column ${column}. Correct one.`);
  }

  const higherIsBetter = read('higherIsBetter', parseTruth, 'true or false');
  return {
    metric: given('metric'),
    scale: agreed('scale', {
      scale: read('scale', parseScale, 'a scale, such as “0 to 1” or “unbounded”'),
      min: parseScale(`${given('min')} to ${given('max')}`),
    }),
    lowerIsBetter: agreed('direction', {
      direction: read('direction', parseDirection, '“higher is better” or “lower is better”'),
      lowerIsBetter: read('lowerIsBetter', parseTruth, 'true or false'),
      higherIsBetter: higherIsBetter === undefined ? undefined : !higherIsBetter,
    }),
    category: given('category'),
    access: ACCESS_LEVELS.find((level) => level === given('access')?.toLowerCase()),
    items: countIn(given('items') ?? ''),
  };
}

/** Rows of one benchmark are ranked together, so they cannot have two directions. */
export function checkDirections(all: readonly Series[], grid: Grid): void {
  const firsts = new Map<string, Series>();
  for (const series of all) {
    const { label, metric = '', category = '', lowerIsBetter, scores } = series;
    if (lowerIsBetter === undefined || scores.length === 0) continue;
    const first = getOrCompute(firsts, [label, metric, category].map(nameKey).join('\n'), () => series);
    if (first.lowerIsBetter === lowerIsBetter) continue;
    const { row, column } = sourcePlace(grid, first, 0);
    throw inputError(
      sourcePlace(grid, series, 0),
      `${quoted(label)} has another direction at row ${row}, column ${column}. Correct one, or give it another name.`,
    );
  }
}

export function countIn(cell: Cell): number | undefined {
  return itemCount(typeof cell === 'number' ? cell : Number(cell.replace(/[\s,.](?=\d{3}(\D|$))/g, '')));
}

/** A heading such as "Group" may be about the models, and is then no category. */
export function isLooseCategory(heading: string): boolean {
  return /^(group|domain|area)$/i.test(heading);
}

function describes(attribute: Attribute, heading: string, cells: readonly Cell[]): boolean {
  const given = cells.filter((cell) => !isMissing(cell));
  if (given.length === 0) return true;
  if (attribute === 'category' && isLooseCategory(heading)) return !given.every(isNumeric);
  // A study may call one of its conditions a direction, as in "English to Spanish".
  if (attribute === 'direction' && !given.some((cell) => isNumeric(cell) || DIRECTION_LIKE.test(String(cell))))
    return false;
  return !areScores(given);
}

/** Whole numbers may be codes, such as 1 for "higher is better". */
function areScores(given: readonly Cell[]): boolean {
  return given.every(isNumeric) && given.some((cell) => /[.,]\d*[1-9]/.test(String(cell)));
}

function parseDirection(text: string): boolean | undefined {
  if (/^(low|min|down|small|less|fewer|[↓⬇▼])/i.test(text)) return true;
  return /^(high|max|up|large|great|big|more|[↑⬆▲])/i.test(text) ? false : undefined;
}

export function parseTruth(text: string): boolean | undefined {
  if (/^(true|t|yes|y|1)$/i.test(text)) return true;
  return /^(false|f|no|n|0)$/i.test(text) ? false : undefined;
}
