import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hashOf } from '../../../src/import/hash.ts';
import { storedText } from '../../../src/saved/record.ts';
import { command, folderWith } from '../../cli/command.ts';
import { accepted, doubtsOf, importOf } from '../importing.ts';
import { caseAt, offered } from './commands.ts';

const PRIVATE = /PLANTED|Plumeb|(?<![\d.])441\d{4}(?!\d)/i;

test.each(readdirSync(caseAt('privacy')))(
  'nothing of a patient in %s reaches a message, a mapping, storage or a site',
  async (name) => {
    const file = caseAt(`privacy/${name}`);
    const path = folderWith({ 'built/index.html': '<html><body></body></html>' });
    const first = await command(['rank', file, '--format', 'json']);
    const flags = first.code === 0 ? [] : await offered(file);
    const ranked = await command(['rank', file, ...flags, '--format', 'json', '--save-mapping', path('mapping.json')]);
    const built = await command(['site', file, ...flags, '--out', path('site')], path('built'));
    expect([ranked.code, built.code]).toEqual([0, 0]);

    const text = readFileSync(file, 'utf8');
    const stored = storedText(await importOf(text, { reading: await accepted(text) }));
    const written = [path('mapping.json'), path('site/index.html')].map((one) => readFileSync(one, 'utf8'));
    const all = JSON.stringify([first, ranked, built, stored, written]);
    expect(all).not.toMatch(PRIVATE);
    for (const number of new Set(text.match(/441\d{4}/g))) expect(all).not.toContain(hashOf(number));
  },
);

const NOTE = 'PLANTED, 71F, came in with a made-up complaint that began after a walk by the lake';
const rows = (header, cell) =>
  [header, ...['Heron', 'Otter'].flatMap((model) => [1, 2, 3, 4].map((at) => `${model},"${cell(at)}",${at}`))].join(
    '\n',
  );

test.each([
  ['notes as tasks', rows('Model,Task,Score', (at) => `${NOTE} ${at}`)],
  ['record numbers as tasks', rows('Model,Task,Score', (at) => `MRN 441001${at}`)],
  ['names under an unknown heading', rows('Model,Client,Score', (at) => `Yorick Plumeb ${'abcde'[at]}`)],
  ['notes as a setting', rows('Model,Condition,Score', (at) => `${NOTE} ${at}`)],
  ['names down the side', 'Who,North,South\nYorick Plumeb,4,5\nPLANTED,3,2'],
  ['record numbers along the top', 'Model,4410013,4410050\nHeron,4,5\nOtter,3,2'],
  ['a letter', `Dear colleague, ${NOTE}\nYorick Plumeb, 4410013, is well`],
  ['no header', 'Heron,Yorick Plumeb,4\nOtter,Yorick Plumeb,3\nHeron,PLANTED,2'],
  ['a slipped cell', 'Model,Item,Score,Answer\nHeron,1,Yorick Plumeb,1\nHeron,2,1,'],
  ['a record number among the scores', 'Model,Item,Score,Scale\nHeron,1,4410013,1 to 5\nHeron,2,1,'],
])('%s stop the command, and are not quoted', async (_, text) => {
  const { code, out, error } = await command(['rank', folderWith({ 'a.csv': text })('a.csv')]);
  expect(code).toBe(1);
  expect(out + error).not.toMatch(PRIVATE);
});

test('a subgroup that is the patient is suggested to be left out', async () => {
  expect(await doubtsOf('Model,Item,Patient,Cohort,Score\nHeron,1,Bloggs,bloggs,1\nHeron,2,p2,adult,0')).toEqual({
    Cohort: 'ignore',
  });
});

test.each([
  [
    'Model,Item,Patient,Subgroup,Score\nHeron,1,p1,older adult,1\nHeron,2,P1,child,0\nHeron,3,,,1',
    'import-0mhqol90wg08zi00tmb5b',
  ],
  ['Model,Item,Patient,Cohort,Score\nHeron,a,1,1,1\nHeron,b,2,1,0\nHeron,c,3,2,1', 'import-0mhqol90wg08zi1nof3sg'],
  ['Model,Patient,Score\nHeron,p1,1\nHeron,p2,0', 'import-0glh0ff0o4557q1nlrqzu'],
])('%j keeps the id that links know it by', async (table, id) => {
  expect((await importOf(table)).id).toBe(id);
});
