import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { gather } from '../../src/answers/pilot/cases.ts';
import { ROLES, readSources, signatureOf } from '../../src/answers/pilot/sources.ts';
import { commandsFor, INSPECT as PINNED, TASK_FILE, taskText } from '../../src/pilot/inspect-task.ts';
import { csv, fileOf } from '../pilot/made-up.ts';
import { INSPECT, workbench } from './environments.ts';
import { keepFixtures } from './fixtures.ts';

const MODELS = ['openai-api/own/echo-heron', 'openai-api/own/echo-otter'];
const PROMPT = 'Write {a note}. """ \\ \'; $(touch planted)\nopen("planted", "w") # ünï 😀';
const COLUMNS = ['id', 'patient', 'subgroup', 'text', 'text'];
const ROWS = [
  ['Made-up visits'],
  ['Visit', 'MRN', 'Language', 'Age', 'Note "1"'],
  ['a/1', 'p1', 'English', 71, `Cough, "dry"; {x}\n\nNo fever. ${'More. '.repeat(30_000)}`.trim()],
  [],
  ['a/2', 'p1', 'Español', '', 'Náuseas ± vómitos, según él y su compañera, después de cenar'],
  ['a/3', 'p2', 'English', 8, '=1+1 is what she wrote'],
];

async function planned(name, write) {
  const bench = await workbench(INSPECT);
  onTestFinished(bench.close);
  const path = (...parts) => join(bench.folder, ...parts);
  await write(path(name), bench);
  const [source] = await readSources(fileOf(name, readFileSync(path(name))));
  writeFileSync(path(TASK_FILE), taskText(source, COLUMNS, PROMPT));
  const { run, variables } = commandsFor(MODELS, source);
  const values = [await bench.serve('stand_in_server'), 'none'];
  const environment = variables.map((variable, at) => `${variable}=${values[at]}`);
  return { path, source, run: (more = '') => bench.run('env', ...environment, 'sh', '-c', `${run} ${more}`) };
}

const WORKBOOK = `
import json, sys, openpyxl
book = openpyxl.Workbook()
for row in json.load(open("rows.json")):
    book.active.append([cell[:9000].strip() if isinstance(cell, str) else cell for cell in row])
for row in book.active.iter_rows():
    for cell in row:
        if cell.data_type == "f":
            cell.data_type = "s"
book.save(sys.argv[1])`;

test('the page installs what these tests ran', () => expect(INSPECT.split(' ')).toContain(PINNED));

test.each([
  ['our "cases".csv', (path) => writeFileSync(path, `\ufeff${csv(ROWS)}`)],
  [
    'excel.csv',
    (path) =>
      writeFileSync(
        path,
        csv([...ROWS.slice(0, 2), ['a/1', 'p1', 'English', 71, 'Cough'], ...ROWS.slice(3)], ';'),
        'latin1',
      ),
  ],
  ['unicode.txt', (path) => writeFileSync(path, `\ufeff${csv(ROWS, '\t')}`, 'utf16le')],
  [
    'cases.xlsx',
    (path, bench) => {
      writeFileSync(join(bench.folder, 'rows.json'), JSON.stringify(ROWS));
      return bench.run('python', '-c', WORKBOOK, path);
    },
  ],
])('Inspect asks each model about each case of %s, and its unscored logs open', async (name, write) => {
  const { path, source, run } = await planned(name, write);
  const isKept = name === 'excel.csv';
  if (isKept) await run('--limit 2');
  await run();
  if (isKept) keepFixtures('pilot', path('answers'));
  const files = readdirSync(path('answers')).map((log) => fileOf(log, readFileSync(path('answers', log))));
  const logs = (await Promise.all(files.map(readSources))).flat();

  const answered = gather(logs, {});
  expect(answered.models).toEqual(MODELS);
  expect(answered.cases.map(({ id, patient, subgroup }) => [id, patient, subgroup])).toEqual(
    ROWS.slice(2).flatMap((row) => (row[0] ? [row.slice(0, 3)] : [])),
  );
  for (const { text, answers } of answered.cases)
    expect(MODELS.map((model) => answers.get(model))).toEqual(
      ['heron', 'otter'].map((model) => `echo-${model}|${PROMPT}|${text}`),
    );
  const roles = { [signatureOf(source)]: COLUMNS.map((role) => ROLES[role]).join('') };
  expect(gather([source, ...logs], roles)).toEqual(answered);
  expect(existsSync(path('planted'))).toBe(false);
});

test('no model is asked about a table that has changed', async () => {
  const { path, run } = await planned('cases.csv', (file) => writeFileSync(file, csv(ROWS)));
  writeFileSync(path('cases.csv'), csv(ROWS).replace('dry', 'wet'));
  const { stdout, stderr } = await run().catch((error) => error);
  expect(`${stdout}${stderr}`).toContain('These are not the cases');
  expect(existsSync(path('answers')) ? readdirSync(path('answers')) : []).toEqual([]);
});
