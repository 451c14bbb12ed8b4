import { expect, test } from 'vitest';
import { fileName } from '../../src/export/file-name.ts';
import { portable } from '../../src/export/provenance.ts';
import { command } from '../cli/command.ts';

const PROVENANCE = { release: 'medhelm-paper', denominator: '', source: '', link: '' };
const rank = (view, ...flags) => command(['rank', '--view', view, '--format', ...flags]);

test.each([
  ['http://127.0.0.1:4173/#/compare?a=b', '#/compare?a=b'],
  ['http://localhost/site/#/x', '#/x'],
  ['https://app.localhost:8/#/x', '#/x'],
  ['http://[::1]:80/#/x', '#/x'],
  ['http://0.0.0.0:80/#/x', '#/x'],
  ['file:///home/ana/site/index.html#/x', '#/x'],
  ['https://localhost.example.org/#/x', 'https://localhost.example.org/#/x'],
  ['https://intranet/explorer/#/x', 'https://intranet/explorer/#/x'],
])('the link %s travels as %s', (link, expected) => {
  expect(portable({ ...PROVENANCE, link }).link).toBe(expected);
});

test('a release fetched from this computer does not give its address', () => {
  const source = 'Scores: 127.0.0.1:8000/helm/v1.0, fetched on 1 May 2026.';
  expect(portable({ ...PROVENANCE, source }).source).toBe('Scores: a local server, fetched on 1 May 2026.');
});

test('file names tell views apart, and fit a file system', () => {
  const named = (query, title = 'Leaderboard') =>
    fileName(title, { ...PROVENANCE, link: `#/leaderboard?release=medhelm-paper${query}` }, 'csv');
  expect(named('')).toBe('medhelm-paper-leaderboard.csv');
  expect(named('&access=public')).toMatch(/^medhelm-paper-leaderboard-public-\w{5}\.csv$/);
  const many = `&models=${'model,'.repeat(300)}`;
  const queries = ['&sort=sd', '&sort=-sd', `${many}a`, `${many}b`, '&search=../%2F'];
  expect(new Set(queries.map((query) => named(query))).size).toBe(queries.length);
  expect(named(queries[4])).not.toContain('/');
  expect(Buffer.byteLength(named(`&search=${'医'.repeat(99)}`, '医'.repeat(300)))).toBeLessThan(255);
});

test.each(['table', 'markdown', 'latex', 'json'])(
  'a ranking as %s carries the caveats of its own view',
  async (format) => {
    const { out } = await rank('benchmarks=medcalc_bench&models=deepseek-r1,o3-mini-2025-01-31', format);
    expect(out).toContain('Known problems: MedCalc-Bench (reported scoring fault).');
    expect(out).toContain('As of 29 December 2026, retired: o3-mini.');
  },
);

test('gaps are a caveat, which a CSV file leaves to the notices', async () => {
  const { out, error } = await rank('release=meds-bench', 'csv');
  expect(error).toMatch(/Scored on only some of the 43 benchmarks: .+ \(\d+\)/);
  expect(out).not.toContain('Scored on');
});

test('a transposed ranking has its models as headings, the best of each measure in bold, and intervals', async () => {
  const { out } = await rank('release=medhelm-paper', 'markdown', '--transpose', '--intervals');
  expect(out).toMatch(/^\| Model \| DeepSeek R1 \| o3-mini .*\n.*\n\| Rank \| 1 \| 2 \|/m);
  expect(out).toMatch(/^\| Win rate \| \*\*0\.662\*\* \(0\.5\d\d to 0\.7\d\d\) \| 0\.660 \(/m);
  expect(out).toMatch(/^\| Macro-average \| 0\.7\d\d \| \*\*0\.773\*\* \|/m);
  expect(out).toContain('could change with a different set of benchmarks (95% intervals)');
  expect(out).toContain('View: `#/leaderboard?release=medhelm-paper`');
});

test('a layout is refused for a format that has none', async () => {
  const { code, error } = await rank('release=medhelm-paper', 'csv', '--transpose');
  expect([code > 0, error]).toEqual([true, expect.stringContaining('--transpose needs --format markdown')]);
});

test('a mean that the authors do not publish says so, with their limits', async () => {
  const caveatsOn = async (link) => JSON.parse((await rank(`release=vals-2026-10${link}`, 'json')).out).caveats;
  const limit = 'The tests are private, and the figures second-hand.';
  expect((await caveatsOn('')).slice(0, 2)).toEqual(['The mean score is our own calculation.', limit]);
  expect((await caveatsOn('&benchmarks=medcode'))[0]).toBe(limit);
  expect((await rank('release=patient-agent-bench', 'markdown')).out).toContain('mean score is our own calculation');
  expect((await rank('release=chi-bench', 'markdown')).out).not.toContain('our own calculation');
});
