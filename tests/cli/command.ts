import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { run } from '../../src/cli/run.ts';

export async function command(args, built = '') {
  const result = { out: '', error: '' };
  const writer = (stream) => (text) => {
    result[stream] += text;
  };
  const code = await run(args, { built, out: writer('out'), error: writer('error') });
  return { ...result, code };
}

/** A temporary folder with these files. Returns the path of a name in it. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'explorer-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return (name = '') => join(folder, name);
}
