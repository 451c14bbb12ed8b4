// @vitest-environment jsdom
import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { loadRelease } from '../../src/catalog/catalog.ts';
import { showLink } from '../../src/view/store.ts';
import { renderAt } from './render.tsx';

const [paper, later] = await Promise.all(['medhelm-paper', 'medhelm-v4'].map(loadRelease));
const newcomer = later.models.find(({ id }) => !paper.models.some((model) => model.id === id)).id;

test.each([`leaderboard?compare=${newcomer}`, `leaderboard?without=${newcomer}`, `benchmarks?sort=${newcomer}`])(
  'switching from %s to a release without that model blames no link',
  async (link) => {
    const user = await renderAt(`#/${link}&release=medhelm-v4`);
    await user.selectOptions(screen.getByLabelText('Version', { selector: 'select' }), 'medhelm-paper');
    await screen.findByText(/9 of 9 models/);
    expect(screen.queryByText(/Ignored in the link/)).toBeNull();
  },
);

test('a link that names such a model is still told', async () => {
  await renderAt(`#/leaderboard?compare=${newcomer}`);
  expect(screen.getByText(/Ignored in the link’s “compare”/)).toBeVisible();
});

test('while another release loads, the navigation leads to its pages', async () => {
  await renderAt('#/leaderboard?release=medhelm-paper');
  act(() => showLink('#/leaderboard?release=meds-bench'));
  expect(screen.getByRole('main')).toHaveAttribute('aria-busy', 'true');
  expect(screen.getByRole('link', { name: 'Benchmarks' })).toHaveAttribute('href', '#/benchmarks?release=meds-bench');
  await screen.findByText(/^MedS-Bench/, { selector: '[role=status]' });
});
