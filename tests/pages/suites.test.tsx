// @vitest-environment jsdom
import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { lead, leadSays, renderAt, renderFetched } from '../app/render.tsx';

const suitesIn = (name) =>
  within(screen.getByRole('region', { name }))
    .getAllByRole('heading', { level: 3 })
    .map(({ textContent }) => textContent);

test('suites with scores stand apart from those without, and the heading counts both', async () => {
  await renderAt('#/suites');
  const related = suitesIn('Related suites');
  expect(suitesIn('Suites with scores here')).toEqual([
    'MedHELM',
    'BRIDGE',
    'CHI-Bench',
    'HealthBench-Psych',
    'MedS-Bench',
    'PatientAgentBench',
    'PhysicianBench',
    'Vals',
  ]);
  expect(related).toContain('HealthBench');
  expect(lead()).toHaveTextContent(`8 suites can be explored here, and ${related.length} more`);
});

test('another suite opens without the filters of this one', async () => {
  const user = await renderAt('#/suites?category=administration');
  await user.click(screen.getByRole('link', { name: /^MedS-Bench 2025/ }));
  await leadSays(/^MMedIns-Llama 3 is (clearly )?first/);
  expect(location.hash).toBe('#/leaderboard?release=meds-bench');
});

test('a fetched release is listed under its suite', async () => {
  await renderFetched('suites');
  const suite = screen.getByRole('heading', { name: 'MedHELM' }).closest('article');
  expect(within(suite).getByRole('link', { name: 'MedHELM v0.0.1-made-up fetched' }).hash).toContain(
    'release=fetched-',
  );
});

test('a fetched release of no bundled suite is listed as its own', async () => {
  await renderFetched('suites', (data) =>
    Object.assign(data, { title: 'Pharmacy', benchmarks: data.benchmarks.slice(3) }),
  );
  expect(suitesIn('Suites with scores here').at(-1)).toBe('Pharmacy');
  expect(lead()).toHaveTextContent('9 suites can be explored here');
});
