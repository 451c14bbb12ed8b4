import type { Release } from '../domain/release/release.ts';
import type { Choices, ColumnChoice, ModelChoice } from '../import/combine/choices.ts';
import { type Clash, type ClashingRun, dateText } from '../import/combine/clashes.ts';
import { type InputColumn, titleOf } from '../import/combine/input-columns.ts';
import { parseLabel } from '../import/combine/labels.ts';
import type { Plan } from '../import/combine/plan.ts';
import { benchmarkNamed } from '../import/combine/recognize.ts';
import { InputError, quoted } from '../import/input-error.ts';
import { nameKey } from '../import/names.ts';
import { isSameScale, parseScale, type WrittenScale } from '../import/scale.ts';
import { listed } from '../text/format.ts';
import type { Flags } from './arguments.ts';

/** The flags as the choices that the Import page's controls make, on top of a saved mapping's. */
export function flagChoices(flags: Flags, inputs: readonly InputColumn[], basis: Release, saved: Choices): Choices {
  const columns = new Map<string, ColumnChoice>();
  function choose(flag: string, name: string, change: ColumnChoice): void {
    const named = (names: (input: InputColumn) => string[]): InputColumn[] =>
      inputs.filter((input) => names(input).some((one) => nameKey(one) === nameKey(name)));
    const exact = named((input) => [titleOf(input), input.label, input.alias ?? '']);
    const found =
      exact.length > 0
        ? exact
        : named(({ label, metric = '' }) => [metric, ...parseLabel(label).map((reading) => reading.name)]);
    if (!name || found.length === 0) throw new InputError(`--${flag}: the files have no column ${quoted(name)}.`);
    for (const { key } of found) {
      const earlier = columns.get(key);
      const merged = { ...earlier, ...change };
      const target = basis.benchmarks.find(({ id }) => typeof merged.use === 'object' && id === merged.use.sameAs);
      if (contradicts(change, earlier) || (merged.use === 'skip' && Object.keys(merged).length > 1))
        throw contradiction(flag, name);
      if (target && merged.lowerIsBetter === !target.lowerIsBetter)
        throw new InputError(`--${flag}: ${quoted(name)} is matched to ${target.name}, which runs the other way.`);
      columns.set(key, merged);
    }
  }

  for (const text of flags.match ?? []) {
    const [name, id] = pairOf('match', text, 'COLUMN=BENCHMARK');
    choose('match', name, { use: id === 'own' ? id : { sameAs: benchmarkId(id, basis) } });
  }
  for (const name of flags.skip ?? []) choose('skip', name, { use: 'skip' });
  for (const name of flags['lower-is-better'] ?? []) choose('lower-is-better', name, { lowerIsBetter: true });
  for (const name of flags['higher-is-better'] ?? []) choose('higher-is-better', name, { lowerIsBetter: false });
  for (const name of flags.safety ?? []) choose('safety', name, { isSafety: true });

  let scale: Choices['scale'];
  for (const text of flags.scale ?? []) {
    if (text.includes('=')) {
      const [name, range] = pairOf('scale', text, 'COLUMN=MIN..MAX');
      choose('scale', name, { scale: scaleOf(range) });
    } else if (scale && !isSameScale(scale, scaleOf(text)))
      throw new InputError('--scale is given twice for all columns.');
    else scale = scaleOf(text);
  }

  for (const text of flags.group ?? []) {
    const [name, group] = pairOf('group', text, 'COLUMN=GROUP');
    choose('group', name, { group });
  }
  const { modelNames = [], models = [] } = modelChoices(flags, inputs);
  return {
    ...saved,
    columns: new Map([
      ...(saved.columns ?? []),
      ...Array.from(columns, ([key, one]) => [key, { ...saved.columns?.get(key), ...one }] as const),
    ]),
    modelNames: new Map([...(saved.modelNames ?? []), ...modelNames]),
    models: new Map([...(saved.models ?? []), ...models]),
    scale: scale ?? saved.scale,
    duplicates: flags.duplicates ?? saved.duplicates,
    juryFloor: flags['jury-floor'] ?? saved.juryFloor,
    blanks: flags.blanks ?? saved.blanks,
  };
}

function modelChoices(flags: Flags, inputs: readonly InputColumn[]): Pick<Choices, 'modelNames' | 'models'> {
  const tables = new Set(inputs.flatMap(({ parts }) => parts.map(({ table }) => table)));
  const written = new Set([...tables].flatMap((table) => table.models.map(nameKey)));
  const modelNames = new Map<string, string>();
  const models = new Map<string, ModelChoice>();

  /** By the name in the file, or else by its new one. */
  function keysOf(flag: string, name: string): string[] {
    const renamed = [...modelNames].flatMap(([key, other]) => (nameKey(other) === nameKey(name) ? key : []));
    if (written.has(nameKey(name))) return [nameKey(name)];
    if (renamed.length > 0 && flag !== 'model') return renamed;
    throw new InputError(`--${flag}: the files have no model ${quoted(name)}.`);
  }
  function describe(flag: string, name: string, change: ModelChoice): void {
    for (const key of keysOf(flag, name)) {
      if (contradicts(change, models.get(key))) throw contradiction(flag, name);
      models.set(key, { ...models.get(key), ...change });
    }
  }

  for (const text of flags.model ?? []) {
    const [name, renamed] = pairOf('model', text, 'NAME=NEW');
    for (const key of keysOf('model', name)) {
      if ((modelNames.get(key) ?? renamed) !== renamed) throw contradiction('model', name);
      modelNames.set(key, renamed);
    }
  }
  for (const text of flags.maker ?? []) {
    const [name, creator] = pairOf('maker', text, 'MODEL=MAKER');
    describe('maker', name, { creator });
  }
  for (const name of flags['open-weights'] ?? []) describe('open-weights', name, { openWeights: true });
  for (const name of flags['closed-weights'] ?? []) describe('closed-weights', name, { openWeights: false });
  return { modelNames, models };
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

export function runsText(runs: readonly ClashingRun[], among = runs): string {
  return listed(runs.map((run) => [run.name, run.date && `(${dateText(run, among)})`].filter(Boolean).join(' ')));
}

/** Refuses the flags that turn out to have nothing to act on. */
export function checkObeyed({ columns, models }: Choices, plan: Plan): void {
  for (const { input, target } of plan.columns) {
    if (target && columns?.get(input.key)?.group)
      throw new InputError(
        `--group: ${quoted(input.label)} is the published ${target.name}, which keeps its group. To make it your own, add --match COLUMN=own.`,
      );
  }
  for (const { key, written, original } of plan.models) {
    const given = models?.get(key);
    if (original && given)
      throw new InputError(
        `--${given.creator ? 'maker' : given.openWeights ? 'open-weights' : 'closed-weights'}: ${quoted(written)} is the published ${original.name}, whose maker and weights are known.`,
      );
  }
}

function contradicts(change: object, earlier: object | undefined): boolean {
  return JSON.stringify({ ...earlier, ...change }) !== JSON.stringify({ ...earlier, ...change, ...earlier });
}

function contradiction(flag: string, name: string): InputError {
  return new InputError(`--${flag} contradicts another flag for ${quoted(name)}.`);
}

/** Splits at the last sign, since HELM's names have signs of their own. */
export function pairOf(flag: string, text: string, form: string): [string, string] {
  const [, left, right] = /^(.+)=(.+)$/s.exec(text) ?? [];
  if (!left || !right) throw new InputError(`--${flag} must be ${form}, not ${quoted(text)}.`);
  return [left, right];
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
