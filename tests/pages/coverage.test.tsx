// @vitest-environment jsdom
import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { column, lead, leadSays, renderAt, renderWithImport } from '../app/render.tsx';

const region = (name) => screen.getByRole('region', { name });
const TAXONOMY = 'Evidence across MedHELM’s taxonomy';
const PAPER = '#/coverage?release=medhelm-paper';
const ranking = () => screen.queryByRole('link', { name: 'Open the full ranking' });
const namesNoModel = () => expect(screen.getByRole('main')).not.toHaveTextContent(/GPT|Claude|DeepSeek|Gemini|o3-mini/);

test('two clicks lead from the opening page to the models on sale for a job', async () => {
  const user = await renderAt('#/leaderboard');
  await user.click(screen.getByRole('link', { name: 'Find a current model for your job' }));
  await screen.findByRole('heading', {
    name: '26 of 40 hospital jobs are tested directly, 14 of them on current models',
  });
  await user.click(screen.getByRole('button', { name: 'Ambient visit notes Tested directly, on current models' }));
  await leadSays(/^For ambient visit notes, Claude Opus 5.5 is narrowly first, but \d+ others cannot be ruled out/);
  const scores = region('The highest scores on MedScribe');
  expect(region('Rubric score against cost')).toHaveTextContent(
    'GLM 5.3 Flash is not significantly worse than Claude Opus 5.5, which costs about 520 times as much',
  );
  expect(scores).toHaveTextContent('91.4 · $1.15');
  expect(scores).not.toHaveTextContent(/Retired|Ending/);
  expect(screen.getAllByRole('article').map((one) => one.querySelector('h3').textContent)).toEqual([
    'BRIDGE zero-shot, with 2026 models',
    'MedHELM, Nature Medicine 2026',
  ]);
  expect(location.hash).toMatch(/evidence=.*vals-2026-10/);

  await user.click(within(scores).getByRole('button', { name: 'GLM 5.3 Flash' }));
  expect(await screen.findByRole('dialog', { name: 'GLM 5.3 Flash' })).toHaveTextContent('You can host it yourself');
});

test.each([
  ['CPT coding', 'Not tested: CPT and visit-level coding'],
  ['transcription', 'Not tested: Transcribing speech'],
  ['mortality&release=medhelm-paper', 'Not tested: Predicting death'],
  ['length of stay&release=medhelm-paper', 'Not tested: Predicting length of stay'],
  ['mortality', /^For predicting death, /],
  ['prior authorization for MRI', /^For prior authorisation, /],
  ['is triage measured?', /^For triage by urgency, /],
  ['psychiatry', /^For mental health support, .* but its lead is untested/],
  ['radiology', 'Tested directly, on older models only: Radiology report impressions'],
])('“%s” is headed %s', async (search, heading) => {
  await renderAt(`#/coverage?search=${search}`);
  await leadSays(heading);
});

test('in one release, the jobs and the gaps follow the filters', async () => {
  const user = await renderAt(PAPER);
  expect(lead()).toHaveTextContent('18 of 40 hospital jobs are tested directly, none of them on current models');
  expect(region(TAXONOMY)).toHaveTextContent('15 of 22 subcategories rest on a single benchmark');
  await user.click(screen.getByLabelText('Public 16'));
  expect(lead()).toHaveTextContent('6 of 40 hospital jobs are tested directly in this view');
  expect(screen.getByRole('button', { name: /^Overseeing Financial Activities.*No benchmark/ })).toBeVisible();
  await user.click(screen.getByRole('button', { name: 'Billing codes Not tested' }));
  expect(lead()).toHaveTextContent('Not tested: Billing codes');
  expect(screen.getByRole('button', { name: 'Reset all filters' })).toBeVisible();
  await user.click(screen.getByRole('link', { name: 'Look in every suite' }));
  await leadSays(/^For billing codes, Claude Opus 5 is/);
});

test.each([
  ['medication safety', 'Not tested: Medication safety checks'],
  ['triage&release=medhelm-paper', 'Not tested: Triage by urgency'],
  ['clinical astrology', '“clinical astrology” matches no job'],
])('“%s” names no leader, and leads to the user’s own cases', async (search, verdict) => {
  await renderAt(`#/coverage?search=${search}`);
  expect(lead()).toHaveTextContent(verdict);
  namesNoModel();
  const links = within(region('Test it on your own cases')).getAllByRole('link');
  expect(links.map(({ hash }) => hash.split('?')[0])).toEqual(['#/pilot', '#/import']);
});

test('“adolescent” is ranked on the benchmark found, and its link shows the same ranking', async () => {
  const user = await renderAt(`${PAPER}&search=adolescent`);
  expect(lead()).toHaveTextContent('Tested directly, on older models only: Protecting adolescents’ confidential notes');
  expect(screen.getByText(/6 of these 9 models are retired/)).toHaveTextContent(
    'cannot say which of today’s models is best',
  );
  expect(region('The highest scores on MedConfInfo')).toHaveTextContent(
    /Claude 3.7 Sonnet is first, but.*Retired0.811/,
  );
  expect(screen.getByRole('link', { name: /^Choose a model/ }).href).toMatch(/#\/decide.*jobs=confidential-notes/);
  await user.click(ranking());
  await leadSays('MedConfInfo alone');
  expect(column(/^Leaderboard/, 'Model')[0]).toMatch('Claude 3.7 Sonnet');
});

test('a proxy names no model in its heading, even on current models', async () => {
  await renderAt('#/coverage?search=differential+diagnosis');
  expect(lead()).toHaveTextContent('Only related work is tested: Writing a differential diagnosis');
  expect(screen.getByText(/It tests related work, not this job/)).toBeVisible();
  expect(region('The wider job')).toHaveTextContent('Suggesting diagnoses Tested directly, on current models');
});

test('a test of open models alone says that it cannot speak for those on sale', async () => {
  await renderAt('#/coverage?search=discharge+summaries');
  expect(await screen.findByText(/None is a commercial model on sale today/)).toHaveTextContent('BRIDGE');
  expect(lead()).toHaveTextContent('For discharge summaries, among open models, ');
});

test('a known problem stands beside the leader that it makes', async () => {
  await renderAt(`${PAPER}&search=readmission`);
  expect(region('The highest scores on EHRSHOT')).toHaveTextContent(
    /GPT-4o mini is clearly first.*always “no” beats every model/,
  );
});

test('another version of a suite can stand for it', async () => {
  const user = await renderAt('#/coverage?search=de-identification');
  await user.selectOptions(screen.getByLabelText('Version of BRIDGE'), 'bridge-2026-few-shot');
  expect(await screen.findByText(/This rests on BRIDGE few-shot, with 2026 models/)).toBeVisible();
  expect(location.hash).toContain('bridge-2026-few-shot');
});

test('on BRIDGE “triage” also finds the filter with ten such benchmarks', async () => {
  await renderAt('#/coverage?release=bridge-zero-shot&search=triage');
  expect(lead()).toHaveTextContent('Only related work is tested: Triage by urgency');
  const filter = within(region('Related')).getByRole('link', { name: /Triage and referral/ });
  expect(filter.parentElement).toHaveTextContent('10 benchmarks');
  expect(filter.href).toContain('stage=triage-and-referral');
});

test('a loose match is only related, and an ambiguous phrase asks', async () => {
  const user = await renderAt('#/coverage?search=veterinary+radiology');
  expect(region('Related')).toHaveTextContent(/Radiology report impressions.*MIMIC-RRS/);
  namesNoModel();
  await user.clear(screen.getByLabelText('What is the job?'));
  await user.paste('chart review');
  expect(lead()).toHaveTextContent('“chart review” could mean 2 jobs');
  expect(ranking()).toBeNull();
});

test('benchmarks that nobody mapped are never called untested', async () => {
  await renderWithImport('#/coverage?search=triage', 'Model,Triage\nNorth,0.9\nSouth,0.4');
  expect(lead()).toHaveTextContent('Whether “triage” is tested here is not known');
  expect(within(region('Related')).getByRole('button', { name: 'Triage' })).toBeVisible();
});

test('the user’s own benchmark is named beside a verdict that does not count it', async () => {
  await renderWithImport('#/coverage?release=medhelm-paper&search=triage', 'Model,ED acuity\nGPT-4o,0.9\no3-mini,0.4');
  expect(screen.getByText(/Not matched to any job/)).toHaveTextContent('ED acuity');
});

test('a job’s answer leaves out the map, and the map’s tasks come with their origin', async () => {
  const user = await renderAt('#/coverage?search=billing');
  expect(screen.queryByRole('region', { name: TAXONOMY })).toBeNull();
  await user.click(screen.getByRole('button', { name: 'All jobs' }));
  await user.click(screen.getByRole('button', { name: /^Overseeing Financial Activities/ }));
  expect(region('Overseeing Financial Activities')).toHaveTextContent('The task names are second-hand');
});

test('an undivided category is not counted as a subcategory', async () => {
  await renderWithImport('#/coverage?release=medhelm-paper', 'Model,ED acuity\nGPT-4o,0.9\no3-mini,0.4');
  expect(region(TAXONOMY)).toHaveTextContent(/22 subcategories.*16 of 23 areas/);
});

test('one benchmark is called one', async () => {
  await renderWithImport('#/coverage', 'Model,Triage\nNorth,0.9\nSouth,0.4');
  expect(lead()).toHaveTextContent('This view has a single benchmark');
});

test('a job goes by mean score, though another model has the higher win rate', async () => {
  await renderAt('#/coverage?release=medhelm-v4&search=Screening+referrals');
  expect(region(/^The highest scores/)).toHaveTextContent(/Claude 3.7 Sonnet is (narrowly )?first/);
});
