// @vitest-environment jsdom
import '@testing-library/jest-dom/vitest';
import '../app/platform.ts';

import { cleanup, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { holdFiles } from '../../src/answers/held-files.ts';
import { AnswersButton } from '../../src/components/answers/AnswersButton.tsx';
import { loadVocabulary } from '../../src/explorer/destinations.ts';

const findAnswers = vi.hoisted(() => vi.fn());
vi.mock('../../src/answers/find.ts', () => ({ findAnswers }));
// Reading answers first loads the bundled releases, which on a busy machine outlasts a query's wait.
beforeAll(() => loadVocabulary().then(() => undefined), 60_000);
afterEach(cleanup);

const [otter, heron, vole] = ['Otter', 'Heron', 'Vole'].map((name, row) => ({ id: name, name, row }));
const ids = Array.from({ length: 25 }, (_, at) => `case-${at}`);
const list = { ids, hashes: ids, subgroups: ids.map((_, at) => (at < 5 ? 'north' : 'south')) };
const run = (name, changes, rest = {}) => ({
  itemScores: { list, run: name, scores: Float64Array.from(ids, (_, at) => changes[at] ?? 3), ...rest },
});
const notes = {
  name: 'Notes',
  evidence: [
    run('otter', {}),
    run('heron', { 2: 5, 7: 2, 9: 1 }, { unjudged: [9], list: { ...list, hashes: ids.with(24, 'edited') } }),
  ],
};

async function open(props) {
  const user = userEvent.setup();
  render(
    <AnswersButton benchmark={notes} baseline={otter} {...props}>
      See
    </AnswersButton>,
  );
  await user.click(screen.getByRole('button', { name: 'See' }));
  await screen.findByRole('dialog', { name: 'Answers on Notes' }, { timeout: 30_000 });
  return user;
}
const shown = () => screen.queryAllByRole('heading', { level: 3 }).map(({ textContent }) => textContent);

test('there is no button unless both models have item scores', () => {
  render(
    <AnswersButton benchmark={notes} baseline={otter} candidate={vole}>
      See
    </AnswersButton>,
  );
  expect(screen.queryByRole('button')).toBeNull();
});

test('the heaviest losses come first, and can be filtered and paged before any text is read', async () => {
  const user = await open({ candidate: heron });
  expect(screen.getByText('Heron did worse than Otter on 2 of 24 cases, and better on 1.')).toBeVisible();
  expect(screen.getByText(/1 case whose content differs/)).toBeVisible();
  expect(screen.getByText(/give the files that you imported/)).toBeVisible();
  expect(shown().slice(0, 4)).toEqual(['Case 9', 'Case 7', 'Case 2', 'Case 0']);
  expect(within(screen.getAllByRole('listitem')[0]).getByText('No judge answered')).toBeVisible();
  await user.click(screen.getByRole('button', { name: 'Show more' }));
  expect(shown()).toHaveLength(24);
  await user.click(screen.getByRole('radio', { name: 'Worse 2' }));
  expect(shown()).toEqual(['Case 9', 'Case 7']);
  await user.selectOptions(screen.getByLabelText('Subgroup'), 'north');
  await user.click(screen.getByRole('button', { name: 'Show every case' }));
  expect(shown()).toHaveLength(20);
});

test('one model’s worst items come first, whichever way is better', async () => {
  await open({ baseline: heron, benchmark: { ...notes, lowerIsBetter: true } });
  expect(shown()[0]).toBe('Case 2');
  expect(screen.queryByRole('radio')).toBeNull();
});

test('text is read only on request, shown as text, searched, and forgotten on closing', async () => {
  holdFiles({ files: [{ path: 'run.eval', blob: new Blob() }], mapping: {} });
  findAnswers.mockImplementation(async (name) =>
    name === 'heron'
      ? ids
          .map(() => ({}))
          .with(7, { id: 'rash', prompt: 'Why?', answer: '<b>Dose</b>', reasons: [{ text: 'Unsafe' }] })
      : undefined,
  );
  const user = await open({ candidate: heron });
  expect(findAnswers).not.toHaveBeenCalled();
  await user.click(screen.getByRole('button', { name: 'Show the text' }));
  expect(await screen.findByText('<b>Dose</b>')).toBeVisible();
  expect(screen.getByText(/The answers of Otter are not in those files/)).toBeVisible();
  await user.type(screen.getByRole('searchbox'), 'unsafe');
  expect(shown()).toEqual(['rash']);
  await user.click(screen.getByRole('button', { name: 'Close' }));
  await user.click(screen.getByRole('button', { name: 'See' }));
  expect([shown().length, screen.queryByText('<b>Dose</b>')]).toEqual([20, null]);
});
