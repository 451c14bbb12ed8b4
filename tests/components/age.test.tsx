// @vitest-environment jsdom
import '@testing-library/jest-dom/vitest';
import { cleanup, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { ExplorerContext, UpdateContext } from '../../src/components/context/explorer.tsx';
import { KnownProblems } from '../../src/components/names/problems.tsx';
import { AgeLine } from '../../src/components/page/AgeLine.tsx';
import { Exclusions } from '../../src/components/page/Exclusions.tsx';
import { opened } from '../domain/bundled.ts';

afterEach(cleanup);

async function shown(part, parameters, change = (release) => release) {
  const explorer = await opened(parameters);
  return render(
    <UpdateContext value={() => {}}>
      <ExplorerContext value={{ ...explorer, criteria: explorer.view, release: change(explorer.release) }}>
        {part}
      </ExplorerContext>
    </UpdateContext>,
  ).container;
}

const NEWER = 'GPT-6.1-Sol is reported first in newer results (Leaderboard v6.0.0). Get them';

test.each([
  ['medhelm-paper', `Models from 2024–2025. 6 of 9 are past their shutdown date. ${NEWER}`],
  ['medhelm-v4', `Models from 2024–2025. 10 of 13 are past their shutdown date. ${NEWER}`],
  ['bridge-zero-shot', 'Scores as of 1 November 2025. At least 1 of 98 is past its shutdown date.'],
  ['meds-bench', 'Scores as of January 2025.'],
])('the age of %s is one line', async (release, line) => {
  expect((await shown(<AgeLine />, `release=${release}`)).textContent.trim()).toBe(line);
});

test('the way to newer results is the Releases page', async () => {
  await shown(<AgeLine />, 'release=medhelm-v4');
  expect(screen.getByRole('link')).toHaveAttribute('href', '#/releases?release=medhelm-v4');
});

test('results of unknown age get no line', async () => {
  const own = (release) => ({ ...release, date: undefined, models: [{ id: 'a', name: 'A', importedFrom: 'Ours' }] });
  expect(await shown(<AgeLine />, '', own)).toBeEmptyDOMElement();
});

test.each([
  ['', '9 benchmarks here have known problems.'],
  ['benchmarks=medec,med_qa', '1 benchmark here has a known problem.'],
  ['benchmarks=med_qa', ''],
])('the known problems of “%s” are one sentence', async (parameters, sentence) => {
  expect((await shown(<KnownProblems />, parameters)).textContent).toBe(sentence);
});

test('the view without the benchmarks that were cut off is computed, and linked', async () => {
  expect(await shown(<Exclusions />, 'release=medhelm-paper&exclude=dischargeme')).toHaveTextContent(
    'On the other 33 benchmarks, Claude 3.5 Sonnet and DeepSeek R1 tie for first, with a win rate of 0.629.',
  );
  expect(screen.getByRole('link', { name: 'Open that ranking' })).toHaveAttribute(
    'href',
    '#/leaderboard?release=medhelm-paper&exclude=dischargeme,mtsamples_replicate,mtsamples_procedures,starr_patient_instructions',
  );
});

test.each(['grader=automatic', 'benchmarks=dischargeme', 'release=meds-bench'])(
  'there is no such view of %s',
  async (parameters) => {
    expect(await shown(<Exclusions />, parameters)).toBeEmptyDOMElement();
  },
);
