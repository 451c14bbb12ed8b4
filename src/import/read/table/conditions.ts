import { getOrCompute } from '../../../domain/collections.ts';
import { listed } from '../../../text/format.ts';
import { quoted } from '../../input-error.ts';
import { hasRole, isConfidential } from '../../mapping/headings.ts';
import { companionOf } from '../../mapping/spreads.ts';
import { nameKey } from '../../names.ts';
import { isMissing, isNumeric } from '../../sheets/numbers.ts';
import { cellAt, type Frame, textAt } from '../../sheets/sheet.ts';
import { holdsNames } from './name-columns.ts';

/** These tell repeats of one measurement apart, so two scores under them are a clash to settle. */
export const REPEAT =
  /(^|[ _-])(run|seed|trial|fold|repeat|replicate|epoch|rater|reviewer|date|time|timestamp|source|url|link|file|path|id)s?([ _-]|\d|$)/i;
const OF_MODEL = /effort|quant|precision|size|param|adapter|deploy|variant|revision|step|provider|type/i;
const OF_TEST = /subset|split|subject|special|lang|difficult|filter|judge|group|site|domain/i;
const SETTING =
  /^(mode|setting|setup|condition|method|prompt(ing)?|prompt[ _]\w+|strategy|template|direction|subset|split|language)$/i;
const NUMERIC_SETTING = /^(temp(erature)?|step|k|(model[ _])?size|#? ?param(eter)?s)\b/i;
const LONGEST_SETTING = 50;

/** Something that may differ between two rows for the same model and benchmark. */
export interface Factor {
  column?: number;
  heading: string;
  at(row: number): string;
}

export function isSetting(heading: string): boolean {
  return SETTING.test(heading) || hasRole(heading, 'shots');
}

export function isNumericSetting(heading: string): boolean {
  return hasRole(heading, 'shots') || NUMERIC_SETTING.test(heading);
}

/** Empty for a mark of a missing value. “None” is a setting like any other. */
export function givenSetting(text: string): string {
  return isMissing(text) && !/^none$/i.test(text) ? '' : text;
}

export function settingText(heading: string, text: string): string {
  if (!givenSetting(text)) return '';
  if (!isNumeric(text)) return text;
  return hasRole(heading, 'shots') ? `${text}-shot` : `${heading} ${text}`;
}

/** The columns that could tell rows apart, those headed as a setting first. */
export function factorsOf(frame: Frame, taken: readonly (number | undefined)[]): Factor[] {
  const isShort = (column: number): boolean =>
    frame.body.every((row) => String(cellAt(frame, row, column)).length <= LONGEST_SETTING);
  return frame.headings
    .flatMap((heading, column) => {
      if (taken.includes(column) || REPEAT.test(heading) || companionOf(heading)) return [];
      if (isConfidential(heading) && !isSetting(heading)) return [];
      if (!(isNumericSetting(heading) || holdsNames(frame, column)) || !isShort(column)) return [];
      return { column, heading, at: (row: number) => settingText(heading, textAt(frame, row, column)) };
    })
    .sort((a, b) => Number(isSetting(b.heading)) - Number(isSetting(a.heading)));
}

/** Those of the factors that it takes to tell apart rows with the same key. */
export function tellingFactors(
  factors: readonly Factor[],
  rows: readonly number[],
  keyOf: (row: number) => string,
): Factor[] {
  if (factors.length === 0) return [];
  let keys = rows.map(keyOf);
  let distinct = new Set(keys).size;
  return factors.filter((factor) => {
    if (distinct === rows.length) return false;
    const longer = rows.map((row, at) => `${keys[at]}\n${factor.at(row)}`);
    const count = new Set(longer).size;
    if (count === distinct) return false;
    [keys, distinct] = [longer, count];
    return true;
  });
}

export function ignoredNotes(file: string, differences: readonly string[]): string[] {
  if (differences.length === 0) return [];
  return [
    `${file}: scores that differ only by ${listed(differences)} are taken as repeats, since a rule for duplicates is given. Without one they are kept apart.`,
  ];
}

export function factorName({ heading }: Factor): string {
  return heading ? quoted(heading) : 'their section';
}

/** The factors' values in a row, for a name that has several. Otherwise nothing sets the row apart. */
export function differenceOf(
  factors: readonly Factor[],
  rows: readonly number[],
  nameOf: (row: number) => string,
): (row: number) => string | undefined {
  if (factors.length === 0) return () => undefined;
  const valueAt = (row: number): string =>
    factors
      .map(({ at }) => at(row))
      .filter(Boolean)
      .join(', ');
  const values = grouped(rows, nameOf, valueAt);
  return (row) => ((values.get(nameKey(nameOf(row)))?.size ?? 0) > 1 ? valueAt(row) || undefined : undefined);
}

/** A setting that most models were run under makes a benchmark of each value, so that like meets like. Any other makes a model of each. */
export function isCondition(
  { heading, at }: Factor,
  rows: readonly number[],
  modelOf: (row: number) => string,
): boolean {
  if (OF_TEST.test(heading) || OF_MODEL.test(heading)) return OF_TEST.test(heading);
  const mostHaveSeveral = (groups: Map<string, Set<string>>): boolean =>
    [...groups.values()].filter(({ size }) => size > 1).length * 2 > groups.size;
  return mostHaveSeveral(grouped(rows, modelOf, at)) && mostHaveSeveral(grouped(rows, at, modelOf));
}

export function qualified(name: string, difference: string | undefined): string {
  return difference ? `${name} (${difference})` : name;
}

function grouped(
  rows: readonly number[],
  keyOf: (row: number) => string,
  memberOf: (row: number) => string,
): Map<string, Set<string>> {
  const groups = new Map<string, Set<string>>();
  for (const row of rows) getOrCompute(groups, nameKey(keyOf(row)), () => new Set()).add(memberOf(row));
  return groups;
}
