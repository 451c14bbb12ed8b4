import { hasRole, isAggregate, isMetric, isUnit, namesCondition } from '../../mapping/headings.ts';
import { companionOf } from '../../mapping/spreads.ts';
import type { Description } from '../../observations.ts';
import { isMissing, isNumeric } from '../../sheets/numbers.ts';
import { type Frame, type Grid, textsOf } from '../../sheets/sheet.ts';

const MOST_LEVELS = 4;
const CORNERS = ['model', 'method', 'benchmark', 'test'] as const;

/** The whole header around the row that was found: bands above it, metrics below it, and pandas' row of index names. */
export function stackedHeader(
  grid: Grid,
  filled: readonly number[],
  found: number,
): Pick<Frame, 'headings' | 'bands'> & { lastRow: number } {
  const levelAt = (row: number): string[] =>
    textsOf(grid, row).map((text) => text.replace(/^Unnamed: \d+_level_\d+$/, ''));
  const own = levelAt(found);
  const at = filled.indexOf(found);
  const below = filled.slice(at + 1, at + 1 + MOST_LEVELS);
  const scored = below.findIndex((row) => levelAt(row).some((text) => text.split('/').every(isNumeric)));
  const unscored = below.slice(0, Math.max(0, scored));
  // The first column in use: the table may not start in the sheet's first.
  const corner = Math.min(
    ...[found, ...below].map((row) => levelAt(row).findIndex(Boolean)).filter((column) => column >= 0),
  );
  const isLevel = (cells: string[]): boolean =>
    (!cells[corner] || cells[corner] === own[corner]) &&
    cells.some((text, column) => column > corner && !isMissing(text) && text !== own[column]) &&
    !cells.some(isNumeric);

  const indexNames = unscored.findIndex((row) => {
    const names = levelAt(row).filter(Boolean);
    return names.every((name) => hasRole(name, 'model', 'benchmark', 'metric')) && !levelAt(row).at(-1);
  });
  const firstOther = unscored.findIndex((row) => {
    const cells = levelAt(row);
    return !isLevel(cells) && !(!own[corner] && hasRole(cells[corner] ?? '', ...CORNERS));
  });
  const lower = unscored.slice(0, indexNames >= 0 ? indexNames : firstOther >= 0 ? firstOther : undefined);
  const rows = [found, ...lower];
  // Merged cells can leave the upper row, with the corner's heading in it, too sparse to have been found.
  const isAbove = (cells: string[]): boolean =>
    isLevel(cells) || (!own[corner] && hasRole(cells[corner] ?? '', ...CORNERS) && isLevel(cells.with(corner, '')));
  for (let row = found - 1; rows.length < MOST_LEVELS && filled.includes(row) && isAbove(levelAt(row)); row--)
    rows.unshift(row);

  const levels = rows.map(levelAt);
  const namesRow = unscored[indexNames];
  const names = namesRow === undefined ? [] : levelAt(namesRow);
  const lastRow = namesRow ?? (rows.at(-1) as number);
  const width = Math.max(...levels.map(({ length }) => length));
  const stacks = Array.from({ length: width }, (_, column) => levels.map((cells) => cells[column] ?? ''));
  if (!grid.hasSpans) continueBands(stacks, corner);
  const parts = stacks.map((stack, column) => (names[column] ? [names[column]] : partsOf(stack)));
  const bands = parts.map((stack) => stack.slice(0, -1));
  return {
    lastRow,
    headings: parts.map((stack) => stack.at(-1) ?? ''),
    bands: bands.some(({ length }) => length > 0) ? bands : undefined,
  };
}

/** A dash under a heading only fills the cell, and a unit belongs to the heading above it. */
function partsOf(stack: readonly string[]): string[] {
  const written = [...new Set(stack.filter(Boolean))];
  const [above, lowest = ''] = written.slice(-2);
  if (/^[-–—]+$/.test(lowest)) return written.slice(0, -1);
  return isUnit(lowest) ? [...written.slice(0, -2), `${above} (${lowest.replace(/[()]/g, '')})`] : written;
}

/** A merged cell is saved as its text, then blanks. It ends where the band above it does. */
function continueBands(stacks: string[][], corner: number): void {
  stacks.forEach((stack, column) => {
    const before = stacks[column - 1];
    if (!before || column <= corner + 1) return;
    for (let level = 0; level < stack.length - 1 && stack.at(-1) && before.at(-1); level++) {
      stack[level] ||= before[level] as string;
      if (stack[level] !== before[level]) break;
    }
  });
}

/** What a row or a column stands for. On the side of the models, `label` is the model and the rest is about its scores. */
export type Meaning = Pick<Description, 'label' | 'metric' | 'condition' | 'category'>;

const CENTRE = /^(mean|avg\.?|average|score|value|estimate|%)$/i;

/** Tells, for each level of a header, whether it holds names, metrics, conditions or groups. */
export function columnMeanings(
  { headings, bands }: Frame,
  columns: readonly number[],
  isName: (label: string) => boolean,
): Meaning[] {
  if (!bands) return columns.map((column) => ({ label: headings[column] ?? '' }));
  const stacks = columns.map((column) => [...(bands[column] ?? []), headings[column] ?? '']);
  const isSpread = (part: string): boolean => companionOf(part)?.stem === '';
  const hasSpreads = stacks.some((stack) => stack.length > 1 && stack.some(isSpread));
  const isCentre = (part: string): boolean =>
    CENTRE.test(part) && (hasSpreads || stacks.every((stack) => stack.length < 2 || stack.includes(part)));
  const centres = new Set([...new Set(stacks.flat())].filter(isCentre));

  const drafts = stacks.map((stack) => {
    const statistic = stack.length > 1 ? stack.findLast((part) => isSpread(part) || centres.has(part)) : undefined;
    const rest = stack.filter((part) => part !== statistic);
    const measure = rest.length > 1 ? rest.findLast(isMetric) : undefined;
    const [lower = '', upper, category] = rest.filter((part) => part !== measure).reverse();
    const metric = [measure, statistic].filter((part) => part && !centres.has(part)).join(' ') || undefined;
    return { lower, upper, category, metric };
  });

  // Headings that come again under another band make the two levels a crossing. Otherwise the bands are groups.
  const firstBands = new Map<string, string | undefined>();
  const recurring = new Set<string>();
  for (const { lower, upper } of drafts) {
    if (upper === undefined) continue;
    if ((firstBands.get(lower) ?? upper) !== upper) recurring.add(lower);
    firstBands.set(lower, upper);
  }
  const crossed = new Set(
    drafts.filter(({ lower }) => recurring.has(lower) && !isAggregate(lower)).map(({ upper }) => upper),
  );
  const isTitle = new Set(drafts.map(({ upper }) => upper)).size === 1;
  const namesBelow = drafts.some(
    ({ lower, upper }) =>
      upper !== undefined && crossed.has(upper) && (namesCondition(upper) || (isName(lower) && !isName(upper))),
  );

  return drafts.map(({ lower, upper, category, metric }) => {
    if (upper === undefined) return { label: lower, metric };
    if (!namesCondition(lower) && !crossed.has(upper))
      return { label: lower, metric, category: isTitle ? undefined : upper };
    const [label, condition] = namesBelow ? [lower, upper] : [upper, lower];
    return { label, metric, condition, category };
  });
}
