import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';

const project = mkdtempSync(join(tmpdir(), 'package-'));
const command = join(project, 'node_modules/.bin', manifest.name);
let packed: string[];

function run(program: string, args: string[], cwd = project) {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
}

beforeAll(() => {
  // Without scripts, packing takes the build that the other tests are using instead of replacing it.
  const [{ filename, files }] = JSON.parse(
    run('npm', ['pack', '--json', '--ignore-scripts', '--pack-destination', project], process.cwd()),
  );
  packed = files.map(({ path }) => path);
  writeFileSync(join(project, 'package.json'), '{}');
  run('npm', ['install', '--offline', '--no-audit', '--no-fund', `./${filename}`]);
});

afterAll(() => rmSync(project, { recursive: true }));

test('the package holds the build and its licences, and installs nothing else', () => {
  expect(packed.filter((path) => !/^dist\/(site|cli)\/|^(docs|examples)\//.test(path)).sort()).toEqual([
    'CHANGELOG.md',
    'CONTRIBUTING.md',
    'LICENSE',
    'NOTICE.md',
    'README.md',
    'package.json',
  ]);
  expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([manifest.name]);
  const notices = (build) =>
    readFileSync(join(project, 'node_modules', manifest.name, 'dist', build, 'third-party-licences.md'), 'utf8');
  for (const build of ['site', 'cli']) {
    expect(notices(build)).toContain('## read-excel-file');
    expect(notices(build)).toMatch(/^## saxen .*\n\n[^#]*Copyright/m);
    // No package is named without its terms.
    expect(notices(build)).not.toMatch(/^## \S+ - .*\n+(## \S+ - |$(?![\s\S]))/m);
  }
  expect(notices('site')).toContain('## react-dom');
});

test('every link between the package’s documents leads to a file in it', () => {
  const links = packed
    .filter((path) => path.endsWith('.md') && !path.startsWith('dist/'))
    .flatMap((path) =>
      [...readFileSync(path, 'utf8').matchAll(/\]\((?!\w+:)([^)#]+)/g)].map(([, to]) => posix.join(path, '..', to)),
    );
  expect(links).toContain('docs/using.md');
  expect(links.filter((path) => !packed.includes(path))).toEqual([]);
});

test('--version and --help answer', () => {
  expect(run(command, ['--version'])).toContain(manifest.version);
  expect(run(command, ['--help'])).toMatch(/serve.*rank.*site/s);
});

test('rank ranks a bundled release', () => {
  const { benchmarks, models } = JSON.parse(
    run(command, ['rank', '--view', '#/leaderboard?access=public', '--format', 'json']),
  );
  expect(benchmarks).toHaveLength(16);
  expect(models[0]).toMatchObject({ id: 'o3-mini-2025-01-31', rank: 1, winRate: expect.closeTo(0.793, 3) });
});

test('site writes a site with a file of results built in', () => {
  writeFileSync(join(project, 'ours.csv'), 'Model,Triage\nWard model,0.9\nClinic model,0.7\n');
  run(command, ['site', 'ours.csv', '--out', 'public']);
  const written = readdirSync(join(project, 'public'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'));
  expect(written.some((text) => text.includes('Ward model'))).toBe(true);
  expect(readFileSync(join(project, 'public/index.html'), 'utf8')).toContain('Content-Security-Policy');
});

test('serve prints an address that gives the page and its script', async () => {
  const server = spawn(command, ['serve', '--port', '0'], { cwd: project });
  onTestFinished(() => void server.kill());
  const [printed] = await once(server.stdout, 'data');
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(printed));
  const [, script] = /<script type="module"[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
  expect((await fetch(new URL(script, url))).headers.get('content-type')).toContain('javascript');
});
