import { expect, test } from 'vitest';
import { raterStudies } from '../../../src/domain/comparison/raters.ts';
import { ratersSentence } from '../../../src/text/raters.ts';
import { pair, ratedBenchmark, times } from './runs.ts';

const RATING = { scale: { min: 1, max: 10 } };
const ratingsOf = (table) => table.flatMap((scores, item) => scores.map((score, rater) => [item, rater, score]));
const studyOf = (runs, more) =>
  raterStudies([ratedBenchmark(runs, {}, more)], Object.values(pair).slice(0, runs.length))[0];

test('the ICC(1,1) of Shrout and Fleiss’ example (1979) is 0.17, which is poor', () => {
  const study = studyOf(
    [
      ratingsOf([
        [9, 2, 5, 8],
        [6, 1, 3, 2],
        [8, 4, 6, 8],
        [7, 1, 2, 6],
        [10, 5, 6, 9],
        [6, 2, 4, 7],
      ]),
    ],
    RATING,
  );
  expect(study.agreement).toEqual({ measure: 'icc', value: expect.closeTo(0.165742, 5), answers: 6, unanimous: 0 });
  expect(ratersSentence([study])).toMatch(/^Agreement between raters is poor \(ICC 0.17\)\. One rating/);
});

test('kappa agrees with statsmodels’ fleiss_kappa', () => {
  const study = studyOf([
    ratingsOf([
      [1, 1, 1],
      [1, 1, 0],
      [0, 0, 0],
      [0, 0, 1],
      [1, 1, 1],
      [0, 0, 0],
      [1, 1, 1],
    ]),
  ]);
  expect(study.agreement).toMatchObject({ measure: 'kappa', value: expect.closeTo(0.611111, 5), unanimous: 5 / 7 });
});

test('leniency is told from the model that a rater saw more of', () => {
  const runs = [0, 1].map((row) =>
    times(40, (item) => {
      const rater = item < 30 ? row : 1 - row;
      return [item, rater, 2 + (item % 3) + 3 * row + rater];
    }),
  );
  expect(studyOf(runs, RATING)).toMatchObject({
    agreement: undefined,
    leniency: { lenient: 2, strict: 1, gap: expect.closeTo(1, 2) },
  });
});

test('leniency is unknown where each model has its own rater, and one rater is no study', () => {
  const runs = (raterOf) => [0, 1].map((row) => times(40, (item) => [item, raterOf(row), 2 + row]));
  expect(
    studyOf(
      runs((row) => row),
      RATING,
    ).leniency,
  ).toBeUndefined();
  expect(
    studyOf(
      runs(() => 0),
      RATING,
    ),
  ).toBeUndefined();
});
