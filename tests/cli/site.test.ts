import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { command, folderWith } from './command.ts';

const BUILT = { 'built/index.html': '<html><body></body></html>', 'built/assets/old.js': '' };

test('results and the opening link are embedded as data that cannot close its block', async () => {
  const path = folderWith({ ...BUILT, 'ours.csv': 'Model,MedQA\n</script><!--$&,0.5' });
  const { code } = await command(
    ['site', path('ours.csv'), '--view', 'release=medhelm-paper&access=public', '--out', path('out')],
    path('built'),
  );
  const html = readFileSync(path('out/index.html'), 'utf8');
  const [link, results] = [...html.matchAll(/<script type="application\/json"[^>]*>([^<]*)<\/script>/g)].map(
    ([, json]) => JSON.parse(json),
  );
  expect(code).toBe(0);
  expect(link).toMatch(/^#\/leaderboard\?release=medhelm-paper&imports=import-\w+&access=public$/);
  expect(results[0].models).toEqual([{ name: '</script><!--$&' }]);
});

test('a second run replaces its own files and leaves all others', async () => {
  const path = folderWith({ ...BUILT, 'out/assets/notes.txt': 'mine' });
  await command(['site', '--out', path('out')], path('built'));
  expect(existsSync(path('out/assets/old.js'))).toBe(true);
  rmSync(path('built/assets/old.js'));
  expect((await command(['site', '--out', path('out')], path('built'))).code).toBe(0);
  expect(existsSync(path('out/assets/old.js'))).toBe(false);
  expect(readFileSync(path('out/assets/notes.txt'), 'utf8')).toBe('mine');
});

test('someone else’s page is not overwritten', async () => {
  const path = folderWith({ ...BUILT, 'out/index.html': 'mine' });
  expect(await command(['site', '--out', path('out')], path('built'))).toMatchObject({
    code: 1,
    error: expect.stringContaining('would be overwritten'),
  });
  expect(readFileSync(path('out/index.html'), 'utf8')).toBe('mine');
  expect(existsSync(path('out/assets'))).toBe(false);
});

test('an edited list of files cannot reach outside the folder', async () => {
  const path = folderWith({ ...BUILT, 'keep.txt': '', 'out/.medhelm-explorer-files': '../keep.txt' });
  expect((await command(['site', '--out', path('out')], path('built'))).code).toBe(0);
  expect(existsSync(path('keep.txt'))).toBe(true);
});

test('bad input writes nothing', async () => {
  const path = folderWith({ ...BUILT, 'ours.csv': 'Model,MedQA\nOurs,high' });
  expect((await command(['site', path('ours.csv'), '--out', path('out')], path('built'))).code).toBe(1);
  expect(existsSync(path('out'))).toBe(false);
});

test('a rebuild that fails leaves the page as it was, and one that works replaces it whole', async () => {
  const path = folderWith({ ...BUILT, 'built/zz.js': '' });
  const build = (view) => command(['site', '--view', view, '--out', path('out')], path('built'));
  const page = () => [readFileSync(path('out/index.html'), 'utf8'), statSync(path('out/index.html')).ino];
  await build('access=public');
  const before = page();

  rmSync(path('out/zz.js'));
  mkdirSync(path('out/zz.js'));
  expect((await build('access=gated')).code).toBe(1);
  expect(page()).toEqual(before);

  rmSync(path('out/zz.js'), { recursive: true });
  writeFileSync(path('out/zz.js'), '');
  await build('access=gated');
  expect(page()[0]).toContain('access=gated');
  expect(page()[1]).not.toBe(before[1]);
});

test('the names that the site will publish are listed', async () => {
  const { error } = await command(
    ['site', 'tests/compatibility/stored/import-v2.json', '--out', folderWith()('out')],
    folderWith(BUILT)('built'),
  );
  expect(error).toContain('check that none is a patient’s');
  for (const line of [
    'Models: Ward model · Heron · Otter',
    'Benchmarks: MedQA · Wait',
    'Subgroups: adult · child',
    'shots: 0',
  ])
    expect(error).toContain(line);
});

test('a build that is killed while it writes the page leaves no copy of the results', async () => {
  // Kills the command at the worst moment: its draft of the page is whole, and not yet in place.
  const path = folderWith({
    'ours.csv': 'Model,MedQA\nWard model,0.5',
    'die.cjs': `const fs = require('node:fs');
      const { rename } = fs;
      fs.rename = (from, to, done) => (to.endsWith('index.html') ? process.kill(process.pid, 'SIGKILL') : rename(from, to, done));`,
  });
  const args = ['--require', path('die.cjs'), 'dist/cli/main.js', 'site', path('ours.csv'), '--out', path('out')];
  const [, signal] = await once(spawn(process.execPath, args, { stdio: 'ignore' }), 'exit');
  expect(signal).toBe('SIGKILL');
  const drafts = () => readdirSync(path('out')).filter((name) => name.startsWith('index.html'));
  await expect.poll(drafts, { timeout: 20_000 }).toEqual([]);
});
