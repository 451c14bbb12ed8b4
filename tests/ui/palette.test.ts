import { expect, test } from 'vitest';
import { loadMainReleases, loadRelease } from '../../src/catalog/catalog.ts';
import { looksFor } from '../../src/domain/release/looks.ts';

const drawn = ({ models }) => looksFor(models).map((look, row) => ({ ...models[row], ...look }));

test('a hue is a maker’s, and each of its models has a shape of its own', async () => {
  const looks = drawn(await loadRelease('medhelm-v4'));
  const distinct = (keyOf) => new Set(looks.map(keyOf)).size;
  expect(distinct(({ hue }) => hue)).toBe(distinct(({ creator }) => creator));
  expect(distinct(({ hue, creator }) => hue + creator)).toBe(distinct(({ creator }) => creator));
  expect(distinct(({ hue, shape }) => `${hue} ${shape}`)).toBe(13);
});

test('a model keeps its look in every suite', async () => {
  const entries = (await loadMainReleases()).flatMap(drawn).filter(({ registered }) => registered === 'gpt-5.5');
  expect(entries).toHaveLength(5);
  expect(new Set(entries.map(({ hue, shape }) => `${hue} ${shape}`)).size).toBe(1);
});

test('one model’s entries share a hue, and differ in shape', async () => {
  const entries = drawn(await loadRelease('chi-bench')).filter(({ registered }) => registered === 'kimi-k2.6');
  expect(new Set(entries.map(({ hue }) => hue)).size).toBe(1);
  expect(new Set(entries.map(({ shape }) => shape)).size).toBe(4);
});

test('where a suite names no makers, models of one name share a hue', async () => {
  const qwens = drawn(await loadRelease('meds-bench')).filter(({ name }) => name.startsWith('Qwen'));
  expect(qwens).toHaveLength(2);
  expect(qwens[0].hue).toBe(qwens[1].hue);
});

test.each(['medcode', 'medscribe'])('no two of the twenty highest on %s share a look', async (id) => {
  const release = await loadRelease('vals-2026-10');
  const { scores } = release.benchmarks.find((benchmark) => benchmark.id === id);
  const leaders = drawn(release)
    .sort((a, b) => (scores[b.row] || 0) - (scores[a.row] || 0))
    .slice(0, 20);
  expect(new Set(leaders.map(({ hue, shape }) => `${hue} ${shape}`)).size).toBe(20);
});
