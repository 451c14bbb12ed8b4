// @vitest-environment jsdom
import { act, screen, within } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { useChoices } from '../../src/pages/rerun/choices.ts';
import { column, lead, leadSays, renderAt, renderFetched } from '../app/render.tsx';

afterEach(() => useChoices.setState(useChoices.getInitialState()));

const field = (name) => screen.getByLabelText(name);
const cost = () => within(screen.getByRole('region', { name: 'Caps and cost' })).getByRole('status');

test('a named model gets files, commands, a cost and the way back', async () => {
  const user = await renderAt('#/rerun?release=medhelm-v4&benchmarks=pubmed_qa,aci_bench,clear');
  expect(lead()).toHaveTextContent('2 of these 3 benchmarks can be run');
  expect(screen.getByRole('region', { name: 'What cannot be rerun' })).toHaveTextContent(/Private data.*CLEAR/);
  expect(screen.queryByRole('figure', { name: 'Commands' })).toBeNull();

  await user.type(field('Model'), 'gpt-5.4');
  expect(field('Price of output')).toHaveAttribute('placeholder', '15');
  expect(cost()).toHaveTextContent(/cost about \$\d/);
  expect(screen.getAllByRole('button', { name: /^Download / })).toHaveLength(4);
  expect(screen.getByRole('figure', { name: 'Commands' })).toHaveTextContent(
    '--suite gpt-5.4 --max-eval-instances 1000',
  );
  expect(screen.getByRole('figure', { name: /opens the result/ })).toHaveTextContent(
    "runs/gpt-5.4 --view 'release=medhelm-v4",
  );
  expect(location.hash).not.toContain('gpt-5.4');
});

test('the caps follow the kind of model, and the cost follows the user’s prices', async () => {
  const user = await renderAt('#/rerun?benchmarks=medcalc_bench');
  expect(column('Table: Where the tokens go', 'Longest answer, tokens')).toEqual(['10']);
  await user.click(field('It is a reasoning model'));
  expect(column('Table: Where the tokens go', 'Longest answer, tokens')).toEqual(['4,000']);
  await user.type(field('Price of input'), '0');
  expect(cost()).toHaveTextContent('Give both token prices');
  await user.type(field('Price of output'), '2');
  expect(cost()).toHaveTextContent(/to \$8\.00$/);
});

test('what is said of one model does not carry over to the next, and a reload loses nothing', async () => {
  const user = await renderAt('#/rerun?benchmarks=medcalc_bench');
  await user.type(field('Model'), 'gpt-5.4');
  await user.type(field('Price of output'), '0');
  await user.click(field('It is a reasoning model'));
  await user.clear(field('Model'));
  await user.type(field('Model'), 'claude-haiku-4-5-20251001');
  expect(field('Price of output')).toHaveAttribute('placeholder', '5');
  expect(field('Price of output')).toHaveValue('');
  expect(field('It is a reasoning model')).toBeChecked();

  const stored = sessionStorage.getItem('medhelm-explorer/rerun');
  act(() => useChoices.setState(useChoices.getInitialState()));
  sessionStorage.setItem('medhelm-explorer/rerun', stored);
  await act(() => useChoices.persist.rehydrate());
  expect(field('Model')).toHaveValue('claude-haiku-4-5-20251001');
  expect(useChoices.getState().overrides['gpt-5.4']).toEqual({ output: 0, isReasoning: false });
});

test('a model that is newer than HELM gets no commands by name', async () => {
  const user = await renderAt('#/rerun?benchmarks=medcalc_bench');
  await user.click(field('Listed in HELM'));
  await user.type(field('Model'), 'openai/gpt-6-sol');
  expect(screen.getByText(/cannot call it by name/)).toHaveTextContent('GPT-6 Sol');
  expect(screen.queryByRole('figure', { name: 'Commands' })).toBeNull();
});

test('a name that is not safe in a command is marked, and yields none', async () => {
  const user = await renderAt('#/rerun');
  await user.type(field('Model'), 'heron; echo');
  expect(field('Model')).toHaveAccessibleDescription(/with no spaces/);
  expect(screen.queryByRole('figure', { name: 'Commands' })).toBeNull();
});

test('the jury’s caution stands until its benchmarks are left out', async () => {
  const user = await renderAt('#/rerun?access=public');
  expect(screen.getByText(/jury scores cannot be compared/)).toHaveTextContent('the model grades its own answers');
  await user.click(screen.getByRole('link', { name: 'Leave out the jury-graded benchmarks' }));
  await leadSays('All 10 benchmarks');
  expect(screen.queryByText(/jury scores cannot be compared/)).toBeNull();
});

test.each([
  ['#/rerun?access=private', 'None of these 14 benchmarks can be rerun'],
  ['#/rerun?release=meds-bench', 'There are no commands for running MedS-Bench'],
])('%s says why there is nothing to run', async (link, text) => {
  await renderAt(link);
  expect(lead()).toHaveTextContent(text);
  expect(screen.queryByLabelText('Model')).toBeNull();
});

test('on a fetched release, the way back says where its file must be', async () => {
  const user = await renderFetched('rerun');
  await user.type(field('Model'), 'heron');
  expect(screen.getByText(/copy the fetched release/)).toHaveTextContent('as release.json');
  expect(screen.getByRole('figure', { name: /opens the result/ })).toHaveTextContent('serve release.json ');
});
