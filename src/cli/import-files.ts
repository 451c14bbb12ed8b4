import { loadAllReleases } from '../catalog/catalog.ts';
import type { Release } from '../domain/release/release.ts';
import type { Question } from '../import/combine/choices.ts';
import { likeliestDestination } from '../import/combine/destination.ts';
import type { Guess } from '../import/combine/guesses.ts';
import { inputColumnsOf, titleOf } from '../import/combine/input-columns.ts';
import { byReason, type Plan, planImport } from '../import/combine/plan.ts';
import { ALREADY_PUBLISHED } from '../import/combine/reimport.ts';
import { chooseFiles, suggestedName } from '../import/files/choose.ts';
import { InputError } from '../import/input-error.ts';
import { tidy } from '../import/names.ts';
import { DECIMAL_MARKS, LAYOUTS, MARGINS, type ResultTable } from '../import/observations.ts';
import { vocabularyOf } from '../import/read/table/layout.ts';
import { type FileContents, readFiles } from '../import/read.ts';
import { type Import, namedImport } from '../import/results.ts';
import { scaleText } from '../import/scale.ts';
import { type Alternative, likeWithLike, measureChoices } from '../import/tools/like-with-like.ts';
import { counted, listed } from '../text/format.ts';
import { choice, type Flags } from './arguments.ts';
import { FILE_FLAGS } from './file-flags.ts';
import { checkObeyed, flagChoices, keptRuns, runsText } from './flag-choices.ts';
import { listInputs } from './input-files.ts';
import { fail, type Notify } from './messages.ts';

const REMEDIES = {
  layout: 'Say which with --layout rows or --layout columns.',
  decimal: 'Give the decimal mark with --decimal comma or --decimal point.',
  margin: 'Say with --margin se, ci (95% interval), sd or ignore.',
  scale: 'Change it with --scale COLUMN=MIN..MAX.',
  direction: 'Change it with --higher-is-better COLUMN.',
  separate: 'To rank them together, use --match COLUMN=BENCHMARK.',
  skipped: 'To rank a skipped column, use --match COLUMN=own.',
  'jury-floor': 'Choose with --jury-floor keep or missing.',
};

const MOST_TOLD = 12;

export interface Inputs extends FileContents {
  paths: readonly string[];
  /** What to call the results, unless `--name` says. */
  name: string;
}

/** Stops the command at a file that cannot be read. */
export async function readInputs(paths: readonly string[], flags: Flags): Promise<Inputs> {
  const choices = {
    layout: choice('layout', flags.layout, LAYOUTS),
    decimal: choice('decimal', flags.decimal, DECIMAL_MARKS),
    margin: choice('margin', flags.margin, MARGINS),
    ignoresConditions: flags.duplicates !== undefined && flags.duplicates !== 'newest',
  };
  const offered = await listInputs(paths);
  const { chosen, skipped: unopened } = chooseFiles(offered);
  const files = chosen.map((file) => ({ ...file, choices }));
  const contents = await readFiles(files, vocabularyOf(await loadAllReleases()));
  const { faults, questions, skipped } = contents;
  fail([...faults.map(({ text }) => text), ...questions.map(({ kind, text }) => `${text} ${REMEDIES[kind]}`)]);
  return { ...contents, skipped: [...skipped, ...unopened], paths, name: suggestedName(offered) };
}

/** Saved imports as they are, then all other files as one import. `joined` is the release that the link names. */
export async function importFiles(
  inputs: Inputs,
  flags: Flags,
  joined: Release | undefined,
  notify: Notify,
): Promise<Import[]> {
  const { tables, saved, fetched } = inputs;
  const name = tidy(flags.name ?? '');
  if (tables.length === 0 && saved.length + fetched.length > 0) {
    const idle = Object.keys(flags).find((flag) => flag !== 'name' && Object.hasOwn(FILE_FLAGS, flag));
    if (idle) throw new InputError(`--${idle} cannot change a saved import. Give the files that it was made from.`);
    return saved.map((one) => ({ ...one, name: name || one.name }));
  }
  if (flags.layout && !tables.some(({ layout }) => layout))
    throw new InputError('--layout applies to a table, and these files are a tool’s results.');
  const margin = tables.find((table) => table.margin)?.margin;
  if (flags.margin && !margin) throw new InputError('--margin applies to a bare ±, and these files have none.');

  const { plan, release } = await planWithFlags(tables, flags, joined);
  const omissions = byReason([...plan.skipped, ...inputs.skipped]).map(
    ({ what, why }) => `Skipped ${listed(what)}: ${why}.`,
  );
  if (plan.columns.some(({ input, omission, role }) => omission && input.count > 0 && (role || plan.scoreCount === 0)))
    omissions.push(REMEDIES.skipped);
  fail(plan.questions.map((question) => `${question.text} ${remedyFor(question, plan, flags)}`));
  if (plan.scoreCount === 0) {
    if (!plan.skipped.some(({ why }) => why === ALREADY_PUBLISHED))
      throw new InputError([`${listed(inputs.paths)}: found no scores to rank.`, ...omissions].join('\n'));
    omissions.forEach(notify);
    return saved;
  }

  const { models, benchmarks } = plan.results;
  const recognized = benchmarks.filter(({ sameAs }) => sameAs).length;
  const recognition = recognized > 0 ? `, ${recognized} of them recognized from ${release.suite.name}` : '';
  const notices = [
    `Read ${counted(models.length, 'model')} and ${counted(benchmarks.length, 'benchmark')}${recognition}.`,
    ...capped(plan.guesses.map(guessLine), 'guess', 'guesses'),
    ...capped(keptLines(plan), 'clash', 'clashes'),
    ...(flags.duplicates && plan.clashes.length === 0 ? ['No scores clash, so --duplicates changes nothing.'] : []),
    ...omissions,
    ...plan.warnings.map(({ kind, text }) => (kind ? `${text} ${REMEDIES[kind]}` : text)),
    ...(margin && !flags.margin ? [`${margin} It is ignored. ${REMEDIES.margin}`] : []),
    ...alternativeLines(plan.alternatives),
  ];
  for (const notice of new Set(notices)) notify(notice);
  return [...saved, namedImport(plan.results, name || inputs.name)];
}

async function planWithFlags(
  read: readonly ResultTable[],
  flags: Flags,
  joined: Release | undefined,
): Promise<{ plan: Plan; release: Release }> {
  const measures = measureChoices(read, flags.metric ?? []);
  const { tables } = likeWithLike(read, measures);
  const release = joined ?? likeliestDestination(tables, await loadAllReleases()).release;
  const destination = { release, joins: joined !== undefined };
  const choices = { ...flagChoices(flags, inputColumnsOf(tables), release), measures };
  const plan = planImport(read, destination, choices);
  checkObeyed(choices, plan);
  if (!flags.keep) return { plan, release };
  return { plan: planImport(read, destination, { ...choices, keep: keptRuns(flags.keep, plan.clashes) }), release };
}

function remedyFor({ kind }: Question, { clashes }: Plan, flags: Flags): string {
  if (kind === 'scale')
    return 'Correct the file, or give the scale with --scale COLUMN=MIN..MAX, or use --match COLUMN=own.';
  const runs = clashes.find(({ isSettled }) => !isSettled)?.runs ?? [];
  const triedNewest = flags.duplicates === 'newest';
  const newest = !triedNewest && runs.every(({ date }) => date) ? ' For the latest run, use --duplicates newest.' : '';
  return (
    `The runs are ${runsText(runs)}${triedNewest ? ', and the files do not say which is newest' : ''}. ` +
    `Name one with --keep RUN, or choose with --duplicates first, last or mean.${newest}`
  );
}

function guessLine({ text, answers, effect, column, otherwise: { use, scale, lowerIsBetter } }: Guess): string {
  const title = titleOf(column.input);
  const flag =
    use === 'skip'
      ? `--skip ${shellWord(title)}`
      : use
        ? `--match ${shellWord(`${title}=${use === 'own' ? use : use.sameAs}`)}`
        : scale
          ? `--scale ${shellWord(`${title}=${scaleText(scale).replace(' to ', '..')}`)}`
          : `--${lowerIsBetter ? 'lower' : 'higher'}-is-better ${shellWord(title)}`;
  return `Check: ${text} Assumed: ${answers[0].toLowerCase()}. With ${flag}, ${effect}.`;
}

/** "First" and "last" go by the order of the files, which need not be that of the runs. */
function keptLines({ clashes }: Plan): string[] {
  return clashes.flatMap(({ runs, kept }) => {
    const side = (isKept: boolean): string =>
      runsText(
        runs.filter(({ name }) => (name === kept) === isKept),
        runs,
      );
    return kept && runs.some(({ name }) => name !== kept) ? `Kept ${side(true)} over ${side(false)}.` : [];
  });
}

function alternativeLines(alternatives: readonly Alternative[]): string[] {
  const values = new Set(
    alternatives.flatMap(({ options, chosen }) =>
      options.flatMap(({ value }) => (value && value !== chosen ? value : [])),
    ),
  );
  const offer = listed([...values].map(shellWord), 6, 'or');
  return values.size > 0 ? [`To rank by another figure, use --metric [TASK=]METRIC with ${offer}.`] : [];
}

function capped(lines: readonly string[], singular: string, plural: string): string[] {
  const rest = lines.length - MOST_TOLD;
  return [
    ...lines.slice(0, MOST_TOLD),
    ...(rest > 0 ? [`And ${counted(rest, `more ${singular}`, `more ${plural}`)}.`] : []),
  ];
}

/** So that a suggested flag can be pasted, whatever the file calls its columns. */
function shellWord(text: string): string {
  return /^[\p{L}\p{N}_.=/-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
