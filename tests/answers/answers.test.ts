import { expect, test } from 'vitest';
import { findAnswers } from '../../src/answers/find.ts';
import { importOf } from '../import/importing.ts';
import { blobsOf, filesOf, inspectLog, NO_NAMES, REAL, readTools } from '../import/tools/tool-files.ts';

const held = (files) => ({ files, mapping: {} });

/** Imports the files, then asks for the text of one run from a copy of them that has moved. */
async function answersOf(files, model, label) {
  const { itemScores } = (await readTools(files)).at(model, label);
  const moved = blobsOf(files).map((file) => ({ ...file, folder: 'copy', path: `copy/${file.path}` }));
  const answers = await findAnswers(
    itemScores.run,
    [blobsOf({ 'other.json': inspectLog('vole') }), moved].map(held),
    NO_NAMES,
  );
  expect(answers.map(({ id }) => id)).toEqual(itemScores.list.ids);
  return answers.map(({ id, ...text }) => text);
}

test.each([
  ['summarized', /./, 'Label'],
  ['unsummarized', /\/(run_spec|stats|per_instance_stats|scenario_state)\.json$/, 'label'],
])('a %s HELM run gives prompt, answer, reference and each judge’s reasons', async (_, keep, label) => {
  const [first, , , unjudged] = await answersOf(filesOf(`${REAL}helm`, keep), 'vole', label);
  expect(first).toMatchObject({
    prompt: expect.stringMatching(/^Write the label.*Made-up case 40/s),
    answer: 'Supply 24 tablets. Signed, vole.',
    reference: '24',
  });
  expect(first.reasons[0]).toEqual({ by: 'kind, accuracy: rated 5', text: 'The total is right.' });
  expect([first.reasons.length, unjudged.reasons]).toEqual([4, []]);
});

test('a packed log gives each epoch’s answer where they differ', async () => {
  const [steady, , varying] = await answersOf(filesOf(`${REAL}inspect/eval`), 'heron', 'refill');
  expect(steady).toEqual({
    prompt: expect.stringContaining('Made-up case 20'),
    answer: '36',
    reference: '36',
    reasons: [],
  });
  expect(varying.answer).toMatch(/^Attempt 1: .*Attempt 3: /s);
});

test('a log in JSON gives chat messages, choices, attachments and the grader’s reason', async () => {
  const sample = () => ({
    input: [
      { role: 'system', content: 'Be brief.' },
      { role: 'user', content: [{ type: 'text', text: 'attachment://abc' }] },
    ],
    choices: ['Yes', 'No'],
    attachments: { abc: 'Is it?' },
    output: { choices: [{ message: { content: 'A' } }] },
    scores: { judge: { value: 'C', explanation: 'Right.' } },
  });
  expect(await answersOf({ 'a.json': inspectLog('heron', 'C', { sample }) }, 'heron', 'quiz')).toEqual([
    {
      prompt: 'system: Be brief.\n\nuser: Is it?\n\nA. Yes\nB. No',
      answer: 'A',
      reference: 'A',
      reasons: [{ text: 'Right.' }],
    },
  ]);
});

test('the harness gives what was written and what was taken from it, or the likeliest option', async () => {
  const files = filesOf(`${REAL}lm-eval`);
  const [[written], [chosen]] = [
    await answersOf(files, 'heron', 'tablet_count'),
    await answersOf(files, 'heron', 'tablet_choice'),
  ];
  expect(written).toMatchObject({ answer: 'Total: 6', reference: '6', reasons: [{ text: '6' }] });
  expect(chosen).toMatchObject({ answer: 'Likeliest option: 6', reference: '6' });
});

test('a table of items gives its text', async () => {
  const table = 'Model,Benchmark,Item,Score,Prompt,Answer\nHeron,Notes,a,1,Why?,Because\nHeron,Notes,b,0,How?,Somehow';
  expect((await answersOf({ 'items.csv': table }, 'heron', 'Notes'))[1]).toMatchObject({
    prompt: 'How?',
    answer: 'Somehow',
  });
});

test('another run of the same model and task never supplies the text', async () => {
  const [{ itemScores }] = (await readTools({ 'a.json': inspectLog('heron', 'CCCI') })).entries;
  expect(
    await findAnswers(itemScores.run, [held(blobsOf({ 'a.json': inspectLog('heron', 'CCII') }))], NO_NAMES),
  ).toBeUndefined();
});

test('text under any heading is found by the mapping that named it, for the cases that were kept', async () => {
  const table =
    'Visit,Bot,Asked,Wrote,Memo,Score\n7,Heron,Why?,Because,,1\n8,Heron,How?,Somehow,Vague,0\n8,Otter,How?,Thus,,1';
  const roles = { Visit: 'item', Bot: 'model', Asked: 'prompt', Wrote: 'answer', Memo: 'text' };
  const mapping = { everyTable: { columns: new Map(Object.entries(roles)), from: [] } };
  const { benchmarks } = await importOf(table, { reading: mapping, blanks: 'omit' });
  const files = [{ path: 'moved.csv', blob: new Blob([table]) }];
  expect(await findAnswers(benchmarks[0].evidence[0].itemScores.run, [{ files, mapping }], NO_NAMES)).toEqual([
    { id: '8', prompt: 'How?', answer: 'Somehow', reasons: [{ by: 'Memo', text: 'Vague' }] },
  ]);
});
