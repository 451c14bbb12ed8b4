import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { command } from '../cli/command.ts';
import { faultOf } from '../import/importing.ts';

const VIEW = fileURLToPath(new URL('stored/view-v1.json', import.meta.url));

test('a saved view of version 1 opens to its view', async () => {
  const { release, benchmarks, models, link } = JSON.parse((await command(['rank', VIEW, '--format', 'json'])).out);
  expect([release, benchmarks]).toEqual(['medhelm-v4', ['med_qa']]);
  expect(models.map(({ id }) => id)).toEqual(['ward-model', 'deepseek-r1']);
  expect(link).toContain('imports=import-1245dth1fuhy5g');
});

test.each([
  ['view","version":1', 'view","version":99', 'Update MedHELM Explorer'],
  ['"link"', '"lnk"', 'damaged at link'],
  ['[0.99]', '[99]', 'outside its scale'],
])('a saved view with %s changed to %s is refused', async (from, to, message) => {
  expect(await faultOf(readFileSync(VIEW, 'utf8').replace(from, to))).toContain(message);
});
