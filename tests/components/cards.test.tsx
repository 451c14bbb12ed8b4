// @vitest-environment jsdom
import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { column, renderAt, renderWithImport } from '../app/render.tsx';

const card = async (name) => within(await screen.findByRole('dialog', { name }));
const itemsOf = (name) => within(screen.getByRole('region', { name })).getAllByRole('row').slice(1);

test('a benchmark’s card gives its known problem and what accuracy hides, and can leave it out', async () => {
  const user = await renderAt('#/suites?card=ehrshot');
  const ehrshot = await card(/\(EHRSHOT\)/);
  expect(ehrshot.getByText(/commoner answer scores 0.911, and no model here did better/)).toBeVisible();
  expect(
    ['Model', 'Accuracy', 'Sensitivity', 'Positives found'].map((header) => column(/What accuracy hides/, header)[0]),
  ).toEqual(['GPT-4o miniEnding', '0.907', '0.007', '2']);
  await user.click(ehrshot.getByRole('button', { name: 'Leave it out' }));
  expect(location.hash).toContain('exclude=ehrshot');
});

test('a benchmark’s card names the models that have no score on it', async () => {
  await renderWithImport('#/suites?card=triage', 'Model,Triage,Coding\nNorth,0.9,0.5\nSouth,0.4,0.6\nEast,,0.7');
  expect((await card(/^Triage/)).getByRole('figure', { name: 'Scores on Triage' })).toHaveTextContent(
    'No score: East.',
  );
});

test('a model’s card gives its place on the jury, its weakest benchmarks and its rank in each release', async () => {
  await renderAt('#/suites?card=gpt-4o-2024-05-13');
  const model = await card(/^GPT-4o/);
  expect(model.getByText(/^It is one of the judges/)).toBeVisible();
  expect(itemsOf('Weakest benchmarks')[0]).toHaveTextContent(/BMT-Status.*9th of 9.*0\.741/);
  await model.findByRole('table', { name: /Where it stands/ });
  expect(column(/Where it stands/, 'Rank')).toEqual(['5th of 9', '5th of 9', '9th of 13']);
});

test('a model outside the pool is put back in it for its card, which says so', async () => {
  await renderAt('#/suites?models=o3-mini-2025-01-31&card=deepseek-r1');
  expect((await card('DeepSeek R1')).getByText(/with this model put back among them/)).toBeVisible();
  expect(column(/Rank by category/, 'Rank')[0]).toBe('1st of 2');
});

test('an imported model’s card names the import, and claims nothing about the jury', async () => {
  const user = await renderWithImport('#/leaderboard?release=medhelm-paper', 'Model,MedQA\nWard model,0.99');
  await user.click(
    within(screen.getByRole('rowheader', { name: /Ward model/ })).getByRole('button', { name: /^Ward model/ }),
  );
  const model = await card(/^Ward model/);
  expect(model.getByText('Imported from').nextElementSibling).toHaveTextContent('Ours');
  expect(model.queryByText(/one of the judges/)).toBeNull();
});

test('one card leads to another in the same dialog, and Escape takes it out of the link', async () => {
  const user = await renderAt('#/suites?card=gpt-4o-2024-05-13');
  await user.click((await card(/^GPT-4o/)).getByRole('button', { name: 'BMT-Status' }));
  expect(screen.getByRole('dialog')).toHaveAccessibleName('Transplant status from notes (BMT-Status)');
  await user.keyboard('{Escape}');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(location.hash).toBe('#/suites?release=medhelm-paper');
});

const fact = (within, label) => within.getByText(label, { selector: 'dt' }).nextElementSibling;

test('a benchmark on which answers were cut off draws their length against the cap', async () => {
  const user = await renderAt('#/suites?card=starr_patient_instructions');
  const patients = await card(/\(PatientInstruct\)/);
  expect(patients.getByText(/nearly every answer was cut off.*Found in Leaderboard v4.0.0\./)).toBeVisible();
  expect(patients.getByRole('figure', { name: 'Were answers cut off?' })).toHaveTextContent(
    /Allowed 256 tokens.*GPT-4oRetired256, at the limit.*Allowed 4,000 tokens.*o3-miniRetired738.*Not recorded: Claude 3.7 Sonnet/,
  );
  expect(patients.queryByText('Longest answer allowed')).toBeNull();
  await user.click(patients.getByText('How it is run and scored'));
  await patients.findByText('Longest answer allowed');
  expect(fact(patients, 'Longest answer allowed')).toHaveTextContent('256 tokens; 4,000 for reasoning models');
});

test('a re-scoring stands beside the published score, and the licence is one step away', async () => {
  const user = await renderAt('#/suites?card=medcalc_bench');
  const medcalc = await card(/\(MedCalc-Bench\)/);
  expect(['Model', 'Published', 'Labs and doses fixed'].map((header) => column(/scorer repaired/, header)[3])).toEqual([
    'Claude 3.7 SonnetRetired',
    '0.210',
    '0.314',
  ]);
  expect(medcalc.getByRole('link', { name: 'Official results' }).href).toMatch(/v4\.0\.0.*medcalc_bench$/);
  await user.click(medcalc.getByText('Data, paper and licence'));
  expect(await medcalc.findByText(/CC-BY-SA-4\.0/)).toBeVisible();
});

test('a constant answer is drawn among the scores', async () => {
  await renderAt('#/suites?card=medec');
  expect((await card(/\(Medec\)/)).getByRole('figure', { name: 'Scores on Medec' })).toHaveTextContent(
    'The dark line, at 0.521, is the score of always flagging an error.',
  );
});

test('the user’s own run of a known benchmark borrows nothing from the published run', async () => {
  await renderWithImport('#/suites?card=medcalc_bench', 'Model,MedCalc-Bench\nGPT-4o,0.3\nDeepSeek R1,0.5');
  const own = await card(/^MedCalc-Bench/);
  expect(own.getByText(/Found in Leaderboard v4.0.0, and not checked for these scores/)).toBeVisible();
  expect(own.getByRole('link', { name: 'Paper' })).toBeVisible();
  expect([own.queryByText('Official results'), own.queryByText('With the scorer repaired')]).toEqual([null, null]);
});

test('a model past its date is marked, and its card says so first, with its last price', async () => {
  const user = await renderAt('#/leaderboard');
  const named = (name) => within(screen.getByRole('table', { name: /^Leaderboard/ })).getByRole('button', { name });
  expect(named(/^DeepSeek R1/).parentElement).toHaveTextContent('Open weights');
  expect(named(/^o3-mini/).parentElement).toHaveTextContent('Retired');
  await user.click(named(/^o3-mini/));
  const model = await card(/^o3-mini/);
  expect(model.getByText(/shutdown date, 23 October 2026, has passed/)).toBeVisible();
  expect(fact(model, 'List price')).toHaveTextContent(/^\$1\.10 in and \$4\.40 out.*Its last price at OpenAI/);
  expect(['Context', 'Knowledge cut-off'].map((label) => fact(model, label).textContent)).toEqual([
    '200,000 tokens',
    'May 2024',
  ]);
});

test('a benchmark’s card says whether it tells the models apart', async () => {
  await renderAt('#/suites?card=chw_care_plan');
  const notes = await card(/\(NoteExtract\)/);
  expect(await notes.findByText(/^8 of 9 models score 4\.91 to 4\.95/)).toBeVisible();
  expect(notes.getByRole('region', { name: 'Does it separate the models?' })).toHaveTextContent('With only 9 models');
});

test('a very long name keeps its end apart, and is whole for a screen reader and on its card', async () => {
  const name = `${'checkpoint '.repeat(27)}step-12000`;
  const user = await renderWithImport('#/leaderboard', `Model,Triage\n${name},0.9\nSouth,0.4`);
  const button = within(screen.getByRole('table', { name: /^Leaderboard/ })).getByRole('button', { name });
  expect(within(button).getByText('step-12000')).toBeVisible();
  expect(screen.getByRole('heading', { level: 1 }).textContent).toMatch(/, [^…]{24}….{14}step-12000 is first/);
  await user.click(button);
  expect(await screen.findByRole('dialog')).toHaveAccessibleName(name);
});
