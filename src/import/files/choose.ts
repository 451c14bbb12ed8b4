import { counted } from '../../text/format.ts';
import { inputError } from '../input-error.ts';
import type { Issue } from '../issues.ts';
import { tidy } from '../names.ts';
import type { Offered } from './input-file.ts';

const HELM_GROUP = /(^|\/)groups\/[^/]+\.json$/;
const HELM_TABLE = /(^|\/)groups\/json\/[^/]+\.json$/;
const HELM_SPEC = /(^|\/)run_spec\.json$/;
const HELM_SCHEMA = /(^|\/)schema\.json$/;
const HELM_RUN = /(^|\/)(run_spec|scenario|scenario_state|stats|per_instance_stats|instances|display_\w+)\.json$/;
/** Where HELM keeps test data, requests and credentials. */
const HELM_STORE = /(^|\/)(benchmark_output|scenarios|scenario_instances|prod_env)\//;
const SAMPLES = /(^|\/)samples_[^/]+\.jsonl$/;
/** Names that only Inspect, lm-evaluation-harness and lighteval give. */
const TOOL_FILE = /(\.eval|(^|\/)(logs|results_\d{4}-[^/]*|\d{4}-\d\d-\d\dT[^/]*)\.json)$/i;
const RESULT_FILE = /\.(csv|tsv|xlsx|json|eval)$/i;
/** A README beside results repeats them, and lines of JSON beside them are mostly test data. */
const LAST_RESORT = /\.(md|markdown|tex|jsonl)$/i;
const HIDDEN = /(^|\/)(\.|~\$|__MACOSX\/)/;

/** A file that means something only beside another. The reader of that one opens it, if it needs to. */
export function isCompanion({ path, folder }: Offered): boolean {
  return HELM_RUN.test(path) || SAMPLES.test(path) || (folder !== undefined && HELM_SCHEMA.test(path));
}

/** Decides from names alone, so that a file of test data beside HELM's results is never opened. */
export function chooseFiles<File extends Offered>(offered: readonly File[]): { chosen: File[]; skipped: Issue[] } {
  const chosen = offered.filter(({ folder }) => folder === undefined);
  const skipped: Issue[] = [];
  for (const folder of new Set(offered.flatMap((file) => file.folder ?? []))) {
    const inside = offered.filter((file) => file.folder === folder).sort((a, b) => (a.path < b.path ? -1 : 1));
    const visible = inside.filter(({ path }) => !HIDDEN.test(path.slice(folder.length)));
    const helm = helmFiles(visible, folder);
    const results = visible.filter(({ path }) => RESULT_FILE.test(path) || SAMPLES.test(path));
    const wanted = helm ?? (results.length > 0 ? results : visible.filter(({ path }) => LAST_RESORT.test(path)));
    if (wanted.length === 0)
      throw inputError({ file: folder }, 'the folder has no CSV, TSV, xlsx, JSON, Markdown, LaTeX or .eval file.');
    for (const file of wanted) chosen.push(file);
    if (wanted.length < inside.length)
      skipped.push({
        about: `${counted(inside.length - wanted.length, 'other file')} in ${folder}`,
        text: helm
          ? 'never opened, since other files in a HELM folder may hold patients’ text; to import a table, give it by itself'
          : 'never opened, since files of that kind seldom hold results',
      });
  }

  const [first] = chosen;
  if (first && chosen.every(isCompanion) && !chosen.some(({ path }) => HELM_SPEC.test(path)))
    throw inputError(
      { file: first.path },
      SAMPLES.test(first.path)
        ? 'it holds answers but names no model. Give it with the results file that lm-evaluation-harness wrote beside it.'
        : 'it is only part of a HELM run. Give the run’s folder, which has run_spec.json and stats.json.',
    );
  return { chosen, skipped };
}

/** Undefined for a folder without HELM's results. */
function helmFiles<File extends Offered>(files: readonly File[], folder: string): File[] | undefined {
  const directoriesOf = (pattern: RegExp): Set<string> =>
    new Set(files.flatMap(({ path }) => (pattern.test(path) ? path.replace(pattern, '$1') : [])));
  const [groups, tables, runs] = [directoriesOf(HELM_GROUP), directoriesOf(HELM_TABLE), directoriesOf(HELM_SPEC)];
  if (groups.size + tables.size + runs.size === 0) return undefined;

  const suites = [...new Set([...groups, ...tables, ...[...runs].map((run) => run.replace(/[^/]*\/$/, ''))])];
  const hasStore = files.some(({ path }) => HELM_STORE.test(path.slice(folder.length)));
  return files.filter(({ path }) => {
    if (HELM_GROUP.test(path)) return true;
    if (HELM_TABLE.test(path)) return groups.size === 0;
    if (HELM_RUN.test(path)) return runs.has(path.replace(/[^/]*$/, ''));
    if (HELM_SCHEMA.test(path)) return groups.size + tables.size === 0;
    if (HELM_STORE.test(path.slice(folder.length))) return false;
    if (TOOL_FILE.test(path) || SAMPLES.test(path)) return true;
    return RESULT_FILE.test(path) && !hasStore && !suites.some((suite) => path.startsWith(suite));
  });
}

/** The folder's or the file's name, when there is just one. */
export function suggestedName(files: readonly Offered[]): string {
  const names = new Set(files.map(({ path, folder }) => folder ?? path.replace(/\.\w+$/, '')));
  const [name = ''] = names;
  return (names.size === 1 && tidy(name.split('/').at(-1) ?? '')) || 'Imported results';
}
