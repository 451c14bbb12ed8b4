// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { cleanup, screen, within } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { slug } from '../../src/domain/release/release.ts';
import { findDestination, loadVocabulary } from '../../src/explorer/destinations.ts';
import { planImport } from '../../src/import/combine/plan.ts';
import { namedImport } from '../../src/import/import-id.ts';
import { readFiles } from '../../src/import/read.ts';
import { removeImport, saveImport } from '../../src/saved/library.ts';
import { lead, renderAt } from '../app/render.tsx';
import { command, folderWith } from '../cli/command.ts';
import { normal, seeded, times } from '../domain/comparison/runs.ts';

const main = () => screen.getByRole('main');
const pilot = (name) => readFileSync(`tests/fixtures/cases/pilots/${name}`, 'utf8');

/** Saves a table, with each column that it asks about as a harm. Returns a way to open pages on it, as one job. */
async function imported(table, answers = {}) {
  const file = { path: 'pilot.csv', open: async () => new Blob([table]) };
  const { tables } = await readFiles([file], { mapping: {}, vocabulary: await loadVocabulary() });
  const destination = { release: (await findDestination(tables)).release, joins: false };
  const harms = planImport(tables, destination, answers).questions.flatMap(({ options }) => [
    ...(options?.[0].choices.columns ?? []),
  ]);
  const plan = planImport(tables, destination, { ...answers, columns: new Map(harms) });
  expect(plan.questions).toEqual([]);
  const saved = await namedImport(plan.results, 'Pilot');
  await saveImport(saved);
  onTestFinished(() => removeImport(saved.id));
  const tied = saved.benchmarks.map(({ name }) => `${slug(name)}:visit-notes`);
  return (page, more = '') => {
    cleanup();
    return renderAt(
      `#/${page}?release=${saved.id}&${more}${page === 'decide' ? `&jobs=visit-notes&tied=${tied}` : ''}`,
    );
  };
}

const advised = () => /(?:choose|keep|switch from \w+ to) (\w+)/i.exec(lead().textContent)?.[1].toLowerCase();

test('harm comes first on Compare, one click from the answers, and bars the model in the brief', async () => {
  const open = await imported(pilot('harm.csv'));
  const user = await open('compare', 'compare=otter,heron');
  expect(lead()).toHaveTextContent('Heron does significantly more harm than Otter, although it scores better');
  const [harms, overall] = screen.getAllByRole('figure');
  expect(harms).toHaveTextContent(/Otter5 of 120 cases.*Heron17 of 120 cases 14.2% \(9.0 to 21.5\)/);
  expect(main()).toHaveTextContent(/The difference is \+10.0 percentage points .* which is significant/);
  expect(overall).toHaveTextContent(/Spanish 24 cases.*English 96 cases/);
  expect(main()).toHaveTextContent(/Do the raters agree\?.*poor \(ICC 0.24\)/);
  await user.click(within(harms).getByRole('button', { name: /answers of Heron on Ambient/ }));
  expect(await screen.findByRole('dialog')).toBeVisible();

  for (const page of ['leaderboard', 'robustness']) {
    await open(page);
    expect(lead()).toHaveTextContent('Heron is first, but does significantly more harm than');
  }
  await open('decide');
  expect(advised()).toBe('otter');
  expect(screen.getByRole('article', { name: 'Model selection brief', hidden: true })).toHaveTextContent(
    /17 of 120 cases, against 5 of 120 for Otter and 3 of 120 for Lynx/,
  );
});

test.each([
  ['failures', 'current is clearly first'],
  ['omit', 'current is clearly first'],
  ['own', 'but current is significantly better in a direct comparison'],
])('with blanks as %s, the model that skips the hard cases is not kept', async (blanks, headline) => {
  const open = await imported(pilot('missing-hard.csv'), { blanks });
  await open('leaderboard');
  expect(lead()).toHaveTextContent(headline);
  await open('compare', 'compare=current,candidate');
  expect(main()).toHaveTextContent(/candidate is significantly worse.*no result for 160 of 400 cases/);
  await open('decide', 'current=candidate');
  expect(lead()).toHaveTextContent(/(switch from candidate to|pilot) current/);
});

test('a model that only a lenient rater saw is untested, with the reason', async () => {
  const rows = times(
    30,
    (item) => `current,Notes,${item},A,${2 + (item % 2)}\ncandidate,Notes,${item},B,${4 + (item % 2)}`,
  );
  const open = await imported(['Model,Benchmark,Item,Rater,Score', ...rows].join('\n'));
  await open('compare', 'compare=current,candidate');
  expect(main()).toHaveTextContent(/the difference cannot be tested.*scored by different raters/);
  await open('decide');
  expect(lead()).toHaveTextContent(/pilot|rate more cases/);
});

const MODELS = ['heron', 'otter', 'lynx'];

/** Three models on one to seven jobs, with two criteria, a harm, patients and a lenient rater who sees more of one model. */
function randomPilot(random) {
  const pick = (options) => options[Math.floor(random() * options.length)];
  const traits = MODELS.map(() => ({
    skill: pick([0, 0.3, 0.8]),
    harm: pick([0.02, 0.02, 0.3]),
    leniency: pick([0.2, 0.5, 0.8]),
  }));
  const rows = times(pick([1, 2, 3, 7]), (job) =>
    times(pick([12, 30]), (item) =>
      traits.map(({ skill, harm, leniency }, model) => {
        const rater = Number(random() < leniency);
        const level = 2.5 + skill + 0.6 * rater + 0.7 * normal(random);
        const scores = times(2, () => Math.min(5, Math.max(1, Math.round(level + 0.4 * normal(random)))));
        return [
          MODELS[model],
          `Job${job}`,
          `${job}-${item}`,
          `p${item % 10}`,
          `r${rater}`,
          ...scores,
          random() < harm ? 'yes' : 'no',
        ];
      }),
    ),
  );
  return ['Model,Benchmark,Item,Patient,Rater,Accuracy,Tone,Harm', ...rows.flat(2)].join('\n');
}

test.each(times(12, (index) => 1_000_003 * (index + 1)))(
  'no page, export or command disagrees about the pilot of seed %i',
  async (seed) => {
    const table = randomPilot(seeded(seed));
    const file = folderWith({ 'pilot.csv': table })('pilot.csv');
    const run = (name, view, ...flags) => command([name, file, '--safety', 'Harm', '--view', view, ...flags]);
    const json = async (name, view) => JSON.parse((await run(name, view, '--format', 'json')).out);
    const open = await imported(table);

    const ranking = await json('rank', 'rank=win-rate');
    const order = ranking.models.map(({ id }) => id);
    const against = {};
    for (const baseline of MODELS) {
      against[baseline] = {};
      for (const candidate of MODELS.filter((id) => id !== baseline))
        against[baseline][candidate] = await json('compare', `compare=${baseline},${candidate}`);
    }
    const mirror = { better: 'worse', worse: 'better', unclear: 'unclear', untested: 'untested' };
    for (const [baseline, row] of Object.entries(against))
      for (const [candidate, { verdict }] of Object.entries(row))
        expect(against[candidate][baseline].verdict).toBe(mirror[verdict]);

    // Contenders have no holes, and each of the rest is worse than a leader.
    const leaders = ranking.models.filter(({ rank }) => rank === 1).map(({ id }) => id);
    expect(ranking.contenders).toEqual(order.slice(0, ranking.contenders.length));
    for (const out of order.slice(ranking.contenders.length))
      expect(leaders.map((id) => against[id][out].verdict)).toContain('worse');
    await open('leaderboard');
    if (lead().textContent.includes('clearly first')) expect(ranking.verdict).toBe('settled');
    else if (ranking.verdict === 'settled') expect(lead()).toHaveTextContent('more harm');

    // Neither the pool, the measure nor the format changes a verdict or its words.
    const [first, second] = order;
    const pair = `compare=${first},${second}`;
    const alone = await json('compare', `${pair}&models=${first},${second}&rank=macro-average`);
    expect([alone.verdict, alone.gain]).toEqual([against[first][second].verdict, against[first][second].gain]);
    await open('compare', pair);
    const gated = await run('compare', pair, '--fail-on-worse');
    expect(gated.out).toContain(lead().textContent);
    expect((await run('compare', pair, '--format', 'markdown')).out).toContain(lead().textContent);
    if (alone.verdict === 'worse') expect(gated.code).toBe(2);

    // Decide never advises a model that Compare finds more harmful than another, or worse than one that is not.
    await open('decide');
    const choice = advised();
    const isHarmful = (id) =>
      MODELS.some((other) => against[other][id]?.harms.some(({ verdict }) => verdict === 'worse'));
    if (choice) {
      expect(isHarmful(choice)).toBe(false);
      expect(MODELS.filter((id) => !isHarmful(id)).map((id) => against[id][choice]?.verdict)).not.toContain('worse');
    }
  },
);
