import { groups } from 'd3-array';
import { listOf, recordOf } from '../import/files/json.ts';
import { unlessFaulty } from '../import/files/large-file.ts';
import { logId } from '../import/tools/inspect.ts';
import { messagesOf } from '../import/tools/inspect-items.ts';
import { type Log, openLog } from '../import/tools/inspect-log.ts';
import { itemLabel } from '../import/tools/items.ts';
import { type Answers, type Finder, textOf } from './answer.ts';

export const findInspectAnswers: Finder = async (run, files, open) => {
  for (const file of files.filter(({ path }) => /\.(eval|json)$/i.test(path))) {
    const log = await openLog(await open(file)).catch(unlessFaulty);
    const start = `${logId(log?.header)}:`;
    if (log && run.startsWith(start))
      return { answers: byItem(await logSamples(log, run.slice(start.length))), files: [file] };
  }
  return undefined;
};

/** The one place where a log's samples are unpacked. */
export async function logSamples({ each, eachWhole = each }: Log, scorer = ''): Promise<Epoch[]> {
  const epochs: Epoch[] = [];
  await eachWhole((sample, list) => list === 'samples' && epochs.push(epochOf(recordOf(sample), scorer)));
  return epochs;
}

interface Epoch {
  metadata: Record<string, unknown>;
  id: string;
  epoch: number;
  prompt?: string;
  answer?: string;
  reference?: string;
  reason?: string;
}

function epochOf(sample: Record<string, unknown>, scorer: string): Epoch {
  const { id, epoch, input, choices, target, output, scores, attachments } = sample;
  // A log keeps a long text once, and refers to it.
  const resolved = (text: string): string =>
    textOf(recordOf(attachments)[/^attachment:\/\/(\w+)$/.exec(text)?.[1] ?? '']) ?? text;
  const transcript = (messages: unknown, hasRoles: boolean): string[] =>
    messagesOf(messages).map(({ role, parts }) => (hasRoles ? `${role}: ` : '') + parts.map(resolved).join('\n'));
  const options = listOf(choices).map((choice, at) => `${String.fromCharCode(65 + at)}. ${textOf(choice)}`);
  const { completion, choices: replies } = recordOf(output);
  const answer = resolved(textOf(completion) ?? transcript([recordOf(listOf(replies)[0]).message], false).join(''));
  const explanation = textOf(recordOf(recordOf(scores)[scorer] ?? sample.score).explanation);
  return {
    metadata: recordOf(sample.metadata),
    id: itemLabel(id),
    epoch: Number(epoch ?? 1),
    prompt: textOf([...transcript(input, listOf(input).length > 1), options.join('\n')].join('\n\n').trim()),
    answer: textOf(answer),
    reference: textOf(target),
    // A scorer that only matches text gives the answer itself as its explanation.
    reason: explanation && resolved(explanation) !== answer ? resolved(explanation) : undefined,
  };
}

function byItem(all: Epoch[]): Answers {
  const inOrder = all.toSorted((a, b) => a.epoch - b.epoch);
  return new Map(
    groups(inOrder, ({ id }) => id).map(([id, epochs]) => {
      const [{ prompt, reference, answer }] = epochs as [Epoch];
      const varies = epochs.some((one) => one.answer !== answer);
      const each = epochs.map((one) => `Attempt ${one.epoch}: ${one.answer ?? ''}`).join('\n\n');
      const reasons = epochs.flatMap(({ epoch, reason }) =>
        reason ? { by: epochs.length > 1 ? `Attempt ${epoch}` : undefined, text: reason } : [],
      );
      return [id, { prompt, reference, answer: varies ? each : answer, reasons }];
    }),
  );
}
