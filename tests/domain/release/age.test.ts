import { expect, test } from 'vitest';
import { loadRelease } from '../../../src/catalog/catalog.ts';
import { ageOf } from '../../../src/domain/release/age.ts';
import { retirementCount, vintageOf } from '../../../src/text/age.ts';

const v4 = await loadRelease('medhelm-v4');

test.each([
  [[...v4.models.keys()], '10 of these 13 models are retired, and 1 more ends within six months'],
  [[1, 2], 'All of these 2 models are retired'],
  [[0, 6], '1 of these 2 models ends within six months'],
  [[1], 'This model is retired'],
  [[0, 7], undefined],
])('the count follows the pool %j', (rows, sentence) => {
  const pool = rows.map((row) => v4.models[row]);
  expect(retirementCount(ageOf(v4, pool))).toBe(sentence);
});

test('the user’s models change neither the count nor the years', () => {
  const joined = { ...v4, models: [...v4.models, { id: 'ours', name: 'Ours', row: 13, importedFrom: 'Ours' }] };
  expect(ageOf(joined)).toEqual(ageOf(v4));
  expect(vintageOf(ageOf(joined), joined)).toBe('Models from 2024–2025');
});

test('a fetched release is never older than itself', () => {
  const fetched = (name) => ({
    ...v4,
    date: '2026-11-20',
    fetched: { url: 'https://example.org/', on: '2026-12-01' },
    models: [v4.models[1], { id: 'new', name, row: 1 }],
  });
  const latest = fetched('GPT-6.1-Sol (2026-10-01)');
  expect(vintageOf(ageOf(latest), latest)).toBe('Scores as of 20 November 2026');
  expect(ageOf(latest).newer).toBeUndefined();
  expect(ageOf(fetched('Another')).newer.leader).toBe('GPT-6.1-Sol');
});

test('a release that came after every reported ranking, or has no date, is told of none', () => {
  expect([ageOf({ ...v4, date: '2027-01' }).newer, ageOf({ ...v4, date: undefined }).newer]).toEqual([
    undefined,
    undefined,
  ]);
});
