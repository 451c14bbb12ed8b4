import * as v from 'valibot';
import { checked } from '../import/files/json.ts';
import { inputError, quoted } from '../import/input-error.ts';
import { nameMaker } from '../import/names.ts';
import * as helm from '../import/tools/helm-table.ts';
import {
  describedModel,
  type HelmSchema,
  helmSchema,
  labelOf,
  membersOf,
  plainDescription,
  type RunGroup,
  siteDay,
} from './helm-schema.ts';
import {
  HOSTED_STAMP,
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
  const read = async <Schema extends v.GenericSchema>(path: string, schema: Schema, kind: string) =>
    checked(schema, await site.json(path), path, kind);
  const { date } = await read('summary.json', v.object({ date: siteDay }), 'a HELM summary');
  const schema = await read('schema.json', helmSchema, 'a HELM schema');
  const top = chosenGroup(schema, await read('groups.json', helm.helmTables, 'HELM’s index'), site.group);
  const file = `groups/${encodeURIComponent(top.name)}.json`;
  const tables = await read(file, helm.helmTables, 'HELM’s tables');
  const main = tables.find((table) => helm.isOfQuality(table) && table.rows.length > 0);
  if (!main) throw inputError({ file }, 'it has no table of scores.');

  const { benchmarks, leftOut } = benchmarksOf(main, tables, schema, top, file);
  if (benchmarks.length === 0) throw inputError({ file }, 'it has no scores that can be ranked.');
  const { address, edition, fetchedOn } = site;
  const title = (top.display_name || top.name).replace(/ scenarios$/i, '');
  const models = modelsOf(main, schema, file);
  const contents = { ...HOSTED_STAMP, address, fetchedOn, title, edition, date, models, benchmarks };
  return { file: readHostedFile(contents, file), leftOut };
}

/** The group that the site opens on. An address copied from one of its tabs still means the whole of it. */
function chosenGroup(schema: HelmSchema, index: helm.HelmTable[], wanted: string | undefined): RunGroup {
  const named = (name: string | null): RunGroup | undefined => schema.run_groups.find((group) => group.name === name);
  const link = index[0]?.rows[0]?.[0]?.href ?? '';
  const first = named(new URLSearchParams(link.split('?')[1]).get('group')) ?? schema.run_groups[0];
  if (!first) throw inputError({ file: 'schema.json' }, 'it has no groups of benchmarks.');
  if (!wanted || membersOf(schema, first).some(({ group }) => group.name === wanted)) return first;
  const other = named(wanted);
  if (!other) throw inputError({ file: 'schema.json' }, `it has no group ${quoted(wanted)}, which the address names.`);
  return other;
}

function modelsOf(main: helm.HelmTable, schema: HelmSchema, file: string): HostedModel[] {
  const [winRates, meanScores] = ['Mean win rate', 'Mean score'].map((name) => {
    const column = helm.columnsIn(main).find(({ heading, benchmark }) => heading === name && !benchmark);
    return column && helm.numbersIn(main, column.at, file);
  });
  const names = helm.modelsIn(main, file);
  const unique = nameMaker([]);
  return names.map((name, row) => {
    const runs = main.rows[row]?.flatMap(({ run_spec_names }) => run_spec_names ?? []) ?? [];
    // HELM gives two deployments of one model the same name.
    const deployment =
      names.indexOf(name) !== names.lastIndexOf(name) && /model_deployment=([^,]+)/.exec(runs[0] ?? '')?.[1];
    return {
      ...describedModel(schema, name, runs),
      name: unique(deployment ? `${name} [${deployment}]` : name),
      winRate: winRates?.[row] ?? undefined,
      meanScore: meanScores?.[row] ?? undefined,
    };
  });
}

function benchmarksOf(
  main: helm.HelmTable,
  tables: helm.HelmTable[],
  schema: HelmSchema,
  top: RunGroup,
  file: string,
): { benchmarks: HostedBenchmark[]; leftOut: string[] } {
  const members = membersOf(schema, top);
  // A lone benchmark's table has every metric as a column, the main one first.
  const columns = helm
    .columnsIn(main)
    .filter(({ benchmark }) => benchmark)
    .slice(0, members.length === 1 ? 1 : undefined);
  const figuresBy = (name: string): helm.Figures =>
    helm.figuresBy(labelOf(schema.metrics.find((one) => one.name === name) ?? { name }), tables);
  const [counts, prompts, outputs] = [
    figuresBy('num_instances'),
    figuresBy('num_prompt_tokens'),
    figuresBy('num_output_tokens'),
  ];
  const ifAny = (figures: (number | null)[]): typeof figures | undefined =>
    figures.some(Boolean) ? figures : undefined;

  const leftOut: string[] = [];
  const benchmarks = columns.flatMap((column) => {
    const { at, heading, benchmark: label, lowerIsBetter } = column;
    const scores = helm.numbersIn(main, at, file);
    if (scores.every((score) => score === null)) return [];
    if (lowerIsBetter === undefined) {
      leftOut.push(heading);
      return [];
    }
    // Headings hold labels, not ids. Benchmarks that share a label come in the schema's order.
    const occurrence = columns.filter((other) => other.heading === heading).indexOf(column);
    const member = members.filter(({ group }) => labelOf(group) === label && group.subgroups.length === 0)[occurrence];
    const { group, category = top } = member ?? {};
    const metric = column.metric || heading;
    const namesakes = schema.metrics.filter((one) => labelOf(one) === metric);
    const hasOtherMetrics = columns.some((other) => other.benchmark === label && other.heading !== heading);
    return {
      name: hasOtherMetrics ? `${label} (${metric})` : label,
      helmId: group?.name,
      category: category.display_name || category.name,
      ...plainDescription(group?.description ?? ''),
      metric,
      metricId: (namesakes.find(({ name }) => name === group?.environment?.main_name) ?? namesakes[0])?.name,
      lowerIsBetter,
      scores,
      items: ifAny(helm.itemCounts(main, column, counts)),
      promptTokens: ifAny(prompts(main, column)),
      outputTokens: ifAny(outputs(main, column)),
    };
  });
  return { benchmarks, leftOut };
}
