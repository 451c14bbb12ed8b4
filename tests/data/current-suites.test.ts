import { expect, test } from 'vitest';
import { loadRelease, MAIN_RELEASES } from '../../src/catalog/catalog.ts';
import { REGISTER, registeredModel } from '../../src/catalog/register.ts';
import { firstPlaceOf } from '../../src/domain/comparison/verdict.ts';
import { costOn } from '../../src/domain/ranking/cost.ts';
import { valueAt } from '../../src/domain/release/column.ts';
import { evidenceOf } from '../../src/domain/release/evidence.ts';
import { independentTests } from '../../src/domain/uncertainty/resampling.ts';
import { ranked } from './ranked.ts';
import { describeWithReference, referenceRows } from './reference.ts';

const BY_SCORE = { rank: 'macro-average', ties: 'half' };
const number = (text) => (text === '' ? undefined : Number(text));

test('there are eight suites', () => {
  expect(MAIN_RELEASES).toHaveLength(8);
});

test('on MedScribe, GLM 5.3 Flash is a contender at a five-hundredth of the leader’s cost', async () => {
  const { selection, standings } = await ranked('#/leaderboard?release=vals-2026-10&benchmarks=medscribe');
  expect(firstPlaceOf(selection, BY_SCORE).contenders).toContain('glm-5.3-flash');
  const costOf = (id) => costOn(selection.benchmarks, standings.find((standing) => standing.id === id).model);
  expect(costOf(standings[0].id) / costOf('glm-5.3-flash') / 500).toBeCloseTo(1, 0);
});

test('a model with only Vals’ easier test does not top the mean of both', async () => {
  const { standings } = await ranked('#/leaderboard?release=vals-2026-10');
  expect(standings.filter(({ rank }) => !rank).map(({ scored }) => scored)).toEqual([1, 1, 1, 1]);
});

test('CHI-Bench runs that passed equally many trials tie', async () => {
  const { standings } = await ranked('#/leaderboard?release=chi-bench');
  const ranks = standings.filter(({ macroAverage }) => macroAverage.toFixed(3) === '0.187').map(({ rank }) => rank);
  expect(ranks).toEqual([11, 11, 11]);
});

test.each(['patient-agent-bench', 'healthbench-psych'])('%s is one test, however many scores it has', async (id) => {
  expect(independentTests((await loadRelease(id)).benchmarks)).toEqual({ count: 1, isSample: false });
});

test.each(['zero-shot', 'chain-of-thought', 'few-shot'])(
  'a later model leads BRIDGE %s, and no earlier score changes',
  async (mode) => {
    const link = (release) => `#/leaderboard?release=${release}-${mode}&rank=macro-average`;
    const [earlier, later] = [await ranked(link('bridge')), await ranked(link('bridge-2026'))];
    expect(later.standings[0].model.released).toMatch(/^2026/);
    const means = ({ standings }) => Object.fromEntries(standings.map(({ id, macroAverage }) => [id, macroAverage]));
    expect(means(later)).toMatchObject(means(earlier));
  },
);

describeWithReference('the current suites against their source tables', () => {
  /** The entry that a source's id names, found through the register and not by how the data was made. */
  function entryIn({ models }, id) {
    const [name, harness] = id.split('/').at(-1).toLowerCase().split('@');
    const registered = registeredModel(name.replace(/-thinking$/, ''))?.id;
    const entries = models.filter((model) => (registered ? model.registered === registered : model.id === name));
    const isIt = (model) =>
      harness ? model.name.endsWith(`(${harness})`) : model.name.endsWith('(thinking)') === name.endsWith('-thinking');
    return entries.length === 1 ? entries[0] : entries.find(isIt);
  }

  test.each([
    ['vals', 'vals-2026-10'],
    ['chi-bench', 'chi-bench'],
    ['healthbench-psych', 'healthbench-psych'],
    ['patient-agent-bench', 'patient-agent-bench'],
    ['physician-bench', 'physician-bench'],
  ])('%s has every score, error and cost, and no others', async (folder, id) => {
    const release = await loadRelease(id);
    const rows = referenceRows(`${folder}/scores.csv`).filter(({ benchmark }) => benchmark !== 'psych-hard');
    for (const row of rows) {
      const [model, benchmark] = [
        entryIn(release, row.model),
        release.benchmarks.find(({ id }) => id === row.benchmark),
      ];
      expect([
        valueAt(benchmark.scores, model.row),
        evidenceOf(benchmark, model).standardError,
        valueAt(benchmark.caseCosts ?? [], model.row),
      ]).toEqual([
        expect.closeTo(Number(row.score), 5),
        number(row.se),
        Number(row.usd_per_test ?? row.usd_per_trial) || undefined,
      ]);
    }
    expect(release.benchmarks.flatMap(({ scores }) => scores.filter(Number.isFinite))).toHaveLength(rows.length);
  });

  test.each(['medcode', 'medscribe'])('every published rank on %s reproduces', async (benchmark) => {
    const { release, standings } = await ranked(`#/leaderboard?release=vals-2026-10&benchmarks=${benchmark}`);
    for (const row of referenceRows('vals/published.csv').filter((one) => one.benchmark === benchmark)) {
      const { rank } = standings.find(({ model }) => model === entryIn(release, row.model));
      const tied = standings.filter((other) => other.rank === rank).length;
      expect(Number(row.published_rank) - rank, row.model).toSatisfy((gap) => gap >= 0 && gap < tied);
    }
  });

  test('CHI-Bench’s items are in one order for every model', async () => {
    const release = await loadRelease('chi-bench');
    const rows = referenceRows('chi-bench/items.csv');
    for (const benchmark of release.benchmarks) {
      const own = rows.filter((row) => row.benchmark === benchmark.id);
      const items = [...new Set(own.map(({ item }) => item))].sort();
      for (const { model, item, passed, trials } of own) {
        const { scores } = evidenceOf(benchmark, entryIn(release, model)).itemScores;
        expect(scores[items.indexOf(item)]).toBeCloseTo(passed / trials, 5);
      }
    }
  });

  test('HealthBench-Psych’s score is the mean of its three judges', async () => {
    const { models, benchmarks } = await loadRelease('healthbench-psych');
    const [{ scores, judgeScores }] = benchmarks;
    for (const { row } of models)
      expect(judgeScores.reduce((total, judge) => total + judge.scores[row] / 3, 0)).toBeCloseTo(scores[row], 3);
  });

  test.each(['zero-shot', 'chain-of-thought', 'few-shot'])('BRIDGE %s has every later score', async (mode) => {
    const { models, benchmarks } = await loadRelease(`bridge-2026-${mode}`);
    for (const { model, ...scores } of referenceRows(`bridge-2026/scores-${mode}.csv`)) {
      const { row } = models.find(({ name }) => name === model);
      expect(benchmarks.map((one) => one.scores[row])).toEqual(benchmarks.map(({ name }) => Number(scores[name])));
    }
  });

  test('the register has each model’s price, dates and status', () => {
    for (const row of referenceRows('models.csv')) {
      const name = row.id.split('/').at(-1).toLowerCase();
      const { id } = registeredModel(name) ?? registeredModel(name.replace(/-thinking$/, ''));
      const { price, released, shutdown, deprecated, openWeights } = REGISTER.models.find((model) => model.id === id);
      expect(
        [price?.input, price?.output, released ?? '', shutdown?.date ?? '', !!deprecated, `${openWeights ?? ''}`],
        id,
      ).toEqual([
        ...[row.usd_per_m_input, row.usd_per_m_output].map(number),
        ...[row.release_date, row.maker_api_shutdown, row.deprecated_in_vals_library === 'true', row.open_weights],
      ]);
    }
  });
});
