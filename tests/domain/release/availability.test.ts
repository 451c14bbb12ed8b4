import { expect, onTestFinished, test, vi } from 'vitest';
import { loadRelease } from '../../../src/catalog/catalog.ts';
import { registeredModel } from '../../../src/catalog/register.ts';
import { today } from '../../../src/catalog/today.ts';
import { asOf, availabilityOn, isCurrent, isLastPrice, statusOf } from '../../../src/domain/release/availability.ts';
import { ranked } from '../../data/ranked.ts';

const price = { input: 1, output: 2, asOf: '2026-01-01' };
const ending = (date) => ({ price, shutdown: { date } });

test.each([
  [{ price }, 'on-sale'],
  [ending('2027-06-30'), 'on-sale'],
  [ending('2027-06-29'), 'ending'],
  [ending('2026-12-29'), 'ending'],
  [ending('2026-12-28'), 'retired'],
  [{ price, shutdown: { date: '2026-12-28', doubtful: true } }, 'unknown'],
  [{ price, deprecated: {} }, 'retired'],
  [{ ...ending('2020-01-01'), deprecated: {}, openWeights: true }, 'open-weights'],
  [{ price: { ...price, until: '2026-08-01' } }, 'unknown'],
  [{ shutdown: { date: '2030-01-01' } }, 'unknown'],
  [{}, 'unknown'],
  [{ importedFrom: 'Pilot' }, 'own'],
  [{ importedFrom: 'Pilot', registered: 'a', ...ending('2026-01-01') }, 'retired'],
])('%j is %s', (model, status) => {
  expect(availabilityOn(model, '2026-12-29')).toBe(status);
});

test('DeepSeek R1 has open weights and a last price, and is not current', () => {
  const model = registeredModel('deepseek-r1');
  expect([statusOf(model), isLastPrice(model, today()), isCurrent(model)]).toEqual(['open-weights', true, false]);
});

test('an announced price comes into force on its day', () => {
  const model = registeredModel('gemini-3.8-flash');
  expect(asOf(model, '2026-12-31').price).toMatchObject({ input: 0.75, next: { input: 1.5 } });
  expect(asOf(model, '2027-01-01').price).toEqual(
    expect.objectContaining({ input: 1.5, output: 7.5, asOf: '2027-01-01' }),
  );
});

test('a model is as retired in one suite as in another', async () => {
  for (const id of ['medhelm-paper', 'bridge-few-shot']) {
    const { models } = await loadRelease(id);
    expect(statusOf(models.find(({ id }) => id.startsWith('gemini-1.5-pro')))).toBe('retired');
  }
});

test('the clock changes availability, and no rank, even under the filter', async () => {
  const link = '#/leaderboard?release=vals-2026-10&available=2026-12-29';
  const figures = ({ standings }) => standings.map(({ id, rank, macroAverage }) => [id, rank, macroAverage]);
  const before = await ranked(link);
  vi.mocked(today).mockReturnValue('2027-02-01');
  onTestFinished(() => vi.mocked(today).mockReturnValue('2026-12-29'));
  const after = await ranked(link);
  const statusIn = ({ release }) => statusOf(release.models.find(({ id }) => id === 'claude-opus-4-5-20251101'));
  expect([statusIn(before), statusIn(after)]).toEqual(['ending', 'retired']);
  expect(figures(after)).toEqual(figures(before));
  expect(new Set(before.selection.pool.map(statusOf))).toEqual(new Set(['on-sale', 'open-weights']));
});
