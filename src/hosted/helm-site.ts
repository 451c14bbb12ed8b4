import * as v from 'valibot';
import { checked } from '../import/files/json.ts';
import { inputError, quoted } from '../import/input-error.ts';
import { nameMaker } from '../import/names.ts';
import { type HelmTable, helmTables, isOfQuality, metricOf, modelsIn, numbersIn } from '../import/tools/helm-table.ts';
import {
  describedModel,
  type HelmSchema,
  labelOf,
  type Member,
  membersOf,
  plainDescription,
  type RunGroup,
  readHelmSchema,
  siteDay,
} from './helm-schema.ts';
import {
  HOSTED_FORMAT,
  HOSTED_VERSION,
  type HostedBenchmark,
  type HostedFile,
  type HostedModel,
  readHostedFile,
} from './hosted-file.ts';

/** One release of a hosted leaderboard, and the means to read its files. */
export interface Site {
  address: string;
  edition: string;
  fetchedOn: string;
  /** The group that the address names, if any. */
  group?: string;
  json(path: string): Promise<unknown>;
}

/** Reads four summaries, and no run. `leftOut` names the columns that the site shows and that cannot be ranked. */
export async function readHelmSite(site: Site): Promise<{ file: HostedFile; leftOut: string[] }> {
  const { date } = checked(
    v.object({ date: siteDay }),
    await site.json('summary.json'),
    'summary.json',
    'a HELM summary',
  );
  const schema = readHelmSchema(await site.json('schema.json'), 'schema.json');
  const top = chosenGroup(
    schema,
    checked(helmTables, await site.json('groups.json'), 'groups.json', 'HELM’s index'),
    site.group,
  );
  const path = `groups/${encodeURIComponent(top.name)}.json`;
  const tables = checked(helmTables, await site.json(path), path, 'HELM’s tables');
  const main = tables.find((table) => isOfQuality(table) && table.rows.length > 0);
  if (!main) throw inputError({ file: path }, 'it has no table of scores.');

  const summaries = { main, tables, schema, members: membersOf(schema, top), file: path };
  const columns = scoreColumns(summaries);
  const ranked = columns.filter(({ lower_is_better }) => typeof lower_is_better === 'boolean');
  const benchmarks = ranked.map((column) => benchmarkOf(column, summaries));
  const leftOut = columns.filter((column) => !ranked.includes(column)).map(({ value }) => value);
  if (benchmarks.length === 0) throw inputError({ file: path }, 'it has no scores that can be ranked.');
  const { address, edition, fetchedOn } = site;
  const title = (top.display_name || top.name).replace(/ scenarios$/i, '');
  const contents = { address, fetchedOn, title, edition, date, models: modelsOf(main, schema, path), benchmarks };
  return { file: readHostedFile({ format: HOSTED_FORMAT, version: HOSTED_VERSION, ...contents }, path), leftOut };
}

/** The group that the site opens on. An address copied from one of its tabs still means the whole of it. */
function chosenGroup(schema: HelmSchema, index: HelmTable[], wanted: string | undefined): RunGroup {
  const named = (name: string | null): RunGroup | undefined => schema.run_groups.find((group) => group.name === name);
  const link = index[0]?.rows[0]?.[0]?.href ?? '';
  const first = named(new URLSearchParams(link.split('?')[1]).get('group')) ?? schema.run_groups[0];
  if (!first) throw inputError({ file: 'schema.json' }, 'it has no groups of benchmarks.');
  if (!wanted || membersOf(schema, first).some(({ group }) => group.name === wanted)) return first;
  const other = named(wanted);
  if (!other) throw inputError({ file: 'schema.json' }, `it has no group ${quoted(wanted)}, which the address names.`);
  return other;
}

function modelsOf(main: HelmTable, schema: HelmSchema, file: string): HostedModel[] {
  const aggregate = (name: string): (number | null)[] =>
    numbersIn(
      main,
      main.header.findIndex(({ value, metadata }) => value === name && !metadata.run_group),
      file,
    );
  const [winRates, meanScores] = [aggregate('Mean win rate'), aggregate('Mean score')];
  const names = modelsIn(main, file);
  const unique = nameMaker([]);
  return names.map((name, row) => {
    const runs = main.rows[row]?.flatMap(({ run_spec_names }) => run_spec_names ?? []) ?? [];
    // HELM gives two deployments of one model the same name.
    const deployment =
      names.indexOf(name) !== names.lastIndexOf(name) && /model_deployment=([^,]+)/.exec(runs[0] ?? '')?.[1];
    return {
      ...describedModel(schema, name, runs),
      name: unique(deployment ? `${name} [${deployment}]` : name),
      winRate: winRates[row] ?? undefined,
      meanScore: meanScores[row] ?? undefined,
    };
  });
}

/** What a column is read against. */
interface Summaries {
  main: HelmTable;
  tables: HelmTable[];
  schema: HelmSchema;
  members: Member[];
  file: string;
}
type ScoreColumn = HelmTable['header'][number] & { at: number };

/** The columns that hold any score. A lone benchmark's table has every metric as a column, the main one first. */
function scoreColumns({ main, members, file }: Summaries): ScoreColumn[] {
  return main.header
    .map((heading, at) => ({ ...heading, at }))
    .filter(({ metadata }) => metadata.run_group)
    .slice(0, members.length === 1 ? 1 : undefined)
    .filter(({ at }) => numbersIn(main, at, file).some((score) => score !== null));
}

function benchmarkOf({ value, lower_is_better, metadata, at }: ScoreColumn, summaries: Summaries): HostedBenchmark {
  const { main, schema, members, file } = summaries;
  const label = metadata.run_group;
  const isAlone = members.length === 1;
  // Headings hold labels, not ids. Benchmarks that share a label come in the schema's order.
  const occurrence = main.header.slice(0, at).filter((other) => other.value === value).length;
  const member = members.filter(({ group }) => labelOf(group) === label && group.subgroups.length === 0)[occurrence];
  const { category } = member ?? (members[0] as Member);

  const metric = metricOf(metadata, value);
  const namesakes = schema.metrics.filter((one) => labelOf(one) === metric);
  const hasOtherMetrics =
    !isAlone && main.header.some((other) => other.metadata.run_group === label && other.value !== value);
  const measured = (name: string): (number | null)[] | undefined => {
    const field = schema.metrics.find((one) => one.name === name);
    return field && measurements(summaries, [label, labelOf(field)], occurrence);
  };
  const subsets = main.rows.map((cells) => subsetsAmong(cells[at]?.run_spec_names ?? []));
  return {
    name: hasOtherMetrics ? `${label} (${metric})` : label,
    helmId: member?.group.name,
    category: category.display_name || category.name,
    ...plainDescription(member?.group.description ?? ''),
    metric,
    metricId: (namesakes.find(({ name }) => name === member?.group.environment?.main_name) ?? namesakes[0])?.name,
    lowerIsBetter: lower_is_better === true,
    scores: numbersIn(main, at, file),
    // The cell is the mean over a benchmark's runs.
    items: measured('num_instances')?.map((mean, row) => Math.round((mean ?? 0) * (subsets[row] ?? 1)) || null),
    promptTokens: measured('num_prompt_tokens'),
    outputTokens: measured('num_output_tokens'),
  };
}

const RUN_SETTING = /^(num_output_tokens|max_eval_instances|max_train_instances|temperature|stop)=/;

/** Runs that differ only in a setting are of the same items. */
function subsetsAmong(runs: readonly string[]): number {
  return new Set(runs.map((run) => String(run.split(/[:,]/).filter((part) => !RUN_SETTING.test(part))))).size || 1;
}

/** A column of any table that lists the same models. HELM writes 0 for what it did not record. */
function measurements(
  { main, tables, file }: Summaries,
  [group, metric]: [string, string],
  occurrence: number,
): (number | null)[] | undefined {
  for (const table of tables) {
    const at = table.header.flatMap(({ metadata }, index) =>
      metadata.run_group === group && metadata.metric === metric ? [index] : [],
    )[occurrence];
    if (at === undefined) continue;
    const values = numbersIn(table, at, file);
    const names = table.rows.map(([first]) => first?.value);
    const aligned = main.rows.map(
      ([first], row) => values[names[row] === first?.value ? row : names.indexOf(first?.value)] ?? 0,
    );
    return aligned.some((value) => value > 0) ? aligned.map((value) => (value > 0 ? value : null)) : undefined;
  }
  return undefined;
}
