import { rollup } from 'd3-array';
import * as v from 'valibot';
import { getOrCompute } from '../../domain/collections.ts';
import type { InputFile } from '../files/input-file.ts';
import { anything, checked, name, optionalNumber, recordOf } from '../files/json.ts';
import { type Opener, smallJson } from '../files/large-file.ts';
import { hashOf } from '../hash.ts';
import type { Settings } from '../observations.ts';
import { meanOf } from './items.ts';
import { settingsOf } from './tool-run.ts';

const specSchema = v.object({
  name: v.string(),
  scenario_spec: anything,
  adapter_spec: v.looseObject({ model: name }),
  metric_specs: v.fallback(v.array(v.object({ args: v.fallback(v.looseObject({}), {}) })), []),
  groups: v.nullish(v.array(name), []),
});

const statsSchema = v.array(
  v.object({
    name: v.object({ name, split: v.nullish(v.string(), ''), perturbation: anything }),
    mean: optionalNumber,
  }),
);

/** The files of one run, by their names without `.json`. */
export interface RunFolder {
  directory: string;
  files: Map<string, InputFile>;
}

/** One model on one scenario, as `helm-run` left it. */
export interface HelmRun extends RunFolder {
  /** What tells it from any other run, wherever it is kept. */
  id: string;
  spec: v.InferOutput<typeof specSchema>;
  /** The folder that it shares with other runs. */
  suite: string;
  /** The scenario's arguments. Item ids are positions, and mean something only within it. */
  subset: string;
  /** Unperturbed means, by split and then by metric. */
  stats: Map<string, Map<string, number>>;
  /** For a metric that judges score, its value when none of them answered. */
  standIns: Map<string, number>;
}

/** Where the data lies differs between machines, and says nothing of what it is. */
const LOCATION = /path$|^(file|dir|directory|folder)$/;

/** Arguments in a run's name that say how it was run, not what on. */
export const MANNER =
  /^(model_deployment|method|shots|temperature|stop|groups|data_augmentation|.*(tokens|instructions|instances|trials|effort))$/;

export function runFolders(files: readonly InputFile[]): RunFolder[] {
  const folders = new Map<string, Map<string, InputFile>>();
  for (const file of files) {
    const [, directory = '', kind = ''] = /^(.*\/|)([^/]*)\.json$/s.exec(file.path) ?? [];
    getOrCompute(folders, directory, () => new Map()).set(kind, file);
  }
  return [...folders].flatMap(([directory, files]) => (files.has('run_spec') ? { directory, files } : []));
}

/** Opens only `run_spec.json` and `stats.json`. Undefined for a run that never got as far as its scores. */
export async function readRun(folder: RunFolder, open: Opener): Promise<HelmRun | undefined> {
  const [specFile, statsFile] = [folder.files.get('run_spec'), folder.files.get('stats')];
  if (!specFile || !statsFile) return undefined;
  const spec = checked(specSchema, await smallJson(specFile, open), specFile.path, 'a HELM run');
  const written = checked(statsSchema, await smallJson(statsFile, open), statsFile.path, 'a HELM run’s scores');

  // A metric that is given for each part of a split is averaged over them, as in HELM's summary.
  const stats = rollup(
    written.filter(({ name, mean }) => !name.perturbation && typeof mean === 'number'),
    (parts) => meanOf(parts.map(({ mean }) => mean as number)),
    ({ name }) => name.split,
    ({ name }) => name.name,
  );

  const { args: given } = recordOf(spec.scenario_spec);
  const args = given
    ? Object.entries(settingsOf(given)).filter(([key]) => !LOCATION.test(key))
    : Object.entries(nameArguments(spec.name)).filter(([key]) => !MANNER.test(key));
  const standIns = spec.metric_specs.flatMap(
    ({ args: { metric_name: metric, default_score: score } }): [string, number][] =>
      typeof metric === 'string' && typeof score === 'number' ? [[metric, score]] : [],
  );
  return {
    ...folder,
    id: hashOf([spec.name, written]),
    spec,
    suite: folder.directory.replace(/[^/]*\/$/, ''),
    subset: argumentsText(args),
    stats,
    standIns: new Map(standIns),
  };
}

export function argumentsText(args: readonly [string, string][]): string {
  return args
    .map(([key, value]) => `${key}=${value}`)
    .sort()
    .join(',');
}

/** Of a name such as `med_dialog,subset=icliniq:model=lab_heron`, all but the model. */
export function nameArguments(runName: string): Settings {
  const pairs = [...runName.matchAll(/[,:](\w+)=([^,]*?)(?=[,:]\w+=|,|$)/g)].map(([, key = '', value]) => [
    key === 'max_train_instances' ? 'shots' : key,
    value,
  ]);
  return settingsOf(Object.fromEntries(pairs.filter(([key = '']) => key !== 'model' && !LOCATION.test(key))));
}

export function itemId({ subset }: HelmRun, instance: unknown): string {
  return subset ? `${subset}/${instance}` : String(instance);
}
