import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { planText, readPlan, readReturn } from '../../src/pilot/formats.ts';
import { pilotImport } from '../../src/pilot/results.ts';
import { answerTable, gathered } from '../pilot/made-up.ts';

const stored = (name) => JSON.parse(readFileSync(new URL(`stored/${name}`, import.meta.url), 'utf8'));

test('a plan and a rater’s scores in version 1 open whole, and give the same results', async () => {
  const plan = readPlan(stored('pilot-v1.json'), 'plan');
  expect(JSON.parse(planText(plan))).toEqual(stored('pilot-v1.json'));
  const returns = [...plan.returns, readReturn(stored('ratings-v1.json'), 'scores', plan)];
  expect(pilotImport({ ...plan, returns }, plan.key).benchmarks.map(({ scores }) => scores)).toEqual([
    [2.5, 13 / 3, 2],
    [0, 0, 0.5],
  ]);
  const { answered, roles } = await gathered([answerTable(6), 'id subgroup text answer answer answer']);
  expect([answered.check, roles]).toEqual([plan.key.check, plan.roles]);
});
