import { expect, test } from 'vitest';
import { figuresFor } from '../../src/explorer/explorer.ts';
import { openRelease } from '../../src/explorer/open.ts';
import { storedText } from '../../src/saved/record.ts';
import { readLink } from '../../src/view/link.ts';
import { command, folderWith } from '../cli/command.ts';
import { importOf, paper } from '../import/importing.ts';

const shelfOf = (...saved) => ({ find: (id) => saved.find((one) => one.id === id), defaultsFor: () => [] });

test('a missing import, or one of another suite, is left out and reported', async () => {
  const saved = await importOf('Model,MedQA\nOurs,0.1', { joins: paper });
  const { release, missing, notices } = await openRelease('meds-bench', [saved.id, 'import-gone'], shelfOf(saved));
  expect(release.imports).toBeUndefined();
  expect(missing).toEqual(['import-gone']);
  expect(notices).toEqual([expect.stringMatching(/^“Ours” is left out: it belongs to another suite/)]);
});

test('an import joins another import’s own release, on the page and in the command alike', async () => {
  const first = await importOf('Model,Triage\nHeron,0.6\nOtter,0.5');
  const second = await importOf('Model,Triage\nVole,0.9');
  const link = `release=${first.id}&imports=${second.id}`;
  const { view } = readLink(link);
  const { release } = await openRelease(view.release, view.imports, shelfOf(first, second));
  const path = folderWith({ 'a.json': storedText(first), 'b.json': storedText(second) });
  const { out } = await command(['rank', path('a.json'), path('b.json'), '--view', link, '--format', 'json']);

  expect(figuresFor(release, view).standings.map(({ model }) => model.name)).toEqual(['Vole', 'Heron', 'Otter']);
  expect(JSON.parse(out).models.map(({ name }) => name)).toEqual(['Vole', 'Heron', 'Otter']);
});

test('the command says why unbounded scores have no macro-average', async () => {
  const path = folderWith({ 'elo.csv': 'Model,Elo\nHeron,1200\nOtter,1100' });
  const { error } = await command(['rank', path('elo.csv'), '--view', 'rank=macro-average']);
  expect(error).toContain('None of them has a fixed lowest and highest score');
});

test('the command’s JSON names the filters in its denominator', async () => {
  const { out } = await command(['rank', '--view', 'access=public&ties=win', '--format', 'json']);
  expect(JSON.parse(out).denominator).toMatch(/16 of 37 benchmarks · 9 of 9 models · Public · A tie is a win$/);
});
