import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readArguments } from '../../src/cli/arguments.ts';
import { serveView } from '../../src/cli/serve.ts';
import { storedText } from '../../src/saved/record.ts';
import { importOf, paper } from '../import/importing.ts';
import { command, folderWith } from './command.ts';

const stored = (name) => fileURLToPath(new URL(`../compatibility/stored/${name}`, import.meta.url));
const FETCHED = stored('release-v1.json');
const BUILT = { 'built/index.html': '<html><body></body></html>' };

async function ranking(...args) {
  const { out, error, code } = await command(['rank', ...args, '--format', 'json']);
  expect(code, error).toBe(0);
  return JSON.parse(out);
}
const blockOf = (html, id) => JSON.parse(new RegExp(`id="built-in-${id}">([^<]*)`).exec(html)[1]);

async function pageOf(path, ...args) {
  const { code, error } = await command(['site', ...args, '--out', path('out')], path('built'));
  expect(code, error).toBe(0);
  return readFileSync(path('out/index.html'), 'utf8');
}

describe('a fetched release', () => {
  test('is ranked as a published one', async () => {
    const { release, models, source } = await ranking(FETCHED);
    expect(release).toMatch(/^fetched-/);
    expect(models.map(({ name, imported }) => [name, imported])).toEqual(
      ['Heron', 'DeepSeek R1', 'Otter'].map((name) => [name, false]),
    );
    expect(source).toContain('example.org/medhelm/latest, fetched on');
  });

  test('is joined by results in the same command, with or without its id', async () => {
    const path = folderWith({ 'ours.csv': 'Model,Tablet Count\nWard model,0.875' });
    const joined = await ranking(FETCHED, path('ours.csv'), '--view', 'missing=complete');
    expect(joined.benchmarks).toEqual(['tablet_count']);
    expect(joined.models[0]).toMatchObject({ name: 'Ward model', imported: true, winRate: 1 });
    expect(await ranking(path('ours.csv'), FETCHED, '--view', joined.link)).toEqual(joined);
  });

  test('that a link names must be given', async () => {
    expect(await command(['rank', '--view', 'release=fetched-abc'])).toMatchObject({
      code: 1,
      error: expect.stringContaining('the file that fetch wrote'),
    });
  });

  test('is served built in, and opens first', async () => {
    const { paths, flags } = readArguments([FETCHED, '--port', '0']);
    const { url, close } = await serveView(paths, flags, folderWith(BUILT)('built'), () => {});
    onTestFinished(close);
    const html = await (await fetch(url)).text();
    expect(blockOf(html, 'link')).toMatch(/^#\/leaderboard\?release=fetched-\w+$/);
    expect(blockOf(html, 'results')).toMatchObject([{ edition: 'v0.0.1-made-up' }]);
  });
});

test.each([
  ['rnak', 'There is no command “rnak”'],
  ['absent.csv', 'absent.csv: there is no such file'],
])('%s in place of a command is explained', async (word, message) => {
  expect(await command([word])).toMatchObject({ code: 1, error: expect.stringContaining(message) });
});

describe('a site', () => {
  test.each(['import-v1.json', 'import-v2.json'])('opens %s on the release that it joins, ranked', async (name) => {
    expect(blockOf(await pageOf(folderWith(BUILT), stored(name)), 'link')).toMatch(
      /^#\/leaderboard\?release=medhelm-paper&imports=import-\w+&missing=complete$/,
    );
  });

  test('holds no item id, patient id, hash or run', async () => {
    const html = await pageOf(folderWith(BUILT), stored('import-v2.json'));
    expect(html).not.toMatch(/note-a|mrn-|h-one|runs\/ward/);
    expect(blockOf(html, 'results')[0].itemLists[0].ids).toHaveLength(4);
  });

  test('remembers the results of its earlier builds', async () => {
    const path = folderWith({ ...BUILT, 'a.csv': 'Model,Triage\nHeron,0.1', 'b.csv': 'Model,Triage\nHeron,0.2' });
    const [first] = blockOf(await pageOf(path, path('a.csv')), 'before');
    await pageOf(path, path('b.csv'));
    expect(blockOf(await pageOf(path), 'before')).toEqual([first, expect.stringMatching(/^import-/)]);
  });

  test('holds two quarters apart, to compare on Releases', async () => {
    const quarters = await Promise.all([0.1, 0.2].map((score) => importOf(`Model,Triage\nHeron,${score}`)));
    const path = folderWith({ ...BUILT, 'a.json': storedText(quarters[0]), 'b.json': storedText(quarters[1]) });
    const html = await pageOf(path, path('a.json'), path('b.json'));
    expect(blockOf(html, 'link')).toContain(`release=${quarters[1].id}`);
    expect(blockOf(html, 'results')).toHaveLength(2);
  });
});

test('namesakes have the same ids in either order, and an earlier link still means the same one', async () => {
  const run = (score, name) => importOf(`Model,MedQA\nGPT 5,${score}`, { joins: paper }, name);
  const [may, june] = [await run(0.1, 'May'), await run(0.2, 'June')];
  const path = folderWith({ 'may.json': storedText(may), 'june.json': storedText(june) });
  const models = async (order, more = '') => {
    const view = `release=medhelm-paper&imports=${order.map(({ id }) => id)}&benchmarks=med_qa${more}`;
    return (await ranking(path('may.json'), path('june.json'), '--view', view)).models;
  };
  expect(await models([may, june])).toEqual(await models([june, may]));
  expect(await models([may, june], '&models=gpt-5-2')).toMatchObject([{ name: 'GPT 5 (June)' }]);
  expect(await models([june, may], '&models=gpt-5-2')).toMatchObject([{ name: 'GPT 5 (May)' }]);
});

test('jury scores that join a release say that their jury is another', async () => {
  const path = folderWith({ 'ours.csv': 'Model,ACI-Bench\nWard model,4.5' });
  expect((await command(['rank', FETCHED, path('ours.csv')])).error).toContain('graded by a different jury');
});

test('only a site that opens on the default view keeps that view drawn in its page', async () => {
  const path = folderWith({
    'built/index.html': '<body><div class="opening-view">0.662</div><!--opening-view--></body>',
  });
  expect(await pageOf(path)).toContain('0.662');
  expect(await pageOf(path, '--view', 'access=public')).not.toContain('0.662');
});
