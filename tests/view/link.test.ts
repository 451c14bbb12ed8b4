import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadRelease } from '../../src/catalog/catalog.ts';
import { BALANCES, MEASURES, MISSING_RULES, TIE_RULES } from '../../src/domain/ranking/criteria.ts';
import { ACCESS_LEVELS, GRADERS } from '../../src/domain/release/release.ts';
import { fitToRelease } from '../../src/view/fit.ts';
import { readLink, writeLink } from '../../src/view/link.ts';
import { COST_KINDS, HOSTING, SCORE_DISPLAYS, SPREAD } from '../../src/view/options.ts';
import { DEFAULT_VIEW, PAGES } from '../../src/view/view.ts';

const SEEDED = { seed: 2026, numRuns: 400 };

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const id = fc.stringMatching(/^[a-z0-9_é薬][a-z0-9._é薬-]{0,8}$/);
const ids = fc.uniqueArray(id, { maxLength: 4 });
const text = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));
const entries = (key, value) => fc.array(fc.tuple(key, value), { maxLength: 3 }).map((pairs) => new Map(pairs));

const count = fc.double({ min: 0, max: 1e12, noNaN: true });

const CHOICES = {
  page: fc.constantFrom(...PAGES),
  release: maybe(id),
  imports: maybe(ids),
  category: maybe(ids),
  access: maybe(fc.subarray([...ACCESS_LEVELS])),
  grader: maybe(fc.subarray([...GRADERS])),
  facets: entries(fc.constantFrom('language', 'stage', '__proto__'), ids),
  benchmarks: maybe(ids),
  exclude: ids,
  models: maybe(ids),
  pool: maybe(ids),
  without: ids,
  priced: ids,
  available: maybe(fc.constantFrom('2026-12-29', '2028-02-29')),
  evidence: maybe(ids),
  by: fc.constantFrom('number', 'tokens'),
  weights: entries(id, fc.oneof(fc.constant(0), fc.double({ min: 1e-9, max: 1e9, noNaN: true }))),
  balance: fc.constantFrom(...BALANCES),
  rank: fc.constantFrom(...MEASURES),
  ties: fc.constantFrom(...TIE_RULES),
  missing: fc.constantFrom(...MISSING_RULES),
  compare: ids,
  card: maybe(id),
  sort: maybe(fc.record({ column: id, descending: fc.boolean() })),
  search: text,
  spread: fc.constantFrom(...SPREAD),
  cost: fc.constantFrom(...COST_KINDS),
  scores: fc.constantFrom(...SCORE_DISPLAYS),
  columns: fc.constantFrom('scores', 'usefulness'),
  margin: fc.integer({ min: 1, max: 99 }),
  disagreement: fc.integer({ min: 1, max: 99 }),
  focus: maybe(id),
  against: maybe(id),
  jobs: entries(id, maybe(count)),
  importance: entries(id, fc.nat(9)),
  tokens: entries(id, fc.record({ input: maybe(count), output: maybe(count) })),
  tied: entries(id, id),
  basis: entries(id, id),
  current: maybe(id),
  explain: maybe(id),
  creator: maybe(ids),
  allowed: maybe(ids),
  hosting: fc.constantFrom(...HOSTING),
  shutdown: fc.constantFrom('allow', 'exclude'),
  budget: maybe(fc.double({ min: 0, max: 1e25, noNaN: true })),
  question: text,
};

test('any view survives a trip through a browser’s address', () => {
  expect(Object.keys(CHOICES).sort()).toEqual(Object.keys(DEFAULT_VIEW).sort());
  fc.assert(
    fc.property(fc.record(CHOICES), (view) => {
      expect(readLink(new URL(writeLink(view), 'https://example.org/a/?b').href)).toEqual({ view, notices: [] });
    }),
    SEEDED,
  );
});

test('a link holds only the difference from the defaults', () => {
  const view = {
    ...DEFAULT_VIEW,
    release: 'medhelm-paper',
    category: ['note-generation'],
    access: ['public', 'gated'],
  };
  expect(writeLink(view)).toBe('#/leaderboard?release=medhelm-paper&category=note-generation&access=public,gated');
});

test('a blank count of tokens out survives at the end of a link, written or typed', () => {
  const tokens = new Map([['coding', { input: 1600, output: undefined }]]);
  for (const link of [writeLink({ ...DEFAULT_VIEW, tokens }), 'tokens=coding:1600:'])
    expect(readLink(link)).toMatchObject({ view: { tokens }, notices: [] });
  expect(readLink('tokens=coding:1600:500:').view.tokens.get('coding')).toEqual({ input: 1600, output: 500 });
});

test('an encoded # in a value is the value’s own', () => {
  expect(readLink('access=public&question=Ward+%232')).toMatchObject({
    view: { access: ['public'], question: 'Ward #2' },
    notices: [],
  });
});

test('an empty list selects nothing, and an absent one restricts nothing', () => {
  expect(readLink('#/leaderboard?access=').view).toMatchObject({ access: [], grader: undefined });
});

test.each([
  '#/compare?access=public%2Cgated',
  '/compare/?access=public,+gated',
  'http://host/x?y=1#/compare?access=public,gated&',
])('%s is read', (link) => {
  expect(readLink(link)).toMatchObject({ view: { page: 'compare', access: ['public', 'gated'] }, notices: [] });
});

test('an address without a # keeps its parameters', () => {
  expect(readLink('https://host/explorer/?release=medhelm-v4')).toMatchObject({
    view: { release: 'medhelm-v4' },
    notices: [],
  });
});

describe('a bad part of a link', async () => {
  const release = await loadRelease('medhelm-paper');
  function applied(link) {
    const read = readLink(link);
    const fitted = fitToRelease(read.view, release);
    return { view: fitted.view, notices: [...read.notices, ...fitted.notices] };
  }

  test.each([
    ['category=nope', /“category”.*“nope”/],
    ['models=constructor', /“models”.*“constructor”/],
    ['search=100%', /“search”.*stray %/],
    ['weights=aci_bench:-1', /“weights”.*aci_bench:-1/],
    ['weights=aci_bench:', /“weights”/],
    ['weights=aci_bench:0x10', /“weights”/],
    ['weights=aci_bench:1e308', /too extreme/],
    ['weights=nope:2', /“weights”.*“nope”/],
    ['ties=sometimes', /“ties”.*half, win or loss/],
    ['grader=human', /“grader”.*“human”/],
    ['language=english', /“language”.*no such filter/],
    ['access=gated', /“access”.*repeats/],
    ['card=nope', /“card”/],
    ['budget=-5', /“budget”/],
    ['jobs=coding:lots', /“jobs”.*coding:lots/],
    ['tokens=coding:1600:500:9', /“tokens”.*tokens out/],
    ['tied=nope:coding', /“tied”.*“nope”/],
    ['tied=aci_bench:coding', /“tied”.*no benchmark of yours “aci_bench”/],
    ['without=nope', /“without”.*“nope”/],
    ['rank', /“rank”.*no value/],
  ])('%s is named, and the rest applies', (part, notice) => {
    const { view, notices } = applied(`#/leaderboard?access=public&${part}`);
    expect(notices).toEqual([expect.stringMatching(notice)]);
    expect(writeLink(view)).toBe('#/leaderboard?release=medhelm-paper&access=public');
  });

  test('the model in use may be in no release, and only Compare says that it lacks it', () => {
    expect(applied('#/leaderboard?current=nope')).toMatchObject({ view: { current: 'nope' }, notices: [] });
    expect(applied('#/compare?current=nope').notices).toEqual([expect.stringMatching(/“current”.*“nope”/)]);
  });

  test('leaves the good values of its own list', () => {
    expect(applied('#/?category=nope,research&weights=x,research:2').view).toMatchObject({
      category: ['research'],
      weights: new Map([['research', 2]]),
    });
  });

  test('never throws, and what is left reads without complaint', () => {
    const piece = fc.oneof(
      fc.constantFrom('#', '/', '?', '&', '=', ',', ':', '%', '%E0', 'research', ...Object.keys(CHOICES)),
      text,
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
        expect(applied(writeLink(applied(pieces.join('')).view)).notices).toEqual([]);
      }),
      SEEDED,
    );
  });
});

describe('a link damaged by mail or chat opens the sender’s view', () => {
  const SENT = '#/compare?release=medhelm-v4&access=public&rank=macro-average';
  test.each([
    SENT.replaceAll('&', '&amp;'),
    SENT.replaceAll('&', '&amp;amp;'),
    `https://host/explorer/${SENT.replace('#', '%23')}`,
    `https://host/explorer${SENT.slice(1)}`,
    `https://host/${encodeURIComponent(SENT)}`,
    `<https://host/${SENT}>`,
    ...['.', ')', ').', ',', '%3E', '\u200b', '%E2%80%8B', '%E2%80%9D.'].map((ending) => SENT + ending),
    SENT.replace('medhelm', 'med\u200bhelm'),
  ])('%s', (link) => {
    expect(readLink(link)).toEqual({ ...readLink(SENT), notices: [] });
  });

  test('but a question keeps its own full stop, and so does an id that ends in one', async () => {
    expect(readLink('#/decide?question=Pick+one.').view.question).toBe('Pick one.');
    expect(readLink('#/decide?question=Pick+one.)').view.question).toBe('Pick one.');
    const paper = await loadRelease('medhelm-paper');
    const release = { ...paper, models: [{ id: 'acme-inc.', name: 'Acme Inc.', row: 0 }] };
    expect(fitToRelease(readLink('#/leaderboard?models=acme-inc.').view, release).view.models).toEqual(['acme-inc.']);
  });
});

describe('the day and the evidence that a link rests on', () => {
  test('“now” is written as its date, so that the pool stays the same', () => {
    expect(writeLink(readLink('#/leaderboard?available=now').view)).toBe('#/leaderboard?available=2026-12-29');
  });

  test.each(['2026-02-30', '2026-12', 'soon', ''])('“%s” is no day', (day) => {
    const { view, notices } = readLink(`#/leaderboard?available=${day}`);
    expect(view.available).toBeUndefined();
    expect(notices).toEqual([expect.stringContaining('is not “now” or a date')]);
  });

  test('a link that names a release keeps to it, and one that names none looks in every suite', async () => {
    const release = await loadRelease('medhelm-paper');
    const fitted = (link) => fitToRelease(readLink(link).view, release);
    expect(fitted('#/coverage?release=medhelm-paper').view.evidence).toBeUndefined();
    expect(fitted('#/coverage').view.evidence).toContain('vals-2026-10');
    expect(fitted('#/coverage?evidence=chi-bench,gone')).toMatchObject({
      view: { evidence: ['chi-bench'] },
      notices: [expect.stringContaining('there is no release “gone”')],
    });
  });
});
