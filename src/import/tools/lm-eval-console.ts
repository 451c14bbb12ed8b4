import { getOrCompute } from '../../domain/collections.ts';
import type { OpenFile } from '../files/open-file.ts';
import { inputError, quoted } from '../input-error.ts';
import { tidy } from '../names.ts';
import type { ResultTable } from '../observations.ts';
import { resultsTable } from './lm-eval.ts';

const HEADER = /^[ \t]*\| *(Tasks?|Groups) *\| *Version *\|(?: *Filter *\|)?(?: *n-shot *\|)? *Metric *\|/m;
/** The line that the harness prints above its table: `hf (pretrained=lab/heron), gen_kwargs: (None), limit: None`. */
const MODEL_LINE = /^\W*([\w-]+) \((.*?)\), (?:gen_kwargs|limit): /;

/** What a run printed, in the shape of its results file. */
function emptyRun(config: object) {
  return {
    config,
    results: new Map<string, Map<string, number>>(),
    higher_is_better: new Map<string, Map<string, boolean>>(),
    'n-shot': new Map<string, string>(),
    versions: new Map<string, string>(),
    group_subtasks: new Map<string, string[]>(),
  };
}

/** The table that lm-evaluation-harness prints, pasted alone or among other text. Each model line starts a run. */
export function readLmEvalConsole({ path, text }: OpenFile): ResultTable[] | undefined {
  if (!HEADER.test(text())) return undefined;
  const runs: ReturnType<typeof emptyRun>[] = [];
  let config: Record<string, unknown> | undefined;
  let headings: string[] = [];
  let ancestors: { task: string; depth: number }[] = [];

  for (const [row, line] of text().split('\n').entries()) {
    const [, model, given = ''] = MODEL_LINE.exec(line) ?? [];
    // Newer versions print the arguments as a Python dictionary.
    const model_args = given.replace(/^\{|\}$|'/g, '').replaceAll(': ', '=');
    if (model) config = { model, model_args, limit: /limit: \d/.test(line) };
    const cells = line.trim().split('|').slice(1);
    const kind = HEADER.exec(line)?.[1];
    if (kind) {
      // The table of groups repeats rows of the table of tasks.
      const isRepeat = kind === 'Groups' && runs.length > 0 && !config;
      headings = isRepeat ? [] : cells.map((cell) => cell.trim());
      if (!isRepeat) runs.push(emptyRun(config ?? {}));
      [config, ancestors] = [undefined, []];
      continue;
    }
    if (cells.length < 2) headings = [];
    const run = runs.at(-1);
    if (!run || headings.length === 0 || /^[\s|:-]*$/.test(line)) continue;

    const cell = (heading: string): string => tidy(cells[headings.indexOf(heading)] ?? '');
    const [, indent = '', name = ''] = /^( *- )?(.*)/.exec(cells[0] ?? '') ?? [];
    if (tidy(name)) {
      ancestors = ancestors.filter(({ depth }) => depth < indent.length);
      const parent = ancestors.at(-1)?.task;
      if (parent) getOrCompute(run.group_subtasks, parent, () => []).push(tidy(name));
      ancestors.push({ task: tidy(name), depth: indent.length });
      run['n-shot'].set(tidy(name), cell('n-shot'));
      run.versions.set(tidy(name), cell('Version'));
    }
    const task = ancestors.at(-1)?.task;
    const [metric, filter, value] = [cell('Metric'), cell('Filter') || 'none', cell('Value')];
    if (!task || !metric || /^(N\/A|nan|)$/i.test(value)) continue;
    if (!Number.isFinite(Number(value)))
      throw inputError({ file: path, row: row + 1 }, `${quoted(value)} is not a number.`);
    getOrCompute(run.results, task, () => new Map())
      .set(`${metric},${filter}`, Number(value))
      .set(`${metric}_stderr,${filter}`, Number.parseFloat(cell('Stderr')));
    if (/[↑↓]/.test(line)) getOrCompute(run.higher_is_better, task, () => new Map()).set(metric, line.includes('↑'));
  }
  return runs.map((run, at) => resultsTable(run, runs.length > 1 ? `${path}, table ${at + 1}` : path));
}
