// @vitest-environment jsdom
import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { column, lead, leadSays, renderAt, renderWithImport } from '../app/render.tsx';

const region = (name) => screen.getByRole('region', { name });
const ranking = () => screen.queryByRole('link', { name: 'Open this ranking' });
const namesNoModel = () => expect(screen.getByRole('main')).not.toHaveTextContent(/GPT|Claude|DeepSeek|Gemini|o3-mini/);

test('the jobs and the gaps follow the filters', async () => {
  const user = await renderAt('#/coverage');
  expect(lead()).toHaveTextContent('18 of 39 hospital jobs are tested directly');
  expect(region('Evidence across the taxonomy')).toHaveTextContent('15 of 22 subcategories rest on a single benchmark');
  expect(region('Jobs at a glance')).toHaveTextContent('Tested directly: 18 Only a proxy: 10 Not tested: 11');
  expect(screen.getByText(/^Not tested: prior authorisation/)).not.toHaveTextContent('billing codes');
  await user.click(screen.getByText('Administration'));
  expect(await screen.findByRole('button', { name: 'Billing codes Tested directly' })).toBeVisible();
  await user.click(screen.getByLabelText('Public 16'));
  expect(lead()).toHaveTextContent('6 of 39 hospital jobs are tested directly in this view');
  expect(screen.getByText(/^Not tested: .*prior authorisation/)).toHaveTextContent('billing codes');
  expect(screen.getByRole('button', { name: /^Overseeing Financial Activities.*No benchmark/ })).toBeVisible();
  await user.click(screen.getByRole('button', { name: 'Billing codes Not tested' }));
  expect(lead()).toHaveTextContent('Not tested: Billing codes');
  expect(screen.getByText(/^Your filters leave out MIMIC-IV Billing Code/)).toBeVisible();
});

test.each([
  ['medication safety', 'Not tested: Medication safety checks'],
  ['triage', 'Not tested: Triage by urgency'],
  ['clinical astrology', '“clinical astrology” matches no job'],
])('“%s” names no leader, and leads to the user’s own cases', async (search, verdict) => {
  await renderAt(`#/coverage?search=${search}`);
  expect(lead()).toHaveTextContent(verdict);
  namesNoModel();
  expect(within(region('Test it on your own cases')).getByRole('link').href).toContain('#/import');
});

test('“adolescent” is ranked on the benchmark found, and its link shows the same ranking', async () => {
  const user = await renderAt('#/coverage?search=adolescent');
  expect(lead()).toHaveTextContent('Tested directly: Protecting adolescents’ confidential notes');
  expect(region('What tests it')).toHaveTextContent(/MedConfInfo.*do not count.*ProxySender.*model-labelled/);
  expect(
    screen.getByRole('figure', { name: /Claude 3.7 Sonnet is first, but cannot be told apart/ }),
  ).toHaveTextContent(/Claude 3.7 SonnetContender · 0.811/);
  expect(screen.getByRole('link', { name: /^Choose a model/ }).href).toMatch(/#\/decide.*jobs=confidential-notes/);
  await user.click(ranking());
  await leadSays('MedConfInfo alone');
  expect(column(/^Leaderboard/, 'Model')[0]).toMatch('Claude 3.7 Sonnet');
});

test('a proxy is called one in the verdict and in its ranking', async () => {
  await renderAt('#/coverage?search=differential+diagnosis');
  expect(lead()).toHaveTextContent('Only a proxy: Suggesting diagnoses');
  expect(screen.getByRole('figure', { name: /^On these proxies/ })).toBeVisible();
  expect(region('Test it on your own cases')).toHaveTextContent('BRIDGE tests it directly, on 4 benchmarks');
});

test('a known problem stands beside the leader that it makes', async () => {
  await renderAt('#/coverage?search=readmission');
  expect(region(/GPT-4o mini is clearly first/)).toHaveTextContent('Always “no” beats every model');
});

test('on BRIDGE “triage” also finds the filter with ten such benchmarks', async () => {
  await renderAt('#/coverage?release=bridge-zero-shot&search=triage');
  expect(lead()).toHaveTextContent('Only a proxy: Triage by urgency');
  const filter = within(region('Related')).getByRole('link', { name: /Triage and referral/ });
  expect(filter.parentElement).toHaveTextContent('10 benchmarks');
  expect(filter.href).toContain('stage=triage-and-referral');
});

test('a loose match is only related, and an ambiguous phrase asks', async () => {
  const user = await renderAt('#/coverage?search=veterinary+radiology');
  expect(region('Related')).toHaveTextContent(/Radiology report impressions.*MIMIC-RRS/);
  namesNoModel();
  await user.clear(screen.getByLabelText('Is your work tested?'));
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
  expect(screen.getByText(/Not mapped to any job/)).toHaveTextContent('ED acuity');
});

test('a job’s answer leaves out the map, and the map’s tasks come with their origin', async () => {
  const user = await renderAt('#/coverage?search=billing');
  expect(screen.queryByRole('region', { name: 'Evidence across the taxonomy' })).toBeNull();
  await user.click(screen.getByRole('button', { name: 'All jobs' }));
  await user.click(screen.getByRole('button', { name: /^Overseeing Financial Activities/ }));
  expect(region('Overseeing Financial Activities')).toHaveTextContent('The task names are second-hand');
});

test('an undivided category is not counted as a subcategory', async () => {
  await renderWithImport('#/coverage?release=medhelm-paper', 'Model,ED acuity\nGPT-4o,0.9\no3-mini,0.4');
  expect(region('Evidence across the taxonomy')).toHaveTextContent(/22 subcategories.*16 of 23 areas/);
});

test('one benchmark is called one', async () => {
  await renderWithImport('#/coverage', 'Model,Triage\nNorth,0.9\nSouth,0.4');
  expect(lead()).toHaveTextContent('This view has a single benchmark');
});

test('a job whose top mean score is another model’s says so, as Decide will', async () => {
  const user = await renderAt('#/coverage?release=medhelm-v4&search=Screening+referrals');
  expect(region(/GPT-5 is first/)).toHaveTextContent('Decide goes by mean score, and puts Claude 3.7 Sonnet first.');
  await user.click(screen.getByRole('link', { name: /^Choose a model/ }));
  expect(await screen.findByText(/^Claude 3.7 Sonnet scores highest/, { selector: '.summary' })).toBeVisible();
});
