import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { select } from '../../../src/domain/ranking/selection.ts';
import { rankStability } from '../../../src/domain/uncertainty/stability.ts';
import { opened } from '../bundled.ts';
import { criteriaWith, GAP, madeUp, matrices, SEEDED } from '../made-up.ts';

const stabilityOf = (rows, change = {}) =>
  rankStability(select(madeUp(rows), criteriaWith(change)), criteriaWith(change));

describe('rank ranges', () => {
  test('on the paper, first place is shared out as expected, the same on every run', async () => {
    const { selection, view, model } = await opened();
    const stability = rankStability(selection, view);
    const expected = {
      'DeepSeek R1': 0.34,
      'o3-mini': 0.32,
      'Claude 3.5 Sonnet': 0.15,
      'Claude 3.7 Sonnet': 0.15,
      'GPT-4o': 0.03,
    };
    for (const [name, share] of Object.entries(expected)) {
      expect(Math.abs(stability.get(model(name).id).firstShare - share)).toBeLessThan(0.03);
    }
    expect(stability.get('deepseek-r1')).toMatchObject({ best: 1, worst: 5 });
    expect(rankStability(selection, view)).toEqual(stability);
  });

  test('identical models get identical figures, and first places add up to 1', () => {
    fc.assert(
      fc.property(matrices(), (rows) => {
        const stability = stabilityOf([...Array(5).fill(rows[0]), ...rows].map((row) => [row[0], ...row]));
        expect(stability.get('m0')).toEqual(stability.get('m1'));
        expect([...stability.values()].reduce((total, { firstShare }) => total + firstShare, 0)).toBeCloseTo(1);
      }),
      { ...SEEDED, numRuns: 20 },
    );
  });

  test('one benchmark gives no range, even beside one that nobody can be ranked on', () => {
    expect(stabilityOf([[0.9, 0.1]]).size).toBe(0);
    expect(
      stabilityOf([
        [0.9, 0.1],
        [0.5, GAP],
      ]).size,
    ).toBe(0);
  });

  test('the draws follow the weights', () => {
    const rows = [...Array(3).fill([1, 0]), ...Array(3).fill([0, 1])];
    expect(stabilityOf(rows).get('m0').firstShare).toBeCloseTo(0.5, 1);
    expect(stabilityOf(rows, { weights: new Map([['b0', 100]]) }).get('m0').firstShare).toBeCloseTo(0.77, 1);
  });
});
