import type { Release } from '../domain/release/release.ts';
import { type Clash, type ClashingRun, runsText } from '../import/combine/clashes.ts';
import { type InputColumn, titleOf } from '../import/combine/input-columns.ts';
import type { Plan } from '../import/combine/plan.ts';
import { benchmarkNamed, parseLabel } from '../import/combine/recognize.ts';
import { type Choices, type ColumnChoice, type ModelChoice, withChange } from '../import/decisions.ts';
import { InputError, quoted } from '../import/input-error.ts';
import { nameKey } from '../import/names.ts';
import { parseScale, type WrittenScale } from '../import/scale.ts';
import type { Flags } from './arguments.ts';
import { FILE_FLAGS } from './file-flags.ts';

type ListFlag = { [Name in keyof Flags]-?: string[] extends Flags[Name] ? Name : never }[keyof Flags];

/** What each flag says of the column that it names, given what follows its “=”. */
const COLUMN_FLAGS = {
  match: (name, basis) => ({ use: name === 'own' ? name : { sameAs: benchmarkId(name, basis) } }),
  skip: () => ({ use: 'skip' }),
  'lower-is-better': () => ({ lowerIsBetter: true }),
  'higher-is-better': () => ({ lowerIsBetter: false }),
  safety: () => ({ isSafety: true }),
  scale: (range) => ({ scale: scaleOf(range) }),
  group: (group) => ({ group }),
} satisfies Partial<Record<ListFlag, (value: string, basis: Release) => ColumnChoice>>;

const MODEL_FLAGS = {
  maker: (creator) => ({ creator }),
  'open-weights': () => ({ openWeights: true }),
  'closed-weights': () => ({ openWeights: false }),
} satisfies Partial<Record<ListFlag, (value: string) => ModelChoice>>;

/** Each use of these flags as a name, and a value if it takes one. It splits at the last “=”, since HELM's names have their own. */
export function usesOf<Flag extends ListFlag>(
  flags: Flags,
  names: readonly Flag[],
): { flag: Flag; name: string; value: string }[] {
  return names.flatMap((flag) =>
    (flags[flag] ?? []).flatMap((text) => {
      const form: string = FILE_FLAGS[flag].value;
      if (!form.includes('=')) return { flag, name: text, value: '' };
      // Without its name, such a flag is for every column.
      if (form.startsWith('[') && !text.includes('=')) return [];
      const [, name, value] = /^(.+)=(.+)$/s.exec(text) ?? [];
      if (!name || !value) throw new InputError(`--${flag} must be ${form}, not ${quoted(text)}.`);
      return { flag, name, value };
    }),
  );
}

export function columnUses(flags: Flags): ReturnType<typeof usesOf<keyof typeof COLUMN_FLAGS>> {
  return usesOf(flags, Object.keys(COLUMN_FLAGS) as (keyof typeof COLUMN_FLAGS)[]);
}

/** The flags as the choices that the page's controls make, on top of a saved mapping's. */
export function flagChoices(flags: Flags, inputs: readonly InputColumn[], basis: Release, saved: Choices): Choices {
  const columns = new Map<string, ColumnChoice>();
  for (const { flag, name, value } of columnUses(flags)) {
    for (const { key } of columnsNamed(inputs, name, flag)) {
      const choice = addTo(columns, key, COLUMN_FLAGS[flag](value, basis), flag, name);
      const { use, lowerIsBetter } = choice;
      const target = basis.benchmarks.find(({ id }) => typeof use === 'object' && id === use.sameAs);
      if (use === 'skip' && Object.keys(choice).length > 1) throw contradiction(flag, name);
      if (target && lowerIsBetter === !target.lowerIsBetter)
        throw new InputError(`--${flag}: ${quoted(name)} is matched to ${target.name}, which runs the other way.`);
    }
  }
  const [scale, other] = new Set(flags.scale?.filter((text) => !text.includes('=')));
  if (other) throw new InputError('--scale is given twice for all columns.');
  return withChange(saved, {
    columns,
    ...modelChoices(flags, inputs),
    scale: scale === undefined ? saved.scale : scaleOf(scale),
    duplicates: flags.duplicates ?? saved.duplicates,
    juryFloor: flags['jury-floor'] ?? saved.juryFloor,
    blanks: flags.blanks ?? saved.blanks,
  });
}

/** By its whole name, or else by its metric or its name without that. */
function columnsNamed(inputs: readonly InputColumn[], name: string, flag: string): InputColumn[] {
  const isNamed = (...names: (string | undefined)[]): boolean =>
    names.some((one) => one && nameKey(one) === nameKey(name));
  const exact = inputs.filter((input) => isNamed(titleOf(input), input.label, input.alias));
  const partial = inputs.filter(({ label, metric }) => isNamed(metric, ...parseLabel(label).map((one) => one.name)));
  if (exact.length + partial.length === 0) throw new InputError(`--${flag}: the files have no column ${quoted(name)}.`);
  return exact.length > 0 ? exact : partial;
}

function modelChoices(flags: Flags, inputs: readonly InputColumn[]): Pick<Choices, 'modelNames' | 'models'> {
  const tables = new Set(inputs.flatMap(({ parts }) => parts.map(({ table }) => table)));
  const written = new Set([...tables].flatMap((table) => table.models.map(nameKey)));
  const [modelNames, models] = [new Map<string, string>(), new Map<string, ModelChoice>()];
  for (const { flag, name, value } of usesOf(flags, ['model', 'maker', 'open-weights', 'closed-weights'])) {
    // A model goes by its name in the file, or else by its new one.
    const renamed = [...modelNames].flatMap(([key, other]) => (nameKey(other) === nameKey(name) ? key : []));
    const keys = written.has(nameKey(name)) ? [nameKey(name)] : flag === 'model' ? [] : renamed;
    if (keys.length === 0) throw new InputError(`--${flag}: the files have no model ${quoted(name)}.`);
    for (const key of keys) {
      if (flag !== 'model') addTo(models, key, MODEL_FLAGS[flag](value), flag, name);
      else if ((modelNames.get(key) ?? value) !== value) throw contradiction(flag, name);
      else modelNames.set(key, value);
    }
  }
  return { modelNames, models };
}

/** Gives all that is now said under the key. */
function addTo<Choice extends object>(
  said: Map<string, Choice>,
  key: string,
  change: Choice,
  flag: string,
  name: string,
): Choice {
  const merged = { ...said.get(key), ...change };
  if (JSON.stringify(merged) !== JSON.stringify({ ...merged, ...said.get(key) })) throw contradiction(flag, name);
  said.set(key, merged);
  return merged;
}

function contradiction(flag: string, name: string): InputError {
  return new InputError(`--${flag} contradicts another flag for ${quoted(name)}.`);
}

/** The runs that `--keep` names, by a file, a folder on its path, or the start of its date. */
export function keptRuns(wishes: readonly string[], clashes: readonly Clash[]): string[] {
  return wishes.flatMap((wish) => {
    const part = wish.replace(/^\.\/|\/$/g, '');
    const isWished = ({ name, date }: ClashingRun): boolean =>
      [name, name.replace(/, (row|column) \d+$/, ''), name.replace(/^.*, /, '')].some((one) =>
        `/${one}/`.includes(`/${part}/`),
      ) ||
      (/^\d{4}-\d\d/.test(part) && Boolean(date?.startsWith(part)));
    const found = clashes.map(({ runs }) => runs.filter(isWished));
    const twice = found.find((runs) => runs.some(({ score }) => score !== runs[0]?.score));
    if (twice) throw new InputError(`--keep: ${quoted(wish)} fits more than one run: ${runsText(twice)}.`);
    if (found.some((runs) => runs.length > 0)) return found.flat().map(({ name }) => name);
    const offer = clashes[0] ? `The runs that clash are ${runsText(clashes[0].runs)}.` : 'No runs clash.';
    throw new InputError(`--keep: there is no run ${quoted(wish)} to keep. ${offer}`);
  });
}

/** Refuses the flags that turn out to have nothing to act on. */
export function checkObeyed({ models }: Choices, plan: Plan): void {
  const column = plan.columns.find(({ target, choice }) => target && choice.group);
  if (column)
    throw new InputError(
      `--group: ${quoted(column.input.label)} is the published ${column.target?.name}, which keeps its group. To make it your own, add --match COLUMN=own.`,
    );
  const model = plan.models.find(({ key, original }) => original && models?.has(key));
  if (model)
    throw new InputError(
      `${quoted(model.written)} is the published ${model.original?.name}, whose maker and weights are known.`,
    );
}

function scaleOf(text: string): WrittenScale {
  const scale = parseScale(text.trim());
  if (!scale) throw new InputError(`--scale must be a range such as 0..100, or “unbounded”, not ${quoted(text)}.`);
  return scale;
}

function benchmarkId(name: string, basis: Release): string {
  const benchmark = benchmarkNamed(basis, name);
  if (!benchmark) throw new InputError(`--match: ${basis.name} has no benchmark ${quoted(name)}.`);
  return benchmark.id;
}
