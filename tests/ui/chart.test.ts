import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linearAxis, logarithmicAxis } from '../../src/ui/chart/axis.ts';
import { fitRows } from '../../src/ui/chart/fit-rows.ts';
import { layOutLabels, overlaps } from '../../src/ui/chart/label-layout.ts';

const SEEDED = { seed: 2026, numRuns: 60 };

test('nine labels stay apart and inside the plot, even when their points nearly coincide', () => {
  const bounds = { x: 0, y: 0, width: 480, height: 310 };
  const near = (centre, reach) => fc.integer({ min: centre - reach, max: centre + reach });
  const request = fc.record({ x: near(240, 30), y: near(150, 30), width: near(80, 30) });
  fc.assert(
    fc.property(fc.array(request, { minLength: 9, maxLength: 9 }), (requests) => {
      const labels = layOutLabels(requests, bounds);
      expect(labels).toHaveLength(9);
      for (const label of labels) {
        expect(labels.filter((other) => overlaps(label, other))).toEqual([label]);
        expect(
          Math.min(label.x, label.y, 480 - label.x - label.width, 310 - label.y - label.height),
        ).toBeGreaterThanOrEqual(0);
      }
    }),
    SEEDED,
  );
});

test('an axis holds every value, with distinct tick labels', () => {
  const value = fc.oneof(fc.double({ min: -1e6, max: 1e6, noNaN: true }), fc.constantFrom(0.3, 0.1 + 0.2));
  fc.assert(
    fc.property(fc.array(value, { minLength: 1, maxLength: 4 }), (values) => {
      const { domain, ticks, format } = linearAxis('', values);
      expect(domain[0]).toBeLessThanOrEqual(Math.min(...values) + 1e-9);
      expect(domain[1]).toBeGreaterThanOrEqual(Math.max(...values) - 1e-9);
      expect(ticks.length).toBeGreaterThan(1);
      expect(new Set(ticks.map(format)).size).toBe(ticks.length);
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

test('a logarithmic axis steps by 1, 2 and 5', () => {
  expect(logarithmicAxis('', [38, 890], String).ticks).toEqual([20, 50, 100, 200, 500, 1000]);
});

const rowsOf = (...priorities) => priorities.map((priority, at) => ({ id: 'abcdefgh'[at], priority }));
const fitted = (rows, mostRows, folds = 1, favoured = '') => {
  const fit = fitRows(rows, { size: 'slide', folds, mostRows, favouredIds: new Set(favoured) });
  return [fit.folds.map((fold) => fold.map(({ id }) => id).join('')).join(' | '), fit.omission];
};

test('an image keeps the rows that must stay, then the user’s, then the most important, in their usual order', () => {
  const rows = rowsOf(3, 0, 1, 9, 2, 0);
  expect(fitted(rows, 0)[0]).toBe('bf');
  expect(fitted(rows, 4, 1, 'd')).toEqual(['bcdf', expect.stringContaining('2 of 6 rows')]);
  expect(fitted(rows, 6, 2)).toEqual(['abc | def', undefined]);
});

test('without priorities, an image keeps the first rows and the user’s', () => {
  expect(fitted(rowsOf(...Array(5)), 3, 1, 'e')).toEqual(['abe', 'Left out for space: 2 of 5 rows.']);
});

test('a label keeps away from a marker that has no name', () => {
  const bounds = { x: 0, y: 0, width: 300, height: 300 };
  const point = { x: 150, y: 150, width: 60 };
  expect(layOutLabels([point], bounds)[0].x).toBeGreaterThan(150);
  expect(layOutLabels([point], bounds, [], [{ x: 228, y: 150 }])[0].x).toBeLessThan(150);
});
