import { expect, test } from 'vitest';
import { folderWith } from '../../cli/command.ts';
import { doubtsOf, read } from '../importing.ts';
import { imported, offered, refusal, scoresIn } from './commands.ts';

const mark = (at) => 1 + ((at * 7) % 5);
const table = (header, count, row) => [header, ...Array.from({ length: count }, (_, at) => row(at))].join('\n');
const marks = (at, count) => Array.from({ length: count }, (_, column) => mark(at + column * column)).join();
const fileOf = (text) => folderWith({ 'ours.csv': text })('ours.csv');

test.each([
  ['Vignette,Heron_R1,Heron_R2,Otter_R1,Otter_R2', (at) => `${at},${marks(at, 4)}`, ['model', 'rater']],
  [
    'Case,Model,Accuracy_Rater1,Accuracy_Rater2,Clarity_Rater1,Clarity_Rater2',
    (at) => `${at},Heron,${marks(at, 4)}`,
    ['criterion', 'rater'],
  ],
  ['Case,Model,Harm by Dr Lee,Tone by Dr Lee', (at) => `${at},Heron,${marks(at, 2)}`, ['criterion']],
  [
    'Case,Rater1_Trial 1,Rater1_Trial 2,Rater2_Trial 1,Rater2_Trial 2',
    (at) => `${at},${marks(at, 4)}`,
    ['rater', 'repeat', 'model'],
  ],
  ['Model,Question,Trial 1,Trial 2', (at) => `Heron,${at},${marks(at, 2)}`, ['repeat']],
  [
    'Case,Heron answer,Heron score,Otter answer,Otter score',
    (at) => `${at},So ${at},${mark(at)},Thus ${at},3`,
    ['model'],
  ],
])('the headings of %s ask nothing', async (header, row, roles) => {
  const { previews, questions } = await read(table(header, 12, row));
  expect([questions, previews[0].from.map(([role]) => role)]).toEqual([[], roles]);
});

test.each([
  [
    'who answered',
    table('Case,Which one?,Score', 12, (at) => `${at >> 1},${'AB'[at % 2]},${mark(at)}`),
    { 'Which one?': 'model' },
  ],
  ['rows that nothing names', table('Model,Score', 24, (at) => `M${at % 2},${mark(at)}`), { row: 'item' }],
  [
    'a physician beside a model',
    table('Case,Heron,Physician', 12, (at) => `${at},${marks(at, 2)}`),
    { heading: 'model' },
  ],
  ['low and high', 'Model,Low,Medium,High\nA,0.61,0.72,0.93\nB,0.42,0.66,0.71', { Low: 'low', High: 'high' }],
  ['a mean in the middle', 'Model,A,B,C\nHeron,61.3,70.8,80.3\nOtter,42.1,48.6,55.1', { B: 'ignore' }],
])('%s is asked about, and the flags that are offered settle it', async (_, text, doubts) => {
  expect(await doubtsOf(text)).toEqual(doubts);
  const file = fileOf(text);
  expect((await imported(file, ...(await offered(file)))).models).toHaveLength(2);
});

test('a count of harms is never left out as a mere count', async () => {
  const text = table('Case,Model,Clarity,n_hallucinations', 12, (at) => `${at},Heron,${mark(at)},${at % 3}`);
  expect(await refusal(fileOf(text))).toContain('--safety n_hallucinations');
});

test('merged cells continue down a sheet of ratings', async () => {
  const text = 'Case,Model,Rater,Score\n1,Heron,A,5\n,,B,4\n,Otter,A,2\n,,B,1\n2,Heron,A,4\n,,B,3\n,Otter,A,3\n,,B,2';
  expect(scoresIn(await imported(fileOf(text)))).toEqual({ Score: { Heron: 4, Otter: 2 } });
});

test('a clinical paper’s table has its models in columns, and a P value beside them', async () => {
  const text =
    ',Heron,Otter,p\n"Diagnosis, n (%)",90 (60.0),80 (53.3),0.21\n"Triage, n (%)",120 (80.0),100 (66.7),0.01';
  expect(scoresIn(await imported(fileOf(text)))).toEqual({
    Diagnosis: { Heron: 60, Otter: 53.3 },
    Triage: { Heron: 80, Otter: 66.7 },
  });
});

test.each([
  ['--column Nope=item', 'there is no heading “nope”. There are “Model” and “Triage”'],
  ['--column Triage=mark', 'there is no role “mark”'],
  ['--column Triage=score --column triage=ignore', 'two roles'],
  ['--from model=row', 'only an item can come from the row'],
  ['--column Triage=ignore', 'no column is taken as a score'],
])('%s is refused', async (flags, message) => {
  expect(await refusal(fileOf('Model,Triage\nHeron,0.5'), ...flags.split(' '))).toContain(message);
});
