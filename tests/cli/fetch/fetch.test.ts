import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { BOUNDS, onward } from '../../../src/cli/fetch/download.ts';
import { fetchRelease } from '../../../src/cli/fetch/fetch.ts';
import { assignments, readAddress } from '../../../src/cli/fetch/locate.ts';
import { command, folderWith } from '../command.ts';
import { CONFIG, hostedSite, listening, SUITE, status, TABLES } from './site.ts';

const QUICK = { ...BOUNDS, firstPauseMs: 1 };
const tables = readFileSync(join(SUITE, 'groups/pharmacy_scenarios.json'), 'utf8');

beforeEach(() => {
  for (const name of ['http_proxy', 'https_proxy', 'no_proxy'])
    for (const spelling of [name, name.toUpperCase()]) vi.stubEnv(spelling, undefined);
});
afterEach(() => vi.unstubAllEnvs());

async function fetched(address) {
  const out = folderWith()('release.json');
  const notices = [];
  await fetchRelease([address], out, (notice) => notices.push(notice), QUICK);
  return { file: JSON.parse(readFileSync(out, 'utf8')), notices: notices.join('\n') };
}

/** The message of a fetch that must fail, and must leave the file that was there. */
async function refusal(address, bounds = {}) {
  const path = folderWith({ 'release.json': 'last quarter' });
  const fault = await fetchRelease([address], path('release.json'), () => {}, { ...QUICK, ...bounds }).catch(
    (error) => error,
  );
  expect(readdirSync(path())).toEqual(['release.json']);
  expect(readFileSync(path('release.json'), 'utf8')).toBe('last quarter');
  return fault.message;
}

describe('fetch', () => {
  test('downloads the summaries alone, says how it is going, and checks the win rates', async () => {
    const { origin, requests } = await hostedSite();
    const { file, notices } = await fetched(`${origin}/#/leaderboard`);
    expect(requests.map((path) => path.replace('/benchmark_output/runs/trial', ''))).toEqual([
      ...['/', '/config.js', '/summary.json', '/schema.json', '/groups.json', '/groups/pharmacy_scenarios.json'],
    ]);
    expect(file).toMatchObject({
      format: 'medhelm-explorer/release',
      version: 1,
      address: `${origin}/`,
      edition: 'trial',
    });
    expect(notices).toMatch(/schema\.json \(\d+ kB\)/);
    expect(notices).toContain('Pharmacy trial: 3 models on 4 benchmarks.');
    expect(notices).toContain('different numbers of cases on Tablet Count.');
    expect(notices).toContain('matches the site on 3 of 3');
  });

  test('says when the site’s win rates do not follow from its scores', async () => {
    const [accuracy, ...rest] = JSON.parse(tables);
    accuracy.rows[1][1].value += 0.05;
    const { origin } = await hostedSite({ [TABLES]: JSON.stringify([accuracy, ...rest]) });
    expect((await fetched(origin)).notices).toContain('differ from the site’s by up to 0.0500, for Otter');
  });

  test('follows a project’s address to a release whose results are on another host', async () => {
    const storage = await hostedSite();
    const { origin } = await hostedSite({
      '/helm/pharmacy/': status(302, { location: '/helm/pharmacy/start/' }),
      '/helm/pharmacy/start/': '<meta http-equiv="refresh" content="0; URL=../v6.0.0/">',
      '/helm/pharmacy/v6.0.0/': '<script type="text/javascript" src="./config.js"></script>',
      '/helm/pharmacy/v6.0.0/config.js': `window.BENCHMARK_OUTPUT_BASE_URL =\n\t"${storage.origin}/out/";\nwindow.SUITE = null;\nwindow.RELEASE = "v6.0.0";`,
    });
    const { file } = await fetched(`${origin}/helm/pharmacy?key=secret#/leaderboard/counting`);
    expect(file).toMatchObject({ address: `${origin}/helm/pharmacy/v6.0.0/`, edition: 'v6.0.0', title: 'Pharmacy' });
    expect(storage.requests[0]).toBe('/out/releases/v6.0.0/summary.json');
  });

  test('reads compressed answers, Python’s NaN, and a copy without its page', async () => {
    const body = gzipSync(tables.replace('"value": 4.25', '"value": NaN'));
    const compressed = (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(body);
    const { file } = await fetched((await hostedSite({ '/': status(403), [TABLES]: compressed })).origin);
    expect(file.benchmarks.at(-1).scores).toEqual([null, 3.875, 2.6875]);
  });

  test('tries again after a passing fault', async () => {
    const answers = [status(503), (response) => response.destroy(), (response) => response.end(tables)];
    const { origin } = await hostedSite({ [TABLES]: (response) => answers.shift()(response) });
    expect((await fetched(origin)).notices).toContain('Trying again (3 of 3)');
  });

  test.each([
    ['seconds', () => '2'],
    ['a date', () => new Date(Date.now() + 3000).toUTCString()],
  ])('waits as long as a busy server asks, in %s', async (_, retryAfter) => {
    let opensAt = 0;
    const { origin } = await hostedSite({
      [TABLES](response) {
        opensAt ||= Date.now() + 1900;
        if (Date.now() >= opensAt) response.end(tables);
        else status(429, { 'retry-after': retryAfter() })(response);
      },
    });
    expect((await fetched(origin)).notices).toMatch(/\(2 of 3\).*a pause of [23] seconds/);
  });

  test('refuses a place that it cannot write to, before it downloads', async () => {
    const { origin, requests } = await hostedSite();
    const path = folderWith();
    await expect(fetchRelease([origin], path(), () => {})).rejects.toThrow('--out must name a file');
    await expect(fetchRelease([origin], path('no/file.json'), () => {})).rejects.toThrow('there is no folder');
    expect(requests).toEqual([]);
  });

  test('needs one address and a file', async () => {
    await expect(fetchRelease([], 'out.json', () => {})).rejects.toThrow('fetch needs one URL');
    await expect(fetchRelease(['http://127.0.0.1/'], undefined, () => {})).rejects.toThrow('needs --out FILE');
  });
});

describe('a fault gets a plain message and leaves the earlier file', () => {
  const cut = (response) => response.writeHead(200, { 'content-length': 9999 }).write('[{', () => response.destroy());
  const bomb = (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(' '.repeat(2e6)));

  test.each([
    ['a missing file', status(404), /pharmacy_scenarios\.json: there is nothing at this address \(404\)\.$/, 1],
    ['a forbidden file', status(403), /the server refused to give it \(403\)/, 1],
    ['a page in place of JSON', '\n<!DOCTYPE html><title>Sign in</title>', /it is a web page, not JSON/, 1],
    ['half of a file', tables.slice(0, 500), /not valid JSON/, 1],
    ['other JSON', '{"error":"no"}', /looks like HELM’s tables, but/, 1],
    ['no tables', '[]', /no table of scores/, 1],
    [
      'text for a score',
      tables.replace('"value": 4.25', '"value": "good"'),
      /row 1, column 6: .*good.* is not a number/,
      1,
    ],
    ['a cut connection', cut, /the connection was cut before the file was whole/, 3],
    ['a long wait', status(503, { 'retry-after': '3600' }), /a pause of 3,600 seconds/, 1],
    ['a failing server', status(500), /busy or failing \(500\)/, 3],
    ['endless redirects', status(302, { location: TABLES }), /redirects more than 5 times/, 6],
    ['a redirect off the web', status(302, { location: 'data:,[]' }), /not a plain web address/, 1],
    ['a file that unpacks too large', bomb, /it is over 1 MB/, 1],
  ])('%s', async (_, answer, message, tries) => {
    const { origin, requests } = await hostedSite({ [TABLES]: answer });
    expect(await refusal(origin, { megabytes: 1 })).toMatch(message);
    expect(requests.filter((path) => path === TABLES)).toHaveLength(tries);
  });

  test('a server that never answers, or never finishes', async () => {
    const mute = await hostedSite({ '/': () => {} });
    expect(await refusal(mute.origin, { silenceMs: 50 })).toContain('no answer for 1 second');
    const slow = await hostedSite({ '/': (response) => response.write('<') });
    expect(await refusal(slow.origin, { wholeFileMs: 50 })).toContain('took more than 1 second');
  });

  test.each([
    [status(404), /config\.js: there is nothing at this address \(404\)\. A HELM leaderboard has this file/],
    ['<!doctype html>', /config\.js: it is a web page/],
    ['window.SUITE = "trial";', /does not say where the results are/],
  ])('a site that is no leaderboard', async (config, message) => {
    expect(await refusal((await hostedSite({ '/config.js': config })).origin)).toMatch(message);
  });

  test('a server that has stopped', async () => {
    const server = createServer();
    const origin = await listening(server);
    server.close();
    expect(await refusal(origin)).toContain('the connection was refused');
  });

  test('a secure site that points to an open one', () => {
    expect(() => onward(new URL('https://127.0.0.1/'), 'http://127.0.0.1/out/')).toThrow('not secure');
  });
});

describe('proxies', () => {
  async function proxy(tunnel) {
    const asked = [];
    const server = createServer().on('connect', (request, socket) => {
      asked.push(request.url);
      socket.on('error', () => {});
      tunnel(socket);
    });
    return { address: await listening(server), asked };
  }

  test.each(['HTTPS_PROXY', 'HTTP_PROXY'])('%s carries an https address, and hides its password', async (name) => {
    const { host } = new URL((await hostedSite()).origin);
    const { address, asked } = await proxy((socket) => socket.end('HTTP/1.1 407 No\r\n\r\n'));
    vi.stubEnv(name, address.replace('//', '//name:secret@'));
    const message = await refusal(`https://${host}/`);
    expect(asked).toEqual([host]);
    expect(message).toContain(`the proxy refused the connection (407). ${name}`);
    expect(message).not.toContain('secret');
  });

  test('HTTP_PROXY carries a whole fetch, unless NO_PROXY names the host', async () => {
    const { origin } = await hostedSite();
    const { address, asked } = await proxy((socket) => {
      const site = connect(new URL(origin).port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
      socket.pipe(site.on('error', () => {})).pipe(socket);
    });
    vi.stubEnv('HTTP_PROXY', address);
    expect((await fetched(origin)).file.models).toHaveLength(3);
    expect(asked.splice(0)).toContain(new URL(origin).host);
    vi.stubEnv('NO_PROXY', 'localhost, 127.0.0.1');
    await fetched(origin);
    expect(asked).toEqual([]);
  });

  test('a proxy needs no scheme, and one that never answers is given up on', async () => {
    const { origin } = await hostedSite();
    const { address } = await proxy((socket) => onTestFinished(() => void socket.destroy()));
    vi.stubEnv('http_proxy', new URL(address).host);
    expect(await refusal(origin, { silenceMs: 50, attempts: 1 })).toMatch(/no answer.*http_proxy names a proxy/);
  });
});

describe('addresses', () => {
  test.each([
    ['https://example.org/helm/x/latest/#/leaderboard/sub_group', 'https://example.org/helm/x/latest/', 'sub_group'],
    [' example.org/helm/x/v6.0.0 ', 'https://example.org/helm/x/v6.0.0/', undefined],
    ['https://example.org/x/index.html?group=old#/', 'https://example.org/x/index.html', 'old'],
    ['https://example.org/x/config.js', 'https://example.org/x/', undefined],
    ['localhost:8000/#/runs/a:b=c', 'http://localhost:8000/', undefined],
  ])('%s', (typed, page, group) => {
    expect(readAddress(typed)).toEqual({ page: new URL(page), group });
  });

  test.each(['', 'medhelm', 'ftp://example.org/', './results', 'https://me:secret@example.org/'])(
    'refuses “%s”',
    (typed) => {
      expect(() => readAddress(typed)).toThrow(/^(?!.*secret).*address/);
    },
  );
});

describe('config.js', () => {
  test('comments are skipped, and the last assignment counts', () => {
    const script = `// window.RELEASE = "a";\nwindow.RELEASE = 'b'; /* window.RELEASE = "c"; */\nwindow.BASE =\n "https:\\/\\/example.org//x"; // y\nwindow.SUITE = "d"; window.SUITE = null; window.SUM = "e" + f;`;
    expect(Object.fromEntries(assignments(script))).toEqual({ RELEASE: 'b', BASE: 'https://example.org//x' });
  });

  test('is read, never run', async () => {
    const mark = folderWith()('ran');
    const config = `${CONFIG}process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(mark)}, '');`;
    await fetched((await hostedSite({ '/config.js': config })).origin);
    expect(existsSync(mark)).toBe(false);
  });
});

test('the command’s file ranks as the site does, as a published release that the user’s results can join', async () => {
  const path = folderWith({ 'ours.csv': 'Model,Tablet Count\nOurs,0.75\n' });
  const saved = await command(['fetch', (await hostedSite()).origin, '--out', path('release.json')]);
  expect([saved.code, saved.out]).toEqual([0, `${path('release.json')}\n`]);
  expect((await command(['rank', path('release.json')])).out).toMatch(
    /^Pharmacy trial · 4 of 4.*Scores: a local server, fetched on/s,
  );

  const ranked = async (...args) =>
    JSON.parse((await command(['rank', path('release.json'), ...args, '--format', 'json'])).out);
  const { release, models } = await ranked();
  expect(models.map(({ winRate }) => winRate)).toEqual([1, 0.375, 0]);
  const joined = await ranked(path('ours.csv'), '--view', `release=${release}&missing=complete`);
  expect(joined.models.map(({ name }) => name)).toEqual(['Heron', 'Ours', 'Otter', 'Vole']);
});
