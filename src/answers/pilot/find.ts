import type { InputFile } from '../../import/files/input-file.ts';
import { unlessFaulty } from '../../import/files/large-file.ts';
import type { Answer } from '../../import/observations.ts';
import { keptRun } from '../../import/run-key.ts';
import { gather } from './cases.ts';
import { readSources } from './sources.ts';

interface PilotRun {
  check: string;
  model: number;
  /** So that the same tables are read in the same way, in any browser. */
  roles: Record<string, string>;
}

export function pilotRun(run: PilotRun, positions: readonly number[]): string {
  return keptRun(`pilot:${JSON.stringify(run)}`, positions);
}

/** One model's answers, from the files that the pilot was made of. Other files among them do no harm. */
export async function pilotAnswers(run: string, files: readonly InputFile[]): Promise<Answer[] | undefined> {
  const { check, model, roles }: PilotRun = JSON.parse(run.slice(run.indexOf(':') + 1));
  const sources = [];
  for (const file of files) sources.push(...((await readSources(file).catch(unlessFaulty)) ?? []));
  const found = gather(sources, roles);
  if (found.check !== check) return undefined;
  return found.cases.map(({ id, text, answers }) => ({
    id,
    prompt: text,
    answer: answers.get(found.models[model] ?? ''),
  }));
}
