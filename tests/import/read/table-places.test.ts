import { expect, test } from 'vitest';
import { planOf, read } from '../importing.ts';

async function messagesOf(table) {
  const { faults, questions, tables } = await read(table);
  const plan = tables.length > 0 ? await planOf(table) : undefined;
  return JSON.stringify([faults, questions, tables[0]?.margin, plan?.questions, plan?.warnings, plan?.skipped]);
}

test.each([
  ['B\nHeron,71 / 65,0.5\nOtter,70 / 60,oops', 'row 3, column 3: “oops”'],
  ['B\nHeron,71 / 65,0.5\nOtter,70 / oops,0.4', 'row 3, column 2: “oops”'],
  ['B (P / R),C\nHeron,71 / 65,1 / 2,0.5\nOtter,70 / 60,3 / 4,oops', 'row 3, column 4: “oops”'],
  ['B\nHeron,71 / 65,50%\nOtter,70 / 60,40', 'row 3, column 3: “40” has no percent sign'],
  ['B\nHeron,71 / 65,50%\nOtter,70 / 60,140%', 'row 3, column 3: 140 is outside'],
  ['B\nHeron,71 / 65,50 ± 2', 'row 2, column 3: the file does not say'],
  ['B\nHeron,71 / 65,50 (10–20)', 'row 2, column 3: the interval does not hold'],
  ['B\nHeron,71 / 65,50,7\nOtter,70 / 60,40', 'row 2, column 4: this score’s column has no heading'],
  [',B\nHeron,71 / 65,fine,50', 'scores.csv, column 3'],
])('after a column is split, a message names the file’s own column: %j', async (rest, message) => {
  expect(await messagesOf(`Model,A (Acc / F1),${rest}`)).toContain(message);
});
