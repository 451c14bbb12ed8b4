import writeWhole from 'write-file-atomic';
import type { Release } from '../domain/release/release.ts';
import { findDestination, loadVocabulary } from '../explorer/destinations.ts';
import { inputColumnsOf } from '../import/combine/input-columns.ts';
import { type Plan, planImport } from '../import/combine/plan.ts';
import { ALREADY_PUBLISHED } from '../import/combine/reimport.ts';
import type { Decisions } from '../import/decisions.ts';
import { chooseFiles, suggestedName } from '../import/files/choose.ts';
import { recordOf } from '../import/files/json.ts';
import { namedImport } from '../import/import-id.ts';
import { InputError, inputError } from '../import/input-error.ts';
import { grouped } from '../import/issues.ts';
import { MAPPING_FORMAT, mappingText, wholeMapping } from '../import/mapping-file.ts';
import { tidy } from '../import/names.ts';
import { type Reading, readFiles } from '../import/read.ts';
import type { Import } from '../import/results.ts';
import { likeWithLike, measureChoices } from '../import/tools/like-with-like.ts';
import { readSavedFiles, type SavedFile } from '../saved/saved-file.ts';
import { counted, listed } from '../text/format.ts';
import type { Flags } from './arguments.ts';
import { FILE_FLAGS } from './file-flags.ts';
import { checkObeyed, flagChoices, keptRuns } from './flag-choices.ts';
import { checkMapped, flagMapping } from './flag-mapping.ts';
import { listInputs } from './input-files.ts';
import { fail, type Notify } from './messages.ts';
import { questionText, warningText } from './questions.ts';

interface Inputs extends Reading, SavedFile {
  paths: readonly string[];
  decisions: Decisions;
  /** What to call the results, unless `--name` says. */
  name: string;
}

/** Stops the command at a file that cannot be read, or that raises a question. */
export async function readInputs(paths: readonly string[], flags: Flags): Promise<Inputs> {
  const decisions = await flagMapping(flags);
  const offered = await listInputs(paths);
  const { chosen, skipped: unopened } = chooseFiles(offered);
  const reading = await readFiles(chosen, { mapping: decisions.mapping, vocabulary: await loadVocabulary() });
  const { faults, questions, previews } = reading;
  const isMapping = ({ data }: Reading['ownFiles'][number]): boolean => recordOf(data).format === MAPPING_FORMAT;
  const stray = reading.ownFiles.find((file) => isMapping(file) && paths.includes(file.path));
  if (stray) throw inputError({ file: stray.path }, 'it is a mapping. Give it with --mapping.');
  checkMapped(flags, decisions, reading);

  const obstacles = [...faults, ...questions].map((issue) => questionText(issue, previews));
  if (obstacles.length > 0 && previews.length > 0) obstacles.push(...(await saveMapping(flags, decisions, reading)));
  fail(obstacles);
  const saved = readSavedFiles(reading.ownFiles.filter((file) => !isMapping(file)));
  return {
    ...reading,
    ...saved,
    skipped: [...reading.skipped, ...unopened],
    paths,
    decisions,
    name: suggestedName(offered),
  };
}

/** It is written while questions are open too, as a draft to correct. Gives what to tell the user. */
async function saveMapping(
  { 'save-mapping': file }: Flags,
  decisions: Decisions,
  { previews }: Reading,
): Promise<string[]> {
  if (file === undefined) return [];
  await writeWhole(file, mappingText(wholeMapping(decisions, previews))).catch(() => {
    throw inputError({ file }, 'the mapping could not be written there.');
  });
  return [`Wrote the mapping to ${file}. To use it, give it with --mapping.`];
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
  if (flags.margin && !tables.some(({ margin }) => margin))
    throw new InputError('--margin applies to a bare ±, and these files have none.');

  const { plan, release, decisions } = await planWithFlags(inputs, flags, joined);
  const omissions = grouped([...plan.skipped, ...inputs.skipped]).map((one) =>
    warningText({ ...one, text: `Skipped ${one.text}.` }),
  );
  if (inputs.sheets.some(({ isRead }) => !isRead) && !flags.sheet)
    omissions.push('To choose the sheets or tables, use --sheet NAME.');
  const written = await saveMapping(flags, decisions, inputs);
  if (plan.questions.length > 0) fail([...plan.questions.map((question) => questionText(question)), ...written]);
  if (plan.scoreCount === 0) {
    if (!plan.skipped.some(({ text }) => text === ALREADY_PUBLISHED))
      throw new InputError([`${listed(inputs.paths)}: found no scores to rank.`, ...omissions].join('\n'));
    omissions.forEach(notify);
    return saved;
  }

  const { models, benchmarks } = plan.results;
  const recognized = benchmarks.filter(({ sameAs }) => sameAs).length;
  const recognition = recognized > 0 ? `, ${recognized} of them recognized from ${release.suite.name}` : '';
  const metrics = plan.measures.flatMap(({ options = [] }) => options);
  const notices = [
    `Read ${counted(models.length, 'model')} and ${counted(benchmarks.length, 'benchmark')}${recognition}.`,
    ...(flags.duplicates && flags.duplicates !== 'both' && plan.clashes.length === 0
      ? ['No scores clash, so --duplicates changes nothing.']
      : []),
    ...omissions,
    ...plan.warnings.map(warningText),
    ...(metrics.length > 0
      ? [warningText({ text: 'The runs report more than one figure to rank by.', options: metrics })]
      : []),
    ...written,
  ];
  for (const notice of new Set(notices)) notify(notice);
  return [...saved, namedImport(plan.results, name || inputs.name)];
}

async function planWithFlags(
  { tables: read, decisions: { mapping, choices: earlier } }: Inputs,
  flags: Flags,
  joined: Release | undefined,
): Promise<{ plan: Plan; release: Release; decisions: Decisions }> {
  const measures = new Map([...(earlier.measures ?? []), ...measureChoices(read, flags.metric ?? [])]);
  const { tables } = likeWithLike(read, measures, (flags.duplicates ?? earlier.duplicates) === 'both');
  const release = joined ?? (await findDestination(tables)).release;
  const destination = { release, joins: joined !== undefined };
  const given = flagChoices(flags, inputColumnsOf(tables), release, earlier);
  let choices = { ...given, measures };
  let plan = planImport(read, destination, choices);
  checkObeyed(choices, plan);
  if (flags.keep) {
    choices = { ...choices, keep: keptRuns(flags.keep, plan.clashes) };
    plan = planImport(read, destination, choices);
  }
  return { plan, release, decisions: { mapping, choices } };
}
