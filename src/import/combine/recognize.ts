import { getOrCompute } from '../../domain/collections.ts';
import type { Benchmark, Model, Release } from '../../domain/release/release.ts';
import { isAggregate } from '../mapping/headings.ts';
import { loose, nameKey } from '../names.ts';
import type { InputColumn } from './input-columns.ts';

export interface Recognition {
  benchmark: Benchmark;
  /** Why its scores cannot be ranked with the published ones unless the user says so. */
  difference?: 'metric' | 'direction' | 'harness' | 'subset' | 'private';
  /** The metric that the file names. */
  metric?: string;
  subset?: string;
}

interface Recognizer {
  benchmark(input: InputColumn): Recognition | undefined;
  model(name: string): Model | undefined;
}

const ANY_METRIC = /^(score|value|result|mainscore|mainmetric|)$/;
const SHARE_CORRECT = /^(em|exactmatch|acc|accuracy)$/;
const SHORTEST_TRUNCATION = 6;
const FEWEST_OF_A_SUITE = 3;

export function recognizer(release: Release): Recognizer {
  const benchmarks = byName(release.benchmarks);
  const models = byName(release.models);
  const categories = new Map(release.suite.categories.map(({ id, name }) => [id, loose(name)]));

  /** A suite may use one data set in several categories, under one name. */
  function named(name: string, input: InputColumn): Benchmark | undefined {
    const start = loose(truncatedStart(name) ?? '');
    const found =
      start.length >= SHORTEST_TRUNCATION
        ? release.benchmarks.filter((one) => loose(one.name).startsWith(start))
        : (benchmarks.get(loose(name)) ?? []);
    const inCategory = found.filter((one) => categories.get(one.category) === loose(input.category ?? ''));
    return only(found, name) ?? only(inCategory, name);
  }

  return {
    benchmark(input) {
      const isOtherHarness = input.tool !== undefined && input.tool !== 'HELM';
      const readings = parseLabel(input.label).filter(({ metric }) => !metric || !(input.metric || input.isDeclared));
      if (input.alias) readings.push({ name: input.alias });
      // Harnesses name a variant of a task by a suffix. This finds what to warn about, and never joins anything.
      if (isOtherHarness) readings.push({ name: input.label.replace(/_[^_]*$/, '') });
      for (const { name, subset, metric = input.metric } of readings) {
        const benchmark = named(name, input);
        if (!benchmark) continue;
        const recognition = { benchmark, metric, subset };
        if (isOtherHarness) return { ...recognition, difference: 'harness' };
        if (!isSameMetric(metric ?? '', benchmark, input)) return { ...recognition, difference: 'metric' };
        if ((input.lowerIsBetter ?? Boolean(benchmark.lowerIsBetter)) !== Boolean(benchmark.lowerIsBetter))
          return { ...recognition, difference: 'direction' };
        return recognition;
      }
      return undefined;
    },
    model(name) {
      const withoutHost = name.slice(name.lastIndexOf('/') + 1);
      return only(models.get(loose(name)) ?? models.get(loose(withoutHost)) ?? [], name);
    },
  };
}

/** What each column's name points to, in the light of the columns beside it. */
export function recognizeColumns(
  inputs: readonly InputColumn[],
  release: Release,
  chosenDirection?: (input: InputColumn) => boolean | undefined,
): Map<InputColumn, Recognition> {
  const recognize = recognizer(release);
  const found = new Map<InputColumn, Recognition>();
  const subsets = new Map<Benchmark, Set<string | undefined>>();
  const tallies = new Map<string, { known: number; others: number }>();
  for (const input of inputs) {
    const recognition = recognize.benchmark({
      ...input,
      lowerIsBetter: chosenDirection?.(input) ?? input.lowerIsBetter,
    });
    if (recognition) found.set(input, recognition);
    if (input.count === 0) continue;
    const tally = getOrCompute(tallies, input.origin, () => ({ known: 0, others: 0 }));
    if (recognition && !recognition.difference) {
      tally.known++;
      getOrCompute(subsets, recognition.benchmark, () => new Set()).add(recognition.subset);
    } else if (!isAggregate(input.label)) tally.others++;
  }

  for (const [input, recognition] of found) {
    if (recognition.difference) continue;
    const { benchmark, subset } = recognition;
    if (subset && subsets.get(benchmark)?.size === 1) recognition.difference = 'subset';
    else if (benchmark.access === 'private' && isNamesake(input, recognition, tallies.get(input.origin)))
      recognition.difference = 'private';
  }
  return found;
}

/** Few people can run a private benchmark, so a file must show that it means that one, beyond a like name. */
function isNamesake(
  { label, alias, tool, access }: InputColumn,
  { benchmark, metric = '' }: Recognition,
  { known, others } = { known: 0, others: 0 },
): boolean {
  const isOfficialMetric = !ANY_METRIC.test(loose(metric)) && !SHARE_CORRECT.test(loose(metric));
  if (tool || isOfficialMetric || [label, alias].includes(benchmark.id)) return false;
  const isExact = parseLabel(label).some(({ name }) => name === benchmark.name);
  if (isExact && (access === 'private' || metric)) return false;
  return known <= others || (!isExact && known < FEWEST_OF_A_SUITE);
}

function isSameMetric(written: string, benchmark: Benchmark, { most, scale }: InputColumn): boolean {
  const metric = written.replace(/ \(normalized\)$/i, '');
  const key = loose(metric);
  const known = [benchmark.metric ?? '', ...(benchmark.metricAliases ?? [])].map(loose);
  if (ANY_METRIC.test(key) || known.includes(key)) return true;
  if (SHARE_CORRECT.test(key) && known.some((one) => SHARE_CORRECT.test(one))) return true;
  // HELM has labelled jury scores "Accuracy". A true accuracy gives itself away by falling outside the jury's scale.
  if (
    benchmark.grader === 'jury' &&
    benchmark.scale &&
    key.startsWith('acc') &&
    (scale || most <= benchmark.scale.min || most > benchmark.scale.max)
  )
    return false;
  const isTruncated = truncatedStart(metric) !== undefined;
  const meanings = [...known, ...(known.some((one) => one.endsWith('accuracy')) ? ['accuracy'] : [])];
  return meanings.some((one) => (isTruncated ? one.startsWith(key) : one === key));
}

const MOST_SPLITS = 6;

/** The ways to read a heading such as "Name - Metric", "Name (Metric)" or "name,subset=part", the most literal first. */
export function parseLabel(label: string): { name: string; metric?: string; subset?: string }[] {
  const text = label.replace(/ ?(\(%\)|[%↑↓])$/, '');
  const readings: ReturnType<typeof parseLabel> = [{ name: text }];
  const [, whole, subset] = /^([^,:]+)[,:] ?(\w+=.+)$/.exec(text) ?? [];
  if (whole) readings.push({ name: whole, subset });
  for (const { 0: mark, index } of [...text.matchAll(/ [-–—] |: | \(/g)].slice(0, MOST_SPLITS).reverse()) {
    const rest = text.slice(index + mark.length);
    readings.push({ name: text.slice(0, index), metric: mark === ' (' ? rest.replace(/\)$/, '') : rest });
  }
  return readings;
}

/** What is left of a heading that a web page cut short, or undefined if it is whole. */
function truncatedStart(text: string): string | undefined {
  return /^(.*?)(\.\.\.|…)$/.exec(text)?.[1];
}

function byName<Item extends Model | Benchmark>(items: readonly Item[]): Map<string, Item[]> {
  const index = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of new Set([item.id, item.name, ...(item.aliases ?? [])].map(loose)))
      index.set(key, [...(index.get(key) ?? []), item]);
  }
  return index;
}

/** A name that fits several is no match, unless it is exactly the name or id of one. */
function only<Item extends Model | Benchmark>(found: readonly Item[], name: string): Item | undefined {
  const exact = found.length > 1 ? found.filter((one) => [nameKey(one.name), one.id].includes(nameKey(name))) : found;
  return exact.length === 1 ? exact[0] : undefined;
}

/** By any name that a heading could give it. */
export function benchmarkNamed(release: Release, name: string): Benchmark | undefined {
  return only(byName(release.benchmarks).get(loose(name)) ?? [], name);
}
