import { readFiles } from '../read.ts';
import type { ReadMessage, ReadRequest } from './background.ts';

export async function runRequest(
  { files, vocabulary }: ReadRequest,
  report: (report: ReadMessage) => void,
  signal?: AbortSignal,
): Promise<void> {
  try {
    const inputs = files.map(({ blob, ...file }) => ({ ...file, open: async () => blob }));
    const reading = await readFiles(inputs, vocabulary, (progress) => {
      signal?.throwIfAborted();
      report({ progress });
    });
    report({ reading });
  } catch (error) {
    report({ failure: error instanceof Error ? error.message : String(error) });
  }
}
