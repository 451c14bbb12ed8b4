import { getOrCompute } from '../../../domain/collections.ts';
import { inputError, placeText, quoted } from '../../input-error.ts';
import { hasRole, isConfidential } from '../../mapping/headings.ts';
import { companionOf, halfWidthIn, stemKey } from '../../mapping/spreads.ts';
import { nameKey } from '../../names.ts';
import type { Skipped } from '../../observations.ts';
import { isMissing, isNumeric } from '../../sheets/numbers.ts';
import { type Cell, cellAt, type Frame, fileColumn, isBlank, placeAt, textAt } from '../../sheets/sheet.ts';
import {
  differenceOf,
  type Factor,
  factorName,
  factorsOf,
  ignoredNotes,
  isCondition,
  qualified,
  tellingFactors,
} from './conditions.ts';
import { columnMeanings, type Meaning } from './header-rows.ts';
import { holdsNames } from './name-columns.ts';

/** A row or a column of a wide table. */
export interface Line extends Meaning {
  index: number;
}

const FOOTNOTE = /^([#*†‡]|(sources?|notes?|generated|exported|printed|updated|page|end of)\b)/i;

const companionLines = new WeakMap<Line, boolean>();

/** Its name says that it holds standard errors, intervals or counts. */
export function isCompanionLine(line: Line): boolean {
  return getOrCompute(companionLines, line, () => [line.label, line.metric].some((name) => name && companionOf(name)));
}

/** In a paper, "+ RAG" is the model above it with something added. */
const ADDITION = /^(\+ ?\p{L}|w\/o? )/u;

export function rowLines(frame: Frame, side: number): Line[] {
  let base = '';
  return frame.body.map((index) => {
    const label = textAt(frame, index, side);
    if (frame.isTypeset && base && ADDITION.test(label)) return { index, label: `${base} ${label}` };
    base = label;
    return { index, label };
  });
}

export function columnLines(frame: Frame, side: number, isName: (label: string) => boolean): Line[] {
  const width = frame.body.reduce((most, row) => Math.max(most, frame.rows[row]?.length ?? 0), frame.headings.length);
  // An unheaded column before the names numbers the rows.
  const indexes = [...Array(width).keys()].filter((index) => index > side || (index < side && frame.headings[index]));
  const figures = indexes.filter(
    (index) =>
      frame.bands && frame.headings[index] && (!holdsNames(frame, index) || companionOf(frame.headings[index])),
  );
  const meanings = new Map(columnMeanings(frame, figures, isName).map((meaning, at) => [figures[at], meaning]));
  return indexes.map((index) => ({ label: frame.headings[index] ?? '', ...meanings.get(index), index }));
}

/** Gives rows of the same name their metric, condition or fuller name, and says which columns that took. */
export function toldApart(
  frame: Frame,
  lines: Line[],
  sections: ReadonlyMap<number, string>,
  taken: (number | undefined)[],
  { inRows, ignoresConditions }: { inRows: boolean; ignoresConditions?: boolean },
): { rows: Line[]; used: (number | undefined)[]; notes: string[] } {
  const names = new Map(lines.filter(({ label }) => label).map(({ index, label }) => [index, label]));
  const nameOf = (row: number): string => names.get(row) ?? '';
  const rows = [...names.keys()];
  const section: Factor = { heading: '', at: (row) => sections.get(row) ?? '' };
  const keyOf = (row: number): string =>
    [
      nameKey(nameOf(row)),
      inRows || section.at(row),
      ...taken
        .slice(1)
        .map((column) =>
          column === undefined || hasRole(frame.headings[column] ?? '', 'items') ? '' : cellAt(frame, row, column),
        ),
    ].join('\n');
  const repeats = new Set(rows.map(keyOf)).size < rows.length;
  const factors = repeats
    ? tellingFactors([...(inRows ? [section] : []), ...factorsOf(frame, taken)], rows, keyOf)
    : [];

  const metric = inRows ? factors.find(({ heading }) => hasRole(heading, 'metric')) : undefined;
  const telling = factors.filter((factor) => factor !== metric);
  const others = ignoresConditions ? [] : telling;
  const conditions = others.filter((factor) => !inRows || isCondition(factor, rows, nameOf));
  const conditionAt = differenceOf(conditions, rows, inRows ? () => '' : nameOf);
  const traitAt = differenceOf(
    others.filter((factor) => !conditions.includes(factor)),
    rows,
    nameOf,
  );
  return {
    rows: lines.map(({ index, label }) => ({
      index,
      label: label && qualified(label, traitAt(index)),
      metric: metric?.at(index),
      condition: conditionAt(index),
      category: (!inRows && section.at(index)) || undefined,
    })),
    used: factors.map(({ column }) => column),
    notes: ignoresConditions ? ignoredNotes(frame.file, telling.map(factorName)) : [],
  };
}

/** With models in columns, "Heron SE", or "SE" after "Heron", is more about Heron. */
export function withCompanionsOfModels(frame: Frame, columns: readonly Line[]): Line[] {
  const byKey = new Map(columns.filter(({ label }) => !companionOf(label)).map((line) => [stemKey(line.label), line]));
  const largest = ({ index }: Line): number =>
    frame.body.reduce(
      (most, row) => Math.max(most, Number.parseFloat(textAt(frame, row, index).replace(',', '.')) || 0),
      0,
    );
  let previous: Line | undefined;
  return columns.map((line) => {
    const { kind, stem = '' } = companionOf(line.label) ?? {};
    if (!kind) previous = line;
    const owner = kind && (stemKey(stem) ? byKey.get(stemKey(stem)) : previous);
    // A model may be called "Heron-SE".
    if (!owner || (kind === 'se' && largest(line) > largest(owner) / 2)) return line;
    return {
      ...owner,
      index: line.index,
      metric: `${owner.metric ?? ''} ${line.label.replace(stem, '').replace(/^[ _(,:-]+|[ _()]+$/g, '')}`.trim(),
    };
  });
}

/** Leaves out footnotes, empty lines and columns of text, and refuses a score that has no name. */
export function scoreLines(
  frame: Frame,
  allRows: Line[],
  allColumns: Line[],
  { skipped, mustHoldScores }: { skipped: Skipped[]; mustHoldScores(label: string): boolean },
): { rows: Line[]; columns: Line[] } {
  const cell = (row: Line, column: Line): Cell => cellAt(frame, row.index, column.index);
  const isFigure = (row: Line, column: Line): boolean =>
    isNumeric(cell(row, column)) ||
    ((isCompanionLine(row) || isCompanionLine(column)) && halfWidthIn(cell(row, column)) !== undefined);
  const rows = allRows.filter((row) => {
    const scored = allColumns.find((column) => isFigure(row, column));
    if (!row.label && scored)
      throw inputError(placeAt(frame, row.index, scored.index), 'this score’s row has no name.');
    if (scored || mustHoldScores(row.label)) return row.label !== '';
    if (row.label && !FOOTNOTE.test(row.label)) return true;
    skipped.push({ what: placeText({ file: frame.file, row: row.index + 1 }), why: 'a note, with no scores' });
    return false;
  });

  const columns = allColumns.filter((column) => {
    const scored = rows.find((row) => isFigure(row, column));
    if (!column.label && scored)
      throw inputError(
        placeAt(frame, scored.index, column.index),
        'this score’s column has no heading. If a name or a number in the row has a comma, put it in quotation marks.',
      );
    const written = scored ? undefined : rows.find((row) => !isMissing(cell(row, column)));
    if (!written || (column.label && mustHoldScores(column.label))) return column.label !== '';
    const mayQuote = !frame.headings.some((heading) => isConfidential(heading));
    skipped.push({
      what: column.label
        ? quoted(column.label)
        : placeText({ file: frame.file, column: fileColumn(frame, column.index) }),
      why: mayQuote
        ? `text, such as ${quoted(textAt(frame, written.index, column.index))}, with no scores`
        : 'text, with no scores',
    });
    return false;
  });
  return { rows, columns };
}

/** Some programs leave out trailing empty cells, but a short row can also be a file cut off or a cell lost. */
export function shortRowNotes(frame: Frame, rows: Line[], columns: Line[]): string[] {
  const last = columns.at(-1)?.index ?? 0;
  const short = rows.find(({ index }) => {
    const cells = frame.rows[index] ?? [];
    return cells.length <= last && cells.filter((cell) => !isBlank(cell)).length > 1;
  });
  if (!short) return [];
  const place = placeText({ file: frame.file, row: short.index + 1 });
  return [`${place}: the row has fewer cells than the header. Its last scores are taken as missing.`];
}
