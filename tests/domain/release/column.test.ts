import { serialize } from 'node:v8';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstPlaceOf } from '../../../src/domain/comparison/verdict.ts';
import { select } from '../../../src/domain/ranking/selection.ts';
import { spreadOf } from '../../../src/domain/ranking/spread.ts';
import { contributions } from '../../../src/domain/ranking/standings.ts';
import { columnOf, rowsIn, valueAt, valuesIn } from '../../../src/domain/release/column.ts';
import { benchmarkUpsets, modelUpsets } from '../../../src/domain/uncertainty/sensitivity.ts';
import { usefulnessOf } from '../../../src/domain/uncertainty/usefulness.ts';
import { criteriaWith, GAP, madeUp, matrices, SEEDED, standingsOf } from '../made-up.ts';

test('a column gives back the values that it was made of, in any order and however many its gaps', () => {
  const cells = fc.uniqueArray(fc.tuple(fc.nat(119), fc.integer()), { selector: ([row]) => row, size: 'medium' });
  fc.assert(
    fc.property(cells, (given) => {
      const column = columnOf(
        120,
        given.map(([row]) => row),
        given.map(([, value]) => value),
      );
      const [byRow, inOrder] = [new Map(given), given.toSorted(([a], [b]) => a - b)];
      for (let row = 0; row <= 120; row++) expect(valueAt(column, row)).toBe(byRow.get(row));
      expect([rowsIn(column), valuesIn(column)]).toEqual([
        inOrder.map(([row]) => row),
        inOrder.map(([, value]) => value),
      ]);
    }),
    SEEDED,
  );
});

test('a hundred models without a score change no figure of the others', () => {
  const choices = fc.record({ rank: fc.constantFrom('win-rate', 'macro-average'), without: fc.subarray(['m0']) });
  fc.assert(
    fc.property(matrices({ gaps: true }), choices, (rows, choice) => {
      const few = madeUp(rows);
      const many = madeUp(rows.map((scores) => [...scores, ...Array(100).fill(GAP)]));
      for (const one of many.benchmarks)
        one.scores = columnOf(many.models.length, rowsIn(one.scores), valuesIn(one.scores));
      const criteria = criteriaWith(choice);
      const figuresIn = (release) => {
        const selection = select(release, criteria);
        const { pool } = select(few, criteria);
        const spread = spreadOf(selection);
        return rounded({
          standings: standingsOf(release, choice).filter(({ scored }) => scored > 0),
          firstPlace: firstPlaceOf(selection, criteria),
          spread: pool.map(({ id }) => spread.get(id)),
          upsets: [benchmarkUpsets(release, criteria), modelUpsets(release, criteria)],
          usefulness: [...usefulnessOf(release.benchmarks, release.benchmarks, selection.pool)].map(([, one]) => ({
            ...one,
            twin: one.twin?.correlation,
          })),
        });
      };
      expect(figuresIn(many)).toEqual(figuresIn(few));
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test('scores and win shares take room for themselves, and not for their gaps', () => {
  const release = madeUp([Array(5000).fill(GAP)], [{ scores: columnOf(5000, [4000, 7], [0.5, 0.25]) }]);
  const [shares] = contributions(select(release, criteriaWith()), criteriaWith());
  expect([valueAt(shares, 4000), valueAt(shares, 7)]).toEqual([1, 0]);
  expect(serialize([release.benchmarks[0].scores, shares]).length).toBeLessThan(500);
});

function rounded(figures) {
  return JSON.stringify(figures, (_, value) => (typeof value === 'number' ? Number(value.toFixed(9)) : value));
}
