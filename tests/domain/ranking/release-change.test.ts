import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadRelease } from '../../../src/catalog/catalog.ts';
import { releaseChange } from '../../../src/domain/ranking/release-change.ts';
import { criteriaWith, figures, madeUp, matrices, SEEDED } from '../made-up.ts';

describe('between releases', () => {
  const between = async (from, to) => releaseChange(await loadRelease(from), await loadRelease(to), criteriaWith());
  const deepSeek = ({ movements }) => movements.find(({ model }) => model.id === 'deepseek-r1');

  test('DeepSeek R1 falls from the paper to v4 through its opponents alone', async () => {
    const change = await between('medhelm-paper', 'medhelm-v4');
    expect(change).toMatchObject({ sharedScores: 333, changedScores: 0 });
    expect(change.models.added).toHaveLength(4);
    expect(deepSeek(change).before.winRate).toBeCloseTo(0.662, 3);
    expect(deepSeek(change).after.winRate).toBeCloseTo(0.565, 3);
    expect(deepSeek(change).change).toMatchObject({ scores: 0, benchmarks: 0, opponents: expect.closeTo(-0.0968, 4) });
  });

  test('from the preprint to the paper, only the benchmarks differ', async () => {
    const change = await between('medhelm-preprint', 'medhelm-paper');
    expect(change.benchmarks.added.map(({ name }) => name)).toEqual(['MedQA', 'MedMCQA']);
    expect(deepSeek(change).change).toMatchObject({ scores: 0, opponents: 0 });
  });

  test('a gap stays a gap in its own release, and counts as changed only beside a score', () => {
    fc.assert(
      fc.property(matrices({ gaps: true }), matrices({ gaps: true }), (earlier, later) => {
        const change = releaseChange(madeUp(earlier), madeUp(later), criteriaWith());
        const movements = change.movements.toSorted((a, b) => a.model.id.localeCompare(b.model.id));
        for (const [side, rows] of Object.entries({ before: earlier, after: later })) {
          const winRates = movements.filter((one) => one[side]).map((one) => one[side].winRate);
          expect(winRates).toEqual(figures(madeUp(rows), 'winRate'));
        }
        const cells = later
          .flatMap((scores, index) => scores.map((score, row) => [earlier[index]?.[row], score]))
          .filter(([old, score]) => old !== undefined && !(Number.isNaN(old) && Number.isNaN(score)));
        expect([change.sharedScores, change.changedScores]).toEqual([
          cells.length,
          cells.filter(([old, score]) => old !== score).length,
        ]);
      }),
      SEEDED,
    );
  });

  test('the three parts add up to the whole, whatever changed', () => {
    fc.assert(
      fc.property(matrices(), matrices(), (earlier, later) => {
        const shared = releaseChange(madeUp(earlier), madeUp(later), criteriaWith()).movements.filter(
          ({ before, after }) => before && after,
        );
        expect(shared).toHaveLength(Math.min(earlier[0].length, later[0].length));
        for (const { before, after, change } of shared) {
          expect(change.scores + change.benchmarks + change.opponents).toBeCloseTo(after.winRate - before.winRate, 9);
        }
      }),
      SEEDED,
    );
  });
});
