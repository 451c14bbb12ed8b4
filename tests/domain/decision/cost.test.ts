import { expect, test } from 'vitest';
import { evaluationCost, frontier } from '../../../src/domain/decision/cost.ts';
import { opened } from '../bundled.ts';

test('with the jury, Claude 3.5 Sonnet costs $1,572 against DeepSeek R1’s $1,850', async () => {
  const { selection, model } = await opened();
  expect(
    ['Claude 3.5 Sonnet', 'DeepSeek R1'].map((name) =>
      Math.round(evaluationCost(model(name), selection.benchmarks, true)),
    ),
  ).toEqual([1572, 1850]);
});

test('an unknown cost is not zero', async () => {
  const { selection, model } = await opened('release=medhelm-v4');
  expect(evaluationCost(model('GPT-5'), selection.benchmarks, false)).toBeUndefined();
});

test('the frontier drops what costs more and does no better', () => {
  const points = [
    [3, 0.9],
    [1, 0.4],
    [2, 0.4],
    [1, 0.2],
    [4, 0.8],
  ].map(([cost, figure]) => ({ cost, figure }));
  expect(frontier(points)).toEqual([points[1], points[0]]);
});
