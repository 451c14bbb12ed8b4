// @vitest-environment jsdom
import { act, screen, within } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { takeFiles } from '../../src/pages/pilot/intake.ts';
import { useSession } from '../../src/pages/pilot/session.ts';
import { planText } from '../../src/pilot/formats.ts';
import { raterFile } from '../../src/pilot/rater/rater-file.ts';
import { pilotImport } from '../../src/pilot/results.ts';
import { storedPlan, storePlan } from '../../src/pilot/stored-plans.ts';
import { saveImport } from '../../src/saved/library.ts';
import { showLink } from '../../src/view/store.ts';
import { lead, leadSays, renderAt } from '../app/render.tsx';
import { answerTable, blinded, planWith, rated } from '../pilot/made-up.ts';

afterEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
  useSession.setState(useSession.getInitialState());
});

const main = () => screen.getByRole('main');
const number = (name) => screen.getByRole('textbox', { name });
const step = (name) => within(screen.getByRole('navigation', { name: /Steps/ })).getByRole('button', { name });
// jsdom's files cannot be read.
const { File } = await import('node:buffer');
const drop = (...texts) => act(() => takeFiles(texts.map((text, at) => new File([text], `file-${at}`))));

async function retype(user, field, text) {
  await user.clear(field);
  await user.type(field, text);
}

test('what there is gives a difference on the rubric’s scale, and a margin gives the cases', async () => {
  const user = await renderAt('#/pilot?jobs=portal-replies&current=gpt-5.5&allowed=claude-opus-5,kimi-k3');
  await retype(user, number(/^Cases/), '120');
  await retype(user, number(/one answer/), '1');
  expect(lead()).toHaveTextContent('about 0.28 points on a scale of 1 to 5');
  expect(main()).toHaveTextContent('100 of your 120 cases');
  expect(main()).toHaveTextContent('about 200 cases: 180 minutes from each rater');

  await retype(user, number(/Smallest difference/), '0.4');
  expect(main()).toHaveTextContent('about 50 cases: 45 minutes from each rater. You have enough.');
  expect(location.hash).toContain('margin=10');
  await retype(user, number(/rater’s time/), '3');
  expect(lead()).toHaveTextContent('3 cases cannot show a difference');
});

test('Decide and the plan quote the same numbers of cases', async () => {
  const user = await renderAt('#/decide?jobs=visit-notes&margin=5');
  expect(main()).toHaveTextContent(
    /About 200 cases rated from 1 to 5 .* 0\.2 \(5% of the scale\).*pass or fail takes about 620/,
  );
  await user.click(screen.getByRole('link', { name: 'Plan a pilot' }));
  await leadSays('This pilot can detect');
  expect(main()).toHaveTextContent(/0\.2 points takes about 200 cases.*pass or fail would take about 620/);
});

test('a retired model is pointed out before anyone rates it', async () => {
  await renderAt('#/pilot?compare=gpt-4o-2024-05-13,claude-opus-5');
  expect(screen.getByText(/can be compared, but/)).toHaveTextContent(/^GPT-4o \(retired\) can be compared/);
});

test('a decimal comma is refused, and the field says which figure stands', async () => {
  const user = await renderAt('#/pilot');
  await retype(user, number(/one answer/), '2,5');
  await user.tab();
  expect(number(/one answer/)).toHaveAccessibleDescription('Not a number such as 1,200.5, so 2 is used');
});

test('a rubric of yes or no is planned in percentage points, by the link’s margin and disagreement', async () => {
  const rubric = planWith().rubric.with(0, { name: 'Right', question: 'Is it?', kind: 'yes-no', anchors: [] });
  storePlan(planWith({ rubric, view: '#/pilot?margin=10&disagreement=40' }));
  await renderAt('#/pilot');
  expect(main()).toHaveTextContent('Detecting 10 percentage points takes about 310 cases');
  expect(location.hash).toContain('margin=10&disagreement=40');
});

test('a new decision starts another pilot, and leaves the first as it was', async () => {
  const { plan } = await blinded(undefined, { view: '#/pilot?jobs=coding' });
  storePlan(plan);
  const user = await renderAt('#/pilot?jobs=coding');
  expect(lead()).toHaveTextContent('Waiting for raters 1, 2 and 3');
  act(() => showLink('#/pilot?jobs=triage'));
  await leadSays('This pilot can detect');
  await retype(user, number('Raters'), '2');
  expect(storedPlan(plan.id)).toEqual(plan);

  await user.click(screen.getByRole('button', { name: /^Triage by urgency/ }));
  await user.click(screen.getByText('Clinic notes (code bcdfgh)'));
  await leadSays('Waiting for raters');
  expect(location.hash).toContain('jobs=coding');
});

test('an older copy of the plan loses no scores, and other answers write no rater’s file', async () => {
  const { plan, key, answered } = await blinded();
  const user = await renderAt('#/pilot');
  await drop(JSON.stringify(rated(raterFile(plan, key, answered, 2).html)), planText(plan));
  await drop(planText(plan));
  expect(lead()).toHaveTextContent('10 of 24 cases rated. Waiting for raters 1 and 3');

  await user.click(step(/Rate/));
  await drop(answerTable(24).replace('Worth 5', 'Worth 1'));
  expect(main()).toHaveTextContent('These are not all the answers that were blinded');
  expect(screen.queryByRole('button', { name: /Rater 1/ })).toBeNull();
  await drop(answerTable(24));
  expect(screen.getByRole('button', { name: /Rater 1/ })).toBeEnabled();
});

test('nothing is blinded without a safety question, and a browser that stores nothing is reported', async () => {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new Error('Full');
  });
  const user = await renderAt('#/pilot?compare=Heron+2,Otter+7B,Vole+1');
  await drop(answerTable(24));
  expect(main()).toHaveTextContent('This browser will not remember the plan');
  await user.click(step(/Rubric/));
  await user.click(screen.getByRole('button', { name: 'Remove Harmful error' }));
  await user.click(step(/Rate/));
  expect(main()).toHaveTextContent('Add a safety question');
  expect(screen.queryByRole('button', { name: 'Blind the answers' })).toBeNull();
});

test.each([
  ['its own job leads back to it while it is being rated', [1], 'coding', 'Waiting for raters 2 and 3'],
  ['another job starts another', [1], 'triage,coding', 'This pilot can detect'],
  ['its own job starts another once it is finished', [1, 2, 3], 'coding', 'This pilot can detect'],
])('from a pilot’s results, %s', async (_, raters, jobs, heading) => {
  const { plan, key, answered } = await blinded(undefined, { job: 'coding', view: '#/pilot?jobs=coding' });
  const returns = raters.map((rater) => rated(raterFile(plan, key, answered, rater).html));
  const results = pilotImport({ ...plan, returns }, key);
  await saveImport(results);
  storePlan({ ...plan, returns, results: results.id });
  await renderAt(`#/pilot?release=${results.id}&jobs=${jobs}`);
  expect(lead()).toHaveTextContent(heading);
});
