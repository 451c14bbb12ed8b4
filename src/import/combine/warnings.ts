import { group } from 'd3-array';
import { getOrCompute } from '../../domain/collections.ts';
import { forEachValue } from '../../domain/release/column.ts';
import type { ItemScores } from '../../domain/release/evidence.ts';
import type { Benchmark, Release } from '../../domain/release/release.ts';
import { counted, formatCount, listed } from '../../text/format.ts';
import { soundsLikeHarm } from '../directions.ts';
import { quoted } from '../input-error.ts';
import { loose } from '../names.ts';
import { modelAt } from '../observations.ts';
import type { ImportedBenchmark } from '../results.ts';
import { isSameScale, scaleText } from '../scale.ts';
import type { Choices } from './choices.ts';
import type { ColumnPlan } from './columns.ts';
import { titleOf } from './input-columns.ts';
import { juryFloorOf, subsetOf } from './merge.ts';

export interface ImportWarning {
  /** Set where a choice can change it. */
  kind?: 'scale' | 'direction' | 'safety' | 'separate' | 'jury-floor';
  text: string;
}

const MOST_NAMED = 5;
const MOST_MODELS_TOLD = 5;
/** Headings that may be a composite, which no mean or sum need explain. */
const NAMES_NO_TEST = /^((final|composite|combined)[ _-]?)?(score|index)$|^(final|composite|combined)$/i;

/** What the user should know about the columns that are used. */
export function columnWarnings(columns: readonly ColumnPlan[]): ImportWarning[] {
  const namesakes = group(columns, nameOf);
  const metrics = new Map<string, Set<string>>();
  for (const { input } of columns)
    if (input.metric) getOrCompute(metrics, input.label, () => new Set()).add(input.metric);
  const fullName = (column: ColumnPlan): string =>
    column.target || namesakes.get(nameOf(column))?.length === 1 ? nameOf(column) : titleOf(column.input);
  /** Columns with the same story share a sentence. */
  function tell(
    kind: ImportWarning['kind'],
    story: (column: ColumnPlan) => string | false | undefined,
  ): ImportWarning[] {
    const names = new Map<string, Set<string>>();
    for (const column of columns) {
      const text = story(column);
      if (text) getOrCompute(names, text, () => new Set()).add(fullName(column));
    }
    return [...names].map(([text, about]) => ({ kind, text: `${listed([...about], MOST_NAMED)}: ${text}` }));
  }

  return [
    ...tell('scale', scaleStory),
    ...tell(
      'direction',
      ({ directionBy, directionDoubt }) =>
        directionBy === 'name' && !directionDoubt && 'assumed from the name that lower is better.',
    ),
    ...tell(
      'safety',
      ({ input, isSafety, directionDoubt, lowerIsBetter }) =>
        input.isRated &&
        lowerIsBetter &&
        !isSafety &&
        !directionDoubt &&
        soundsLikeHarm(titleOf(input)) &&
        'sounds like a harm, but is averaged with the rest like any other score.',
    ),
    ...tell('separate', separationStory),
    ...tell(
      undefined,
      ({ input, target }) =>
        !target &&
        input.caseSet === undefined &&
        (metrics.get(input.label)?.size ?? 0) > 1 &&
        'one test scored in several ways. Each counts as a benchmark, so a lead can look surer than it is. Leave out all but one.',
    ),
    ...tell(
      undefined,
      ({ input }) =>
        columns.length > 2 &&
        NAMES_NO_TEST.test(input.label) &&
        'ranked as a test. If it sums up the others, leave it out.',
    ),
    ...tell(
      undefined,
      (column) => subsetOf(column) && 'given by subset. The score is the mean of the subsets in the file, as in HELM.',
    ),
    ...missingSubsetWarnings(columns),
  ];
}

function scaleStory({ by, scale, target }: ColumnPlan): string | undefined {
  if (by === 'file' && target?.scale && !isSameScale(scale, target.scale))
    return `converted from the file’s scale of ${scaleText(scale)} to the published ${scaleText(target.scale)}.`;
  if (by !== 'assumption') return undefined;
  if (scale === 'unbounded')
    return 'no scale is given and none is assumed, so the scores count toward win rate but not macro-average.';
  const assumed = `assumed a scale of ${scaleText(scale)}`;
  return target
    ? `${assumed}, and converted to the published ${scaleText(target.scale ?? 'unbounded')}.`
    : `${assumed}, as none is given.`;
}

function separationStory({ target, recognition, input }: ColumnPlan): string | undefined {
  if (target || !recognition?.difference) return undefined;
  const cause = {
    harness: `run with ${input.tool}, whose prompts and scoring differ`,
    metric: `scored by ${quoted(recognition.metric ?? '')}, not the published metric`,
    direction: 'better in the opposite direction',
    subset: `one subset, not all of ${recognition.benchmark.name}`,
    private: `taken as your own test, since the published ${recognition.benchmark.name} is private`,
  }[recognition.difference];
  return `${cause}, so not ranked against the published scores of that name.`;
}

function missingSubsetWarnings(columns: readonly ColumnPlan[]): ImportWarning[] {
  const coverage = new Map<Benchmark, Map<string, Set<string>>>();
  const targets = new Set(columns.flatMap((column) => (subsetOf(column) && column.target) || []));
  for (const column of columns) {
    if (!column.target || !targets.has(column.target)) continue;
    const models = getOrCompute(coverage, column.target, () => new Map());
    for (const { table, series } of column.input.parts)
      for (const model of series.models)
        getOrCompute(models, table.models[model] ?? '', () => new Set()).add(subsetOf(column) ?? '');
  }
  return [...coverage].flatMap(([{ name }, models]) => {
    const all = new Set([...models.values()].flatMap((subsets) => [...subsets].filter(Boolean)));
    const short = [...models].flatMap(([model, subsets]) =>
      subsets.has('') || subsets.size === all.size ? [] : model,
    );
    return short.length > 0 ? { text: `${name}: some subsets have no score for ${listed(short, MOST_NAMED)}.` } : [];
  });
}

/** Whole scores, and then single items, that hold the tool's stand-in for a judge's answer. */
export function juryWarnings(columns: readonly ColumnPlan[], { juryFloor }: Choices): ImportWarning[] {
  const floors = new Map<number, { benchmarks: Set<string>; models: Set<string> }>();
  const seen = new Set<ItemScores>();
  const unjudged = new Map<string, { count: number; items: number; benchmarks: Set<string> }>();
  for (const column of columns) {
    const floor = juryFloorOf(column);
    for (const { table, series } of column.input.parts) {
      if (floor === undefined && !series.evidence) continue;
      series.scores.forEach((score, entry) => {
        const model = modelAt(table, series, entry);
        const itemScores = series.evidence?.[entry]?.itemScores;
        if (itemScores?.unjudged?.length) {
          // A tool's summaries repeat a run.
          if (seen.has(itemScores)) return;
          seen.add(itemScores);
          const tally = getOrCompute(unjudged, model, () => ({ count: 0, items: 0, benchmarks: new Set<string>() }));
          tally.count += itemScores.unjudged.length;
          tally.items += itemScores.scores.length;
          tally.benchmarks.add(nameOf(column));
        } else if (score === floor) {
          const about = getOrCompute(floors, floor, () => ({
            benchmarks: new Set<string>(),
            models: new Set<string>(),
          }));
          about.benchmarks.add(nameOf(column));
          about.models.add(model);
        }
      });
    }
  }

  const isDropped = juryFloor === 'missing';
  const whole = [...floors].map(
    ([floor, { benchmarks, models }]) =>
      `${listed([...benchmarks], MOST_NAMED)}: jury scores of exactly ${floor} for ${listed([...models], MOST_NAMED)}, which is ` +
      `what HELM records when no judge answered. They are ${isDropped ? 'treated as missing' : 'ranked as real scores'}.`,
  );
  const counts = [...unjudged].map(
    ([model, { count, items, benchmarks }]) =>
      `${formatCount(count)} of ${counted(items, 'item')} for ${model} (${listed([...benchmarks], 3)})`,
  );
  const fate = isDropped ? 'are left out, and the scores recomputed' : 'count with the lowest score';
  const single = counts.length > 0 ? [`No judge answered ${listed(counts, MOST_NAMED)}. They ${fate}.`] : [];
  return [...whole, ...single].map((text) => ({ kind: 'jury-floor', text }));
}

/** Names each model that was run on fewer items than the published scores, or than another model. */
export function itemCountWarnings(
  benchmarks: readonly ImportedBenchmark[],
  models: readonly string[],
  release: Release,
): ImportWarning[] {
  const published = new Map(release.benchmarks.map(({ id, items }) => [id, items]));
  const shortfalls = {
    'the published scores': new Map<string, string[]>(),
    'other models': new Map<string, string[]>(),
  };
  for (const { name, sameAs = '', items, evidence, scores } of benchmarks) {
    const official = published.get(sameAs);
    const full = official ?? Object.values(evidence ?? []).reduce((most, one) => Math.max(most, one?.items ?? 0), 0);
    if ((items ?? (evidence ? 0 : full)) >= full) continue;
    forEachValue(scores, (_, row) => {
      const count = evidence?.[row]?.items ?? items ?? full;
      if (count >= full) return;
      getOrCompute(
        shortfalls[official ? 'the published scores' : 'other models'],
        models[row] as string,
        () => [],
      ).push(`${name} (${formatCount(count)} of ${counted(full, 'item')})`);
    });
  }
  return Object.entries(shortfalls).flatMap(([than, byModel]) => {
    const rest = [...byModel.keys()].slice(MOST_MODELS_TOLD);
    const story = `run on fewer items than ${than}, and so less certain`;
    return [
      ...[...byModel]
        .slice(0, MOST_MODELS_TOLD)
        .map(([model, where]) => ({ text: `${model}: ${story} on ${listed(where)}.` })),
      ...(rest.length > 0 ? [{ text: `${listed(rest, MOST_NAMED)}: also ${story}.` }] : []),
    ];
  });
}

/** Names that differ only in punctuation are kept apart, since "v1.1" is not "v11", but are often a slip. */
export function lookAlikeWarnings(items: readonly { name: string }[], kind: 'models' | 'benchmarks'): ImportWarning[] {
  const seen = new Map<string, string>();
  const pairs: string[] = [];
  for (const { name } of items) {
    const other = seen.get(loose(name));
    if (other !== undefined && other !== name) pairs.push(`${quoted(other)} / ${quoted(name)}`);
    seen.set(loose(name), name);
  }
  return pairs.length > 0 ? [{ text: `${listed(pairs)}: nearly the same name, but taken as different ${kind}.` }] : [];
}

function nameOf({ input, target }: ColumnPlan): string {
  return target?.name ?? input.label;
}
