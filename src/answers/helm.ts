import { getOrCompute } from '../domain/collections.ts';
import type { InputFile } from '../import/files/input-file.ts';
import { listOf, recordOf } from '../import/files/json.ts';
import { type Opener, unlessFaulty } from '../import/files/large-file.ts';
import type { Answer } from '../import/observations.ts';
import { eachRecord } from '../import/tools/helm-items.ts';
import { type HelmRun, readRun, runFolders } from '../import/tools/helm-run.ts';
import { type Answers, type Finder, textOf } from './answer.ts';

const DEEPEST = 6;

export const findHelmAnswers: Finder = async (run, files, open) => {
  const wanted = new Set(run.slice(run.indexOf(':') + 1).split('+'));
  const answers: Answers = new Map();
  const own: InputFile[] = [];
  for (const folder of runFolders(files)) {
    const found = await readRun(folder, open).catch(unlessFaulty);
    if (found && wanted.delete(found.id)) {
      await readAnswers(found, open, answers);
      own.push(...found.files.values());
    }
    if (wanted.size === 0) break;
  }
  return own.length > 0 ? { answers, files: own } : undefined;
};

async function readAnswers(run: HelmRun, open: Opener, answers: Answers): Promise<void> {
  // The summary's three files hold what the run's own does, without its tokens.
  const summary = ['instances', 'display_requests', 'display_predictions'];
  const isSummarized = summary.every((kind) => run.files.has(kind)) || !run.files.has('scenario_state');
  for (const kind of isSummarized ? summary : ['scenario_state']) {
    await eachRecord(run, kind, open, (id, record) => {
      if (record.train_trial_index) return;
      const known = getOrCompute(answers, id, (): Answer => ({}));
      const { input, references } = recordOf(record.instance ?? record);
      const { prompt, messages } = recordOf(record.request);
      const transcript = listOf(messages).map((one) => `${recordOf(one).role}: ${textOf(recordOf(one).content)}`);
      const correct = listOf(references).filter((one) => listOf(recordOf(one).tags).includes('correct'));
      const written = textOf(record.predicted_text ?? recordOf(listOf(recordOf(record.result).completions)[0]).text);
      const meant = textOf(record.mapped_output ?? recordOf(record.output_mapping)[written?.trim() ?? '']);
      known.prompt = textOf(prompt) ?? textOf(transcript) ?? known.prompt ?? textOf(recordOf(input).text);
      known.reference ??= textOf(correct.map((one) => recordOf(recordOf(one).output).text));
      known.answer ??= meant && meant !== written ? `${written} (${meant})` : written;
      if (record.annotations)
        known.reasons = Object.values(recordOf(record.annotations)).flatMap((one) => reasonsIn(one, []));
    });
  }
}

/** Each explanation, under the judge and the criterion that lead to it. */
function reasonsIn(annotation: unknown, path: string[]): NonNullable<Answer['reasons']> {
  if (typeof annotation !== 'object' || annotation === null || path.length > DEEPEST) return [];
  const { explanation, reasoning, score } = recordOf(annotation);
  const text = textOf(explanation ?? reasoning);
  if (!text) return Object.entries(annotation).flatMap(([key, inner]) => reasonsIn(inner, [...path, key]));
  return [{ by: [path.join(', '), typeof score === 'number' && `rated ${score}`].filter(Boolean).join(': '), text }];
}
