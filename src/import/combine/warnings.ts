import { group, groups, max, sum } from 'd3-array';
import { rowsIn } from '../../domain/release/column.ts';
import { givenEvidence } from '../../domain/release/evidence.ts';
import type { Release } from '../../domain/release/release.ts';
import { counted, formatCount, listed, sentences } from '../../text/format.ts';
import type { Choices } from '../decisions.ts';
import { soundsLikeHarm } from '../directions.ts';
import { quoted } from '../input-error.ts';
import { firstFew, grouped, type Issue, optionsFor } from '../issues.ts';
import { loose } from '../names.ts';
import { modelAt } from '../observations.ts';
import { isSameScale, scaleText } from '../scale.ts';
import type { BenchmarkPlan } from './benchmarks.ts';
import type { ColumnPlan } from './columns.ts';
import { titleOf } from './input-columns.ts';
import { juryFloorOf, subsetOf } from './merge.ts';

const MOST_NAMED = 5;
/** Headings that may be a composite, which no mean or sum need explain. */
const NAMES_NO_TEST = /^((final|composite|combined)[ _-]?)?(score|index)$|^(final|composite|combined)$/i;

/** What the user should know about the columns that are used. */
export function columnWarnings(columns: readonly ColumnPlan[]): Issue[] {
  const namesakes = group(columns, nameOf);
  const warnings = columns.flatMap((column) => {
    const { input, target, directionBy, directionDoubt, lowerIsBetter, isSafety } = column;
    const alike = target ? [] : (namesakes.get(input.label) ?? []);
    const about = alike.length > 1 ? titleOf(input) : nameOf(column);
    const isAveragedHarm = input.isRated && lowerIsBetter && !isSafety && soundsLikeHarm(titleOf(input));
    const hasOtherMetric = input.metric && alike.some(({ input: { metric } }) => metric && metric !== input.metric);
    const notes: [applies: unknown, text: string, kind?: Issue['kind']][] = [
      [directionBy === 'name' && !directionDoubt, 'assumed from the name that lower is better.', 'direction'],
      [isAveragedHarm && !directionDoubt, 'sounds like a harm, but is averaged with the other scores.', 'safety'],
      [
        hasOtherMetric && input.caseSet === undefined,
        'one test scored in several ways. Each counts as a benchmark, so a lead can look surer than it is. Leave out all but one.',
      ],
      [
        columns.length > 2 && NAMES_NO_TEST.test(input.label),
        'ranked as a test. If it sums up the others, leave it out.',
      ],
      [subsetOf(column), 'given by subset. The score is the mean of the subsets in the file, as in HELM.'],
    ];
    const found = [
      scaleWarning(column),
      matchWarning(column),
      ...notes.map(([applies, text, kind]) => (applies ? { text, kind } : undefined)),
    ];
    return found.flatMap((one) => (one ? { ...one, about } : []));
  });
  return grouped(warnings);
}

function scaleWarning({ by, scale, target }: ColumnPlan): Issue | undefined {
  const [own, published] = [scale, target?.scale ?? scale].map(scaleText);
  if (by === 'file' && target?.scale && !isSameScale(scale, target.scale))
    return { kind: 'scale', text: `converted from the file’s scale of ${own} to the published ${published}.` };
  if (by !== 'assumption') return undefined;
  if (target) return { kind: 'scale', text: `assumed a scale of ${own}, and converted to the published ${published}.` };
  if (scale !== 'unbounded') return { kind: 'assumption', text: `assumed a scale of ${own}, as none is given.` };
  const text = 'no scale is given and none is assumed, so it counts toward win rates but cannot be averaged.';
  return { kind: 'scale', text };
}

function matchWarning({ target, recognition, input }: ColumnPlan): Issue | undefined {
  if (target || !recognition?.difference) return undefined;
  const cause = {
    harness: `run with ${input.tool}, whose prompts and scoring differ`,
    metric: `scored by ${quoted(recognition.metric ?? '')}, not the published metric`,
    direction: 'better in the opposite direction',
    subset: `one subset, not all of ${recognition.benchmark.name}`,
    private: `taken as your own test, since the published ${recognition.benchmark.name} is private`,
  }[recognition.difference];
  return { kind: 'match', text: `${cause}, so not ranked against the published scores of that name.` };
}

export function missingSubsetWarnings({ benchmark, columns }: BenchmarkPlan): Issue[] {
  if (!columns.some(subsetOf)) return [];
  const scored = columns.flatMap((column) =>
    column.input.parts.flatMap(({ table, series }) =>
      series.models.map((model) => ({ model: table.models[model] ?? '', subset: subsetOf(column) })),
    ),
  );
  const countOf = (some: typeof scored): number => new Set(some.flatMap(({ subset }) => subset ?? [])).size;
  const all = countOf(scored);
  const short = groups(scored, ({ model }) => model).flatMap(([model, own]) =>
    own.every(({ subset }) => subset) && countOf(own) < all ? model : [],
  );
  return short.length > 0
    ? [{ text: `${benchmark.name}: some subsets have no score for ${listed(short, MOST_NAMED)}.` }]
    : [];
}

/** Whole scores, and then single cases, that hold the tool's stand-in for a judge's answer. */
export function juryWarnings(columns: readonly ColumnPlan[], { juryFloor = 'keep' }: Choices): Issue[] {
  const suspects = columns.flatMap((column) => {
    const floor = juryFloorOf(column);
    return column.input.parts.flatMap(({ table, series }) =>
      (floor === undefined && !series.evidence ? [] : series.scores).flatMap((score, entry) => {
        const items = series.evidence?.[entry]?.itemScores;
        const run = items?.unjudged?.length ? items : undefined;
        return run || score === floor ? { name: nameOf(column), model: modelAt(table, series, entry), score, run } : [];
      }),
    );
  });
  if (suspects.length === 0) return [];
  const named = (some: typeof suspects, field: 'name' | 'model'): string =>
    listed([...new Set(some.map((one) => one[field]))], MOST_NAMED);
  const [wholeScores, partial] = [suspects.filter(({ run }) => !run), suspects.filter(({ run }) => run)];
  const whole = groups(wholeScores, ({ score }) => score).map(
    ([floor, some]) =>
      `${named(some, 'name')}: jury scores of exactly ${floor} for ${named(some, 'model')}, which is what HELM records ` +
      `when no judge answered. They are ${juryFloor === 'keep' ? 'ranked as real scores' : 'treated as missing'}.`,
  );
  const counts = groups(partial, ({ model }) => model).map(([model, some]) => {
    // A tool's summaries repeat a run.
    const runs = new Set(some.map(({ run }) => run));
    const [count, all] = [sum(runs, (run) => run?.unjudged?.length), sum(runs, (run) => run?.scores.length)];
    return `${formatCount(count)} of ${counted(all, 'item')} for ${model} (${named(some, 'name')})`;
  });
  const fate = juryFloor === 'keep' ? 'count with the lowest score' : 'are left out, and the scores recomputed';
  const text = sentences(
    ...whole,
    counts.length > 0 && `No judge answered ${listed(counts, MOST_NAMED)}. They ${fate}.`,
  );
  const labels = { keep: 'Keep them', missing: 'Treat as missing' };
  const options = optionsFor('jury-floor', labels, (rule) => ({ choices: { juryFloor: rule } }), juryFloor);
  return [{ kind: 'jury-floor', text, label: 'Scores that no judge gave', options }];
}

/** Names each model that was run on fewer items than the published scores, or than another model. */
export function itemCountWarnings(
  plans: readonly BenchmarkPlan[],
  models: readonly string[],
  release: Release,
): Issue[] {
  const published = new Map(release.benchmarks.map(({ id, items }) => [id, items]));
  const shortfalls = plans.flatMap(({ benchmark: { name, sameAs, items, evidence, scores }, blanks }) => {
    const official = published.get(sameAs ?? '');
    const full = official ?? max(givenEvidence(evidence), (one) => one.evidence.items);
    // Blank cases have a warning of their own.
    if (!full || (blanks && !sameAs)) return [];
    const than = official ? 'the published scores' : 'other models';
    return Array.from(rowsIn(scores)).flatMap((row) => {
      const count = evidence?.[row]?.items ?? items ?? full;
      const text = `${models[row]}: run on fewer items than ${than}, and so less certain on`;
      return count < full ? { text, where: `${name} (${formatCount(count)} of ${counted(full, 'item')})` } : [];
    });
  });
  const byModel = groups(shortfalls, ({ text }) => text);
  return firstFew(byModel.map(([text, own]) => ({ text: `${text} ${listed(own.map(({ where }) => where))}.` })));
}

/** Names that differ only in punctuation are kept apart, since "v1.1" is not "v11", but are often a slip. */
export function lookAlikeWarnings(items: readonly { name: string }[], kind: 'models' | 'benchmarks'): Issue[] {
  const alike = groups(new Set(items.map(({ name }) => name)), loose).filter(([, names]) => names.length > 1);
  const text = `nearly the same name, but taken as different ${kind}.`;
  return grouped(alike.map(([, names]) => ({ about: names.map(quoted).join(' / '), text })));
}

function nameOf({ input, target }: ColumnPlan): string {
  return target?.name ?? input.label;
}
