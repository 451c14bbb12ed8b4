import { getOrCompute } from '../../../domain/collections.ts';
import { hashOf } from '../../hash.ts';
import { type InputError, inputError, quoted } from '../../input-error.ts';
import { nameKey } from '../../names.ts';
import type { Description } from '../../observations.ts';
import { unmarked } from '../../sheets/markup.ts';
import { isMissing } from '../../sheets/numbers.ts';
import { type Cell, type Frame, placeAt, textOf } from '../../sheets/sheet.ts';
import { itemLabel } from '../../tools/items.ts';
import { readAttributes } from './attributes.ts';
import { givenSetting, settingText } from './conditions.ts';
import type { ItemColumns } from './item-columns.ts';
import { MOST_REMEMBERED } from './item-scores.ts';

/** A longer id is likely the item's text. Stored imports hold its bare hash, and pair by that. */
const LONGEST_ID = 64;
/** A row that sums up the items above it. “Overall” and “Accuracy” may be items of a rubric. */
const TOTAL =
  /^((grand |sub)?totals?|sum|mean|average|avg\.?|median|sd|%|percent(age)?)( ?(score|rating|correct|\(?%\)?))?:?$/i;

/** What the rows of one table of items share. */
export interface ItemSheet
  extends Record<'text' | 'key' | 'setting' | 'id' | 'label' | 'total', (cell: Cell) => string> {
  frame: Frame;
  columns: ItemColumns;
}

export function itemSheet(frame: Frame, columns: ItemColumns): ItemSheet {
  const text = memoized((cell) => textOf(frame, unmarked(cell)));
  // People type one subgroup or patient in several ways. The first stands for them all.
  const spellings = new Map<string, string>();
  return {
    frame,
    columns,
    text,
    key: memoized((cell) => nameKey(String(cell))),
    setting: memoized((cell) => nameKey(givenSetting(text(cell)))),
    id: memoized((cell) => {
      const id = textOf(frame, cell);
      return id && (columns.isItemConfidential || id.length > LONGEST_ID) ? hashOf(id) : itemLabel(id);
    }),
    label: memoized((cell) => {
      const label = isMissing(cell) && cell !== 'None' ? '' : textOf(frame, cell);
      return getOrCompute(spellings, nameKey(label).replace(/\.$/, ''), () => label);
    }),
    total: memoized((cell) => (TOTAL.test(text(cell)) ? text(cell) : '')),
  };
}

/** The same few cells come up in most rows, and reading them every time would be most of the work. */
function memoized(read: (cell: Cell) => string): (cell: Cell) => string {
  const memory = new Map<Cell, string>();
  return (cell) => {
    if (memory.size > MOST_REMEMBERED) memory.clear();
    return getOrCompute(memory, cell, read);
  };
}

/** What one row says. A column that the table lacks reads as blank. */
export class ItemRow {
  private readonly sheet: ItemSheet;
  readonly cells: readonly Cell[];
  readonly index: number;

  constructor(sheet: ItemSheet, cells: readonly Cell[], index: number) {
    this.sheet = sheet;
    this.cells = cells;
    this.index = index;
  }

  cell(column: number | undefined): Cell {
    return column === undefined ? '' : (this.cells[column] ?? '');
  }

  name(column: number | undefined): string {
    return column === undefined ? '' : this.sheet.text(this.cell(column));
  }

  /** Equal for rows that have the same names in these columns. */
  key(columns: readonly number[]): string {
    let key = '';
    for (const column of columns) key += `\n${this.sheet.key(this.name(column))}`;
    return key;
  }

  /** The same for its settings, where one mark for a missing value is as good as another. */
  settingsKey(): string {
    let key = '';
    for (const column of this.sheet.columns.conditions) key += `\n${this.sheet.setting(this.cell(column))}`;
    return key;
  }

  /** A prompt, an answer or the like, as it is written. */
  prose(column: number | undefined): string | undefined {
    return column === undefined ? undefined : String(this.cell(column)).trim() || undefined;
  }

  id(): string {
    return this.sheet.id(this.cell(this.sheet.columns.item));
  }

  /** It may be a patient's text or id. */
  writtenId(): string {
    return textOf(this.sheet.frame, this.cell(this.sheet.columns.item));
  }

  /** Its patient or its subgroup, as written. */
  group(column: number): string {
    return column === this.sheet.columns.item ? this.writtenId() : this.sheet.label(this.cell(column));
  }

  /** The word that marks it as a total, or nothing. */
  total(): string {
    const { total, columns } = this.sheet;
    return total(this.cell(columns.item)) || total(this.cell(columns.model));
  }

  condition(): string | undefined {
    const { frame, columns } = this.sheet;
    const settings = columns.conditions.map((column) => settingText(frame.headings[column] ?? '', this.name(column)));
    return settings.filter(Boolean).join(', ') || undefined;
  }

  attributes(): Omit<Description, 'label'> {
    const { frame, columns } = this.sheet;
    return readAttributes(columns.attributes, (column) => ({
      text: this.name(column),
      place: placeAt(frame, this.index, column),
    }));
  }

  /** For a message, which must not quote an item's text or its patient. */
  itemName(): string {
    const { frame, columns } = this.sheet;
    const [id, patient] = [this.writtenId(), textOf(frame, this.cell(columns.patient))];
    return id === this.id() && !(patient && id.includes(patient)) ? `item ${quoted(id)}` : 'this item';
  }

  fault(column: number, cause: string): InputError {
    return inputError(placeAt(this.sheet.frame, this.index, column), cause);
  }
}
