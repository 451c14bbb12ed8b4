import { listOf, recordOf } from '../import/files/json.ts';
import { eachLine, smallJson, unlessFaulty } from '../import/files/large-file.ts';
import type { Answer } from '../import/observations.ts';
import { itemLabel } from '../import/tools/items.ts';
import { isLmEval } from '../import/tools/lm-eval.ts';
import { resultsId, samplesFile } from '../import/tools/lm-eval-samples.ts';
import { type Answers, type Finder, textOf } from './answer.ts';

export const findLmEvalAnswers: Finder = async (run, files, open) => {
  const [task = '', filter] = JSON.parse(run.slice(run.indexOf('['))) as string[];
  for (const file of files.filter(({ path }) => path.endsWith('.json'))) {
    const samples = samplesFile(file.path, task, files);
    const data = samples && (await smallJson(file, open).catch(unlessFaulty));
    if (!samples || !isLmEval(data) || !run.startsWith(`${resultsId(data)}:`)) continue;
    const answers: Answers = new Map();
    await eachLine((await open(samples)).feed, samples.path, (line) => {
      const sample = recordOf(line);
      if ((sample.filter ?? filter) === filter) answers.set(itemLabel(sample.doc_id), answerOf(sample));
    });
    return { answers, files: [file, samples] };
  }
  return undefined;
};

function answerOf({ arguments: given, resps, filtered_resps, target }: Record<string, unknown>): Answer {
  // Older versions write lists where newer ones write `gen_args_0` and `arg_0`.
  const requests = Object.values(given ?? {}).map((request) => Object.values(request ?? {}));
  const prompt = textOf(requests[0]?.[0]);
  const replies = listOf(filtered_resps);
  const options = requests.map(([, continuation]) =>
    typeof continuation === 'string' ? continuation.trim() : undefined,
  );
  if (options.length > 1 && options.every((option) => option !== undefined)) {
    // The model wrote nothing: the harness asked it how likely each option is.
    const likelihoods = replies.map((reply) => Number(listOf(reply)[0]));
    const likeliest = options[likelihoods.indexOf(Math.max(...likelihoods))];
    const reference = (/^\d+$/.test(String(target)) && options[Number(target)]) || textOf(target);
    return { prompt, reference, answer: likeliest && `Likeliest option: ${likeliest}` };
  }
  const [whole, extracted] = [textOf(listOf(resps).flat()), textOf(replies)];
  const reasons = whole && extracted && extracted !== whole ? [{ by: 'Taken as the answer', text: extracted }] : [];
  return { prompt, reference: textOf(target), answer: whole ?? extracted, reasons };
}
