import { groups } from 'd3-array';
import { isMissing, isNumeric } from '../../sheets/numbers.ts';
import { type Cell, cellAt, type Frame, isBlank, textAt } from '../../sheets/sheet.ts';
import { isNumericSetting } from './conditions.ts';

/** Continues names down merged cells, which are saved as a name and then blanks. A name that was merely forgotten stays blank. */
export function withNamesContinued(frame: Frame, columns: readonly number[]): Frame {
  if (!frame.body.some((row) => columns.some((column) => isBlank(cellAt(frame, row, column))))) return frame;
  const scored = frame.body.filter((row) => frame.rows[row]?.some(isNumeric));
  const merged = columns.filter((column) => {
    const blanks = scored.filter((row) => isBlank(cellAt(frame, row, column))).length;
    const names = scored.length - blanks;
    return blanks > 0 && !isBlank(cellAt(frame, scored[0] ?? 0, column)) && blanks * (blanks > 1 ? 2 : 1) >= names;
  });
  const filled = continued(frame, scored, merged);
  const settings = frame.headings.map(isNumericSetting);
  const keys = scored.map((row) =>
    filled.rows[row]?.filter((cell, column) => settings[column] || !(isNumeric(cell) || isMissing(cell))).join('\n'),
  );
  return new Set(keys).size === keys.length ? filled : frame;
}

/** The same for a column of groups, where each is written once and the first row has one. */
export function withGroupsContinued(frame: Frame, column: number): Frame {
  const scored = frame.body.filter((row) => frame.rows[row]?.some(isNumeric));
  const names = scored.map((row) => textAt(frame, row, column));
  const written = names.filter(Boolean);
  return names[0] && new Set(written).size === written.length ? continued(frame, scored, [column]) : frame;
}

/** Fills each blank in `facts` with what the rows of the same key say there, if they all say the same. */
export function withFactsShared(frame: Frame, keys: readonly number[], facts: readonly number[]): Frame {
  const isGap = (row: number, column: number): boolean => isBlank(cellAt(frame, row, column));
  const gappy = facts.filter((column) => frame.body.some((row) => isGap(row, column)));
  if (gappy.length === 0) return frame;
  const rows = [...frame.rows];
  for (const [, alike] of groups(frame.body, (row) => keys.map((column) => cellAt(frame, row, column)).join('\n'))) {
    for (const column of gappy) {
      const [fact, other] = new Set(alike.flatMap((row) => (isGap(row, column) ? [] : cellAt(frame, row, column))));
      if (fact === undefined || other !== undefined) continue;
      for (const row of alike)
        if (isGap(row, column)) rows[row] = Object.assign([...(rows[row] ?? [])], { [column]: fact });
    }
  }
  return { ...frame, rows };
}

function continued(frame: Frame, scored: readonly number[], columns: readonly number[]): Frame {
  const rows = [...frame.rows];
  let above: readonly Cell[] = [];
  for (const row of scored) {
    const last = above;
    above = (rows[row] ?? []).map((cell, column) =>
      isBlank(cell) && columns.includes(column) ? (last[column] ?? '') : cell,
    );
    rows[row] = above;
  }
  return { ...frame, rows };
}

/** Takes out the rows that only head those below them, and gives each other row its heading. */
export function sectionsOf(frame: Frame): { frame: Frame; sections: Map<number, string> } {
  const headingIn = (row: number): string | undefined => {
    const cells = frame.rows[row] ?? [];
    const first = cells.findIndex((cell) => !isBlank(cell));
    const isAlone = cells.every((cell) => isBlank(cell) || cell === cells[first]);
    return isAlone && !isNumeric(cells[first] ?? '') ? textAt(frame, row, first) : undefined;
  };
  const sections = new Map<number, string>();
  const [first = 0] = frame.body;
  if (!headingIn(first) && !frame.hasSpans) return { frame, sections };
  const heads = frame.body.filter((row) => headingIn(row));
  // Without spans, a lone name is as likely a model or a benchmark that has no scores.
  if (heads.length < (frame.hasSpans ? 1 : 2)) return { frame, sections };
  let section = '';
  for (const row of frame.body) {
    const heading = headingIn(row);
    if (heading) section = heading;
    else sections.set(row, section);
  }
  return { frame: { ...frame, body: [...sections.keys()] }, sections };
}
