import * as v from 'valibot';
import { textOrEmpty } from '../import/files/json.ts';
import { isWebAddress, tidy } from '../import/names.ts';
import type { HostedModel } from './hosted-file.ts';

/** A date that cannot be read is unknown, and no reason to refuse the scores. */
export const siteDay = v.fallback(v.optional(v.pipe(v.string(), v.isoDate())), undefined);

const field = v.object({ name: v.string(), display_name: textOrEmpty, short_display_name: textOrEmpty });
const runGroup = v.object({
  ...field.entries,
  description: textOrEmpty,
  subgroups: v.nullish(v.array(v.string()), []),
  environment: v.nullish(v.object({ main_name: textOrEmpty })),
});
const model = v.object({
  ...field.entries,
  creator_organization: textOrEmpty,
  access: textOrEmpty,
  release_date: siteDay,
});
export const helmSchema = v.object({
  run_groups: v.array(runGroup),
  metrics: v.nullish(v.array(field), []),
  models: v.nullish(v.array(model), []),
});

export type HelmSchema = v.InferOutput<typeof helmSchema>;
export type RunGroup = HelmSchema['run_groups'][number];

/** As HELM writes it in a table's heading. */
export function labelOf({ name, display_name, short_display_name }: v.InferInput<typeof field>): string {
  return short_display_name || display_name || name;
}

interface Member {
  group: RunGroup;
  /** The child of the top group that it lies under, or the top group itself. */
  category: RunGroup;
}

/** A group and everything under it, in the order of HELM's columns. */
export function membersOf({ run_groups }: HelmSchema, top: RunGroup): Member[] {
  const unvisited = new Map(run_groups.map((group) => [group.name, group]));
  function visit(group: RunGroup, category: RunGroup): Member[] {
    unvisited.delete(group.name);
    const below = group.subgroups.flatMap((name) => {
      const child = unvisited.get(name);
      return child ? visit(child, group === top && child.subgroups.length > 0 ? child : category) : [];
    });
    return [{ group, category }, ...below];
  }
  return visit(top, top);
}

/** A row's name is the model's, followed in brackets by any setting in which its runs differ. */
export function describedModel({ models }: HelmSchema, rowName: string, runs: readonly string[]): HostedModel {
  const namesakes = models.filter(
    ({ display_name }) => rowName === display_name || rowName.startsWith(`${display_name} [`),
  );
  const isRun = ({ name }: { name: string }): boolean =>
    runs.some((run) => run.split(/[:,]/).includes(`model=${name.replaceAll('/', '_')}`));
  const model = namesakes.length > 1 ? namesakes.find(isRun) : namesakes[0];
  // For a model that it knows nothing about, HELM fills in open access and the day of the run.
  const known = model?.creator_organization === 'Unknown' ? undefined : model;
  return {
    name: rowName,
    helmId: model?.name,
    creator: known?.creator_organization || undefined,
    openWeights: known?.access ? known.access === 'open' : undefined,
    released: known?.release_date,
  };
}

const LINK = /!?\[([^[\]]*)\]\(((?:[^()\s]|\([^()\s]*\))*)\)/g;
const LONGEST_DESCRIPTION = 2_000;

/** Markdown as plain text, with the first address that it cites. */
export function plainDescription(markdown: string): { description?: string; url?: string } {
  const start = markdown.slice(0, LONGEST_DESCRIPTION);
  const text = tidy(start.replace(LINK, '$1').replace(/\*\*|`/g, ''));
  return {
    description: text ? `${text}${start === markdown ? '' : '…'}` : undefined,
    url: Array.from(start.matchAll(LINK), ([, , address = '']) => address).find(isWebAddress),
  };
}
