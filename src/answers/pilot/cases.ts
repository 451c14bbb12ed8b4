import { greatest, groups, sort, sum } from 'd3-array';
import { getOrCompute } from '../../domain/collections.ts';
import { hashOf } from '../../import/hash.ts';
import { inputError } from '../../import/input-error.ts';
import { tidy } from '../../import/names.ts';
import { type Role, rolesOf, type Source } from './sources.ts';

export interface Case {
  id: string;
  text: string;
  patient: string;
  subgroup: string;
  /** By the model's name in the files. A blank answer has no entry. */
  answers: Map<string, string>;
}

/** In an order that does not depend on that of the files. */
export interface Answered {
  models: string[];
  /** Those that some model answered. */
  cases: Case[];
  /** Of all the answers together, and too short to confirm a guess at any of them. */
  check: string;
}

export function lettersOf(text: string): string {
  return text.replace(/\P{L}+/gu, '');
}

/** A table's rows as cases. Without a column of ids they are numbered, as the Inspect task numbers them. */
export function casesIn(source: Source, roles: readonly Role[]): (Case & { row: number })[] {
  const { headings, rows, log, name: file } = source;
  const columns = (role: Role): number[] => [...roles.keys()].filter((column) => roles[column] === role);
  const [texts, answers] = [columns('text'), columns('answer')];
  const isLong = roles.includes('model');
  if (answers.length > 0 && texts.length === 0 && !roles.includes('id'))
    throw inputError({ file }, 'its answers cannot be matched to cases. Mark a column as the case’s id or its text.');
  if (isLong && answers.length !== 1)
    throw inputError({ file }, 'it has a column of models, so mark exactly one column as the answer.');

  const numbers = new Map<unknown, number>();
  return rows.flatMap((cells, at) => {
    const cell = (role: Role): string => cells[roles.indexOf(role)] ?? '';
    const row = source.firstRow + at;
    const parts = texts.filter((column) => cells[column]);
    const text = parts
      .map((column) => `${texts.length > 1 ? `${headings[column]}:\n` : ''}${cells[column]}`)
      .join('\n\n');
    if (!text && !answers.some((column) => cells[column])) return [];
    const number = (): string => text && `${getOrCompute(numbers, isLong ? text : at, () => numbers.size + 1)}`;
    const id = roles.includes('id') ? cell('id') : number();
    if (!id) throw inputError({ file, row }, `the case has no ${roles.includes('id') ? 'id' : 'text'}.`);
    const given = answers.map((column): [string, string] => {
      const model = tidy(log?.model ?? (isLong ? cell('model') : (headings[column] ?? '')));
      if (!model) throw inputError({ file, row }, 'the answer’s model is not named.');
      return [model, cells[column] ?? ''];
    });
    if (new Map(given).size < given.length) throw inputError({ file }, 'two columns of answers have the same heading.');
    return { id, row, text, patient: cell('patient'), subgroup: tidy(cell('subgroup')), answers: new Map(given) };
  });
}

/** A model's fullest log, or else its latest. Two runs are never mixed, since their prompts may differ. */
export function sourcesInUse(sources: readonly Source[]): Source[] {
  const logs = sort(sources, ({ log }) => log?.created).reverse();
  const fullest = groups(logs, ({ log }) => log?.model).map(([, own]) =>
    greatest(own, ({ rows }) => sum(rows, (cells) => Number(cells.at(-1) !== ''))),
  );
  return [...sources.filter(({ log }) => !log), ...sources.filter((one) => one.log && fullest.includes(one))];
}

const REPEATED = 'an earlier row has the same case. If the id is a patient’s, mark that column as the patient.';

/** Joins the tables and logs by the cases' ids. */
export function gather(sources: readonly Source[], chosen: Record<string, string>): Answered {
  const byId = new Map<string, Case>();
  const models = new Set<string>();
  for (const source of sourcesInUse(sources)) {
    const roles = rolesOf(source, chosen);
    const seen = new Set<string>();
    for (const { row, answers, ...one } of casesIn(source, roles)) {
      const place = { file: source.name, row: source.log ? undefined : row };
      if (!roles.includes('model') && seen.has(one.id)) throw inputError(place, REPEATED);
      seen.add(one.id);
      const known = getOrCompute(byId, one.id, () => ({ ...one, answers: new Map() }));
      if (!areSameCase(known.text, one.text))
        throw inputError(place, 'a case’s text differs from an earlier one with its id, so they cannot be paired.');
      for (const field of ['text', 'patient', 'subgroup'] as const) known[field] ||= one[field];
      for (const [model, answer] of answers) {
        if (known.answers.has(model)) throw inputError(place, 'a model answers the same case a second time.');
        models.add(model);
        if (answer) known.answers.set(model, answer);
      }
    }
  }
  const names = [...models].sort();
  const { compare } = new Intl.Collator('en', { numeric: true });
  const cases = [...byId.values()].filter(({ answers }) => answers.size > 0).sort((a, b) => compare(a.id, b.id));
  const check = hashOf(cases.map(({ answers }) => names.map((name) => hashOf(answers.get(name) ?? '')))).slice(-4);
  return { models: names, cases, check };
}

/** A log may hold the case inside a prompt, and a workbook's dates may be written otherwise. */
function areSameCase(one: string, other: string): boolean {
  return one === other || lettersOf(one).includes(lettersOf(other)) || lettersOf(other).includes(lettersOf(one));
}
