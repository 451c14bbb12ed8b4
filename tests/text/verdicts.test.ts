import { expect, test } from 'vitest';
import { firstPlaceOf } from '../../src/domain/comparison/verdict.ts';
import { contradictionSentence } from '../../src/text/comparison-findings.ts';
import { narrowedScope } from '../../src/text/denominator.ts';
import { firstPlaceHeadline, firstPlaceNote } from '../../src/text/first-place.ts';
import { chanceSentence } from '../../src/text/verdicts.ts';
import { opened } from '../domain/bundled.ts';
import { madeUp, standingsOf } from '../domain/made-up.ts';

test.each([
  ['access=public', /^On the 16 public benchmarks, o3-mini is first, but .* cannot be ruled out$/],
  ['category=administration', /^On the 5 benchmarks of Administration and Workflow, Claude 3.5 Sonnet is first, but/],
  ['rank=macro-average', /^By macro-average, .*o3-mini is (narrowly )?first/],
  ['ties=loss', /^DeepSeek R1 and o3-mini tie for first, and .* cannot be ruled out$/],
  ['benchmarks=ehrshot', /^On EHRSHOT alone, GPT-4o mini is clearly first$/],
  ['exclude=ehrshot,medcalc_bench', /^On the 35 selected benchmarks, .*DeepSeek R1 is (narrowly )?first/],
  ['balance=category', /^On the full set of 37 benchmarks as you weighted them, .*Claude 3.5 Sonnet is narrowly first/],
  ['access=public&weights=clear:3', /^On the 16 public benchmarks, o3-mini/],
  ['models=deepseek-r1', /^no headline$/],
  ['access=', /^no headline$/],
])('the headline for %s', async (parameters, sentence) => {
  const { release, view, selection, standings } = await opened(parameters);
  const headline = firstPlaceHeadline(
    standings,
    firstPlaceOf(selection, view),
    view.rank,
    narrowedScope(release, view, selection),
  );
  expect(headline ?? 'no headline').toMatch(sentence);
});

test('a head-to-head count that contradicts the ranking is explained, and one that agrees is not', async () => {
  const say = async (parameters) => {
    const { view, selection, standings, model } = await opened(parameters);
    return contradictionSentence(
      { baseline: model('DeepSeek R1'), candidate: model('o3-mini') },
      standings,
      selection,
      view.rank,
    );
  };
  expect(await say('')).toBe('');
  expect(await say('rank=macro-average')).toBe(
    'DeepSeek R1 scores higher more often (20 benchmarks to 15), yet o3-mini ranks higher, because the ranking also counts the size of each gap.',
  );
});

test('chance is reckoned on the tested differences alone', () => {
  const verdicts = [...Array(17).fill('unclear'), 'better', 'worse', 'worse', 'untested'];
  expect(chanceSentence(verdicts)).toBe(
    '3 of the 20 tested differences are statistically significant. Among so many, about 1 could be so by chance.',
  );
  expect(chanceSentence(['unclear', 'unclear'])).toBe('Neither difference is statistically significant.');
  expect(chanceSentence(['better', 'untested'])).toBe('');
});

test.each([
  [[{}, { importedFrom: 'Ours' }], 'M0 and M1 (yours)'],
  [Array(2).fill({ importedFrom: 'Ours', isAmongOwn: true }), 'M0 and M1'],
])('the note that travels with a ranking marks the user’s model only beside published ones', (origins, names) => {
  const standings = standingsOf(madeUp([[0.6, 0.5]])).map((one, at) => ({
    ...one,
    model: { ...one.model, ...origins[at] },
  }));
  expect(firstPlaceNote(standings, { verdict: 'unsettled', contenders: ['m0', 'm1'] })).toBe(
    `First place is not settled. The contenders are ${names}.`,
  );
});
