import { expect, test } from 'vitest';
import { planOf, read } from '../importing.ts';

const reading = { scores: ['A (Acc)', 'A (F1)', 'B'] };

async function messagesOf(table) {
  const { faults, questions, tables } = await read(table, reading);
  const plan = tables.length > 0 ? await planOf(table, { reading }) : undefined;
  return JSON.stringify([faults, questions, tables[0]?.margin, plan?.questions, plan?.warnings, plan?.skipped]);
}

test.each([
  ['B\nHeron,71 / 65,0.5\nOtter,70 / 60,oops', 'row 3, column 3: this is not a number'],
  ['B\nHeron,71 / 65,0.5\nOtter,70 / oops,0.4', 'row 3, column 2: this is not a number'],
  ['B (P / R),C\nHeron,71 / 65,1 / 2,0.5\nOtter,70 / 60,3 / 4,oops', 'row 3, column 4: this is not a number'],
  ['B\nHeron,71 / 65,50%\nOtter,70 / 60,40', 'row 3, column 3: this has no percent sign'],
  ['B\nHeron,71 / 65,50%\nOtter,70 / 60,140%', 'row 3, column 3: 140 is outside'],
  ['B\nHeron,71 / 65,50 ± 2', 'row 2, column 3: the file does not say'],
  ['B\nHeron,71 / 65,50 (10–20)', 'row 2, column 3: the interval does not hold'],
  ['B\nHeron,71 / 65,50,7\nOtter,70 / 60,40', 'row 2, column 4: this cell has no heading'],
])('after a column is split, a message names the file’s own column: %j', async (rest, message) => {
  expect(await messagesOf(`Model,A (Acc / F1),${rest}`)).toContain(message);
});
