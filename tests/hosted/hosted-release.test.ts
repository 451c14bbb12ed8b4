import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadMainReleases } from '../../src/catalog/catalog.ts';
import { DEFAULT_CRITERIA } from '../../src/domain/ranking/criteria.ts';
import { checkAgainstPublished } from '../../src/domain/ranking/published.ts';
import { evidenceOf } from '../../src/domain/release/evidence.ts';
import { figuresFor } from '../../src/explorer/explorer.ts';
import { hostedText, readHostedFile } from '../../src/hosted/hosted-file.ts';
import { hostedRelease } from '../../src/hosted/hosted-release.ts';
import { denominator, sourceLine } from '../../src/text/denominator.ts';

const SAMPLE = readFileSync(new URL('../compatibility/stored/release-v1.json', import.meta.url), 'utf8');
const bundled = await loadMainReleases();
const v4 = bundled.find(({ id }) => id === 'medhelm-v4');

/** The sample, changed in place by `edit`. */
function file(edit = () => {}) {
  const data = JSON.parse(SAMPLE);
  edit(data);
  return readHostedFile(data, 'release.json');
}
const release = (edit) => hostedRelease(file(edit), bundled);

describe('the file', () => {
  test('survives saving, and has one id whenever and wherever it was fetched', () => {
    expect(readHostedFile(JSON.parse(hostedText(file())), 'again.json')).toEqual(file());
    expect(file((data) => Object.assign(data, { address: 'http://mirror/', fetchedOn: '2027-01-01' })).id).toBe(
      file().id,
    );
    expect(file(({ benchmarks }) => benchmarks[0].scores.reverse()).id).not.toBe(file().id);
  });

  test.each([
    [(data) => Object.assign(data, { version: 2 }), 'version 2 of the format'],
    [(data) => Object.assign(data, { address: 'javascript:alert(1)' }), 'damaged at address'],
    [({ benchmarks }) => Object.assign(benchmarks[3], { url: 'data:text/html,x' }), 'damaged at benchmarks.3.url'],
    [({ benchmarks }) => benchmarks[0].scores.push('1'), 'damaged at benchmarks.0.scores.3'],
    [({ benchmarks }) => benchmarks[0].items.pop(), 'does not have one entry for each model'],
  ])('names what is wrong with it', (edit, message) => {
    expect(() => file(edit)).toThrow(message);
  });
});

describe('the release', () => {
  const { benchmarks, models } = release();
  const [calculation, notes, queries, tablets, error] = benchmarks;

  test('is published, credited to its address and day, and checked against the site', () => {
    const { selection, standings } = figuresFor(release(), DEFAULT_CRITERIA);
    expect(denominator(release(), selection)).toBe('MedHELM v0.0.1-made-up · 5 of 5 benchmarks · 3 of 3 models');
    expect(sourceLine(release())).toContain('example.org/medhelm/latest, fetched on 25 December 2026');
    expect([...benchmarks, ...models].filter(({ importedFrom }) => importedFrom)).toEqual([]);
    expect(checkAgainstPublished(release().published, standings)).toEqual({ compared: 3, differences: [] });
  });

  test('a known benchmark keeps its card, and none of the bundled runs’ figures', () => {
    const { subcategory, access, grader, scale, about } = v4.benchmarks.find(({ id }) => id === 'aci_bench');
    expect(notes).toMatchObject({ subcategory, access, grader, scale, about, items: 120 });
    const columns = (value) => JSON.stringify(value).match(/\[(?:(?:[\d.]+|null),){12}(?:[\d.]+|null)\]/g);
    expect(columns(v4.benchmarks)).not.toBeNull();
    expect(columns(benchmarks)).toBeNull();
    expect(Array.from(calculation.tokens.output)).toEqual([4, Number.NaN, 3]);
  });

  test('a known problem says where it was found, and every source that it cites is there', () => {
    expect(calculation.problems[0].foundIn).toBe(v4.name);
    const sources = release().suite.sources.map(({ id }) => id);
    for (const { source } of benchmarks.flatMap(({ problems }) => problems ?? [])) expect(sources).toContain(source);
  });

  test('only a benchmark that is new to us is marked as matched to no job', () => {
    const known = new Set(v4.benchmarks.map(({ id }) => id));
    expect(benchmarks.map(({ isUnmapped }) => Boolean(isUnmapped))).toEqual(benchmarks.map(({ id }) => !known.has(id)));
    expect(benchmarks.some(({ isUnmapped }) => isUnmapped)).toBe(true);
  });

  test('mixed item counts are flagged, and each score keeps its own', () => {
    expect(queries.problems[0]).toMatchObject({ text: expect.stringContaining('from 1,000 to 2,000') });
    expect(queries.problems[0].foundIn).toBeUndefined();
    expect(models.map((model) => evidenceOf(queries, model).items)).toEqual([2000, 1000, 2000]);
    expect(error.problems).toBeUndefined();
  });

  test('a jury score at the very bottom of its scale is flagged', () => {
    const [{ text }] = release(({ benchmarks }) => benchmarks[1].scores.fill(1, 2)).benchmarks[1].problems;
    expect(text).toContain('For 1 model the score is exactly 1');
  });

  test('a new benchmark is described by the site, and has a scale only where its metric has one', () => {
    expect(tablets).toMatchObject({
      scale: { min: 0, max: 1 },
      isProportion: true,
      about: { url: 'https://example.org/tablets' },
    });
    expect(tablets.access).toBeUndefined();
    expect(error).toMatchObject({ scale: undefined, lowerIsBetter: true });
  });

  test('a mean over unequal subsets is not taken for a count of items', () => {
    expect(release(({ benchmarks }) => benchmarks[3].scores.fill(0.7)).benchmarks[3].isProportion).toBe(false);
  });

  test.each([
    ['metric', ({ benchmarks }) => Object.assign(benchmarks[1], { metricId: 'rouge_l' })],
    ['scale', ({ benchmarks }) => benchmarks[1].scores.fill(0.8)],
  ])('a known id under another %s is a new benchmark', (_, edit) => {
    const changed = release(edit).benchmarks[1];
    expect([changed.id, changed.access]).toEqual(['aci_bench-2', undefined]);
  });

  test('a known model keeps its facts; another snapshot under its name does not', () => {
    expect(models[1]).toMatchObject({ id: 'deepseek-r1', row: 1, facts: v4.models[0].facts });
    const later = release(({ models }) => Object.assign(models[1], { helmId: 'deepseek-ai/deepseek-r1-0528' }));
    expect(later.models[1].id).toBe('deepseek-r1-0528');
  });

  test('a general leaderboard that shares one benchmark is a suite of its own', () => {
    const general = release((data) => Object.assign(data, { title: 'Core', benchmarks: data.benchmarks.slice(2) }));
    expect(general.suite).toMatchObject({ id: 'hosted-core', name: 'Core' });
    expect(general.suite.categories.map(({ name }) => name)).toHaveLength(3);
    expect(general.benchmarks[0].access).toBeUndefined();
  });
});
