import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { gather } from '../../src/answers/pilot/cases.ts';
import { readSources, suggestedRoles } from '../../src/answers/pilot/sources.ts';
import { registeredModel, registeredModels } from '../../src/catalog/register.ts';
import { loadVocabulary } from '../../src/explorer/destinations.ts';
import { readFiles } from '../../src/import/read.ts';
import { answersFault, knownName, makeKey, nameHider } from '../../src/pilot/blinding.ts';
import { addressOf, commandsFor, isAddress, taskText } from '../../src/pilot/inspect-task.ts';
import { answerTable, csv, fileOf, gathered, PLANTED, planWith } from './made-up.ts';

const WIDE = ['id,note,A1,B2\n10,Cough,Rest,Fluids\n9,Rash,Cream,', 'id text answer answer'];

describe('tables of cases and answers', () => {
  test('wide, long and separate tables give the same, in any order', async () => {
    const long = [
      'Our pilot;;;\n\nid;model;note;answer\n9;B2;Rash;\n10;B2;Cough;Fluids\n9;A1;Rash;Cream\n10;A1;Cough;Rest\n;;;',
      'id model text answer',
    ];
    const apart = [
      ['id,B2\n10,Fluids', 'id answer'],
      ['id,A1\n9,Cream\n10,Rest', 'id answer'],
      ['id,note\n9,Rash\n10,Cough\n11,Not run', 'id text'],
    ];
    const { answered } = await gathered(WIDE);
    expect(answered.models).toEqual(['A1', 'B2']);
    expect(answered.cases.map(({ id, text, answers }) => [id, text, ...answers.values()])).toEqual([
      ['9', 'Rash', 'Cream'],
      ['10', 'Cough', 'Rest', 'Fluids'],
    ]);
    for (const tables of [[long], apart]) expect((await gathered(...tables)).answered).toEqual(answered);
  });

  test('with no ids, a long table pairs by the text, and several columns of text keep their headings', async () => {
    const { answered } = await gathered([
      'model,Age,Note,answer\nA1,7,Rash,x\nA1,8,Cough,y\nB2,8,Cough,z',
      'model text text answer',
    ]);
    expect(answered.cases[1]).toMatchObject({
      text: 'Age:\n8\n\nNote:\nCough',
      answers: new Map([
        ['A1', 'y'],
        ['B2', 'z'],
      ]),
    });
  });

  test('an answer may hold a table, quotation marks and new lines', async () => {
    const answer = 'Take:\n| Drug | Dose |\n|---|---|\n| "A" | 1, 2 |';
    const { answered } = await gathered([
      csv([
        ['note', 'A1'],
        ['Cough', answer],
      ]),
      'text answer',
    ]);
    expect(answered.cases[0].answers.get('A1')).toBe(answer);
  });

  test.each([
    [/row 3: an earlier row has the same case/, ['id,note,A1\nMRN7,Cough,x\nMRN7,Rash,y', 'id text answer']],
    [/row 3: the case has no id/, ['id,note,A1\nMRN7,Cough,x\n,Rash,y', 'id text answer']],
    [/table-2.csv, row 2: a case’s text differs/, WIDE, ['id,note,C3\n9,Cough,x', 'id text answer']],
    [/answers the same case a second time/, WIDE, ['id,A1\n9,x', 'id answer']],
    [/different numbers of cells/, ['note\nCough; fever\nRash\nRash; itch', 'text']],
    [/cannot be matched to cases/, ['A1,B2\nx,y', 'answer answer']],
    [/two columns of answers have the same heading/, ['note,A1,A1\nCough,x,y', 'text answer answer']],
    [/row 2: it has more cells than headings/, ['id,note,A1\n1,Cough, dry,x\n2,Rash,y\n3,Rash,z', 'id text answer']],
  ])('refuses with %s, and quotes no cell', async (message, ...tables) => {
    const error = await gathered(...tables).catch((fault) => fault);
    expect(error.message).toMatch(message);
    expect(error.message).not.toMatch(/MRN|Cough|Rash/);
  });

  test('only a heading that names a role or a model is given one', async () => {
    const { sources } = await gathered([
      'Case ID,Patient ID,Name,Transcript,gpt-5.5\n1,2,Al,A long visit,A much longer answer',
      'ignore',
    ]);
    expect(suggestedRoles(sources[0], registeredModel)).toEqual(['id', 'patient', 'ignore', 'text', 'answer']);
  });

  test('a column of names cannot pass for subgroups', async () => {
    const { answered } = await gathered([answerTable(24), 'subgroup ignore text answer answer answer']);
    expect(answersFault(answered)).toMatch(/^The subgroup should be a few groups/);
  });
});

describe('Inspect’s unscored logs, of a trial and a whole run', () => {
  const folder = new URL('../fixtures/tools/pilot/', import.meta.url);
  const files = readdirSync(folder).map((name) => fileOf(name, readFileSync(new URL(name, folder))));

  test('give each model’s whole run, with the cases’ own ids, patients and subgroups', async () => {
    const { models, cases } = gather((await Promise.all(files.map(readSources))).flat(), {});
    expect([files.length, models.length, cases.length]).toEqual([4, 2, 3]);
    expect(cases[1]).toMatchObject({
      id: 'a/2',
      patient: 'p1',
      subgroup: 'Español',
      text: expect.stringContaining('±'),
    });
    expect(cases[1].answers.get(models[1])).toMatch(/^echo-otter.*cenar$/s);
  });

  test('are sent here from an import, as are a rater’s scores', async () => {
    for (const file of [files[0], fileOf('scores.json', '{"format":"medhelm-explorer/ratings"}')]) {
      const outcome = await readFiles([file], { mapping: {}, vocabulary: await loadVocabulary() }).then(
        JSON.stringify,
        String,
      );
      expect(outcome).toMatch(/open it under Run a pilot/i);
    }
  });
});

describe('hiding names', async () => {
  const rows = [
    ['note', 'claude-opus-5', 'openai/gpt-5.5', 'Baseline', 'Heron'],
    ['Rash', 'baseline', 'Baseline', 'at baseline', 'baseline'],
  ];
  const { answered } = await gathered([csv(rows), 'text answer answer answer answer']);
  const hide = nameHider(answered, makeKey(planWith(), answered, false));

  test.each([
    ['I’m Claude, made by Anthropic.', 'I’m [name hidden], made by [name hidden].'],
    ['As ChatGPT (GPT 5.5) or claude-opus-5', 'As [name hidden] ([name hidden]) or [name hidden]'],
    ['Signed, HERON', 'Signed, [name hidden]'],
    ['Baseline creatinine; claudication', 'Baseline creatinine; claudication'],
  ])('%s', (text, shown) => expect(hide(text)).toBe(shown));

  test('a word of the case stays', () => expect(hide('Claude is well', 'Claude Roy, 71')).toBe('Claude is well'));
});

describe('the Inspect task', () => {
  test('holds no case, and the prompt only as one string', async () => {
    const { sources } = await gathered([answerTable(5), 'ignore']);
    const prompt = '"""\nimport os # $& \\';
    const text = taskText(sources[0], ['id', 'subgroup', 'text'], prompt);
    expect(JSON.parse(/^SETTINGS = (\{.*?^\})/ms.exec(text)[1])).toMatchObject({ prompt, text: ['Note'] });
    expect(text).not.toMatch(new RegExp(`${PLANTED}|MRN|^import os`, 'm'));
  });

  test.each(['a/b c', 'a/b;id', 'a/$(id)', '--help/x', 'a/b,c/d', 'a/b\nid', 'heron', ''])(
    '%j makes no command',
    (address) => expect(commandsFor(['openai/gpt-5.5', address], {})).toBeUndefined(),
  );

  test('names the libraries and keys that its models need', () => {
    expect(commandsFor(['claude-opus-5', 'kimi-k3'].map(addressOf), { sheet: {} })).toEqual({
      install: 'pip install inspect-ai==0.3.298 anthropic openai openpyxl',
      run: 'inspect eval pilot.py --log-dir answers --model anthropic/claude-opus-5,openai-api/own/kimi-k3',
      variables: ['ANTHROPIC_API_KEY', 'OWN_BASE_URL', 'OWN_API_KEY'],
    });
  });

  test('every model of the register has an address, and is known again by its name', () => {
    for (const { id, name } of registeredModels()) {
      expect(isAddress(addressOf(id)), id).toBe(true);
      expect(registeredModel(knownName(id))?.id, name).toBe(id);
    }
  });
});
