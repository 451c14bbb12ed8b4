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

const OLD = 'These are older models.';
const NEWER = 'The latest MedHELM results (November 2026) put GPT-6.1-Sol first.';

test.each([
  ['medhelm-paper', `${OLD} 6 of these 9 models are retired, and 1 more ends within six months. ${NEWER}`],
  ['medhelm-paper&pool=open-weights', `${OLD} Models from 2024–2025. ${NEWER}`],
  ['bridge-zero-shot', `${OLD} 3 of these 98 models are retired.`],
  ['meds-bench', `${OLD} Scores as of January 2025.`],
  ['chi-bench', 'Scores as of 12 August 2026. 5 of these 41 models are retired.'],
])('the age of %s follows its pool', async (release, line) => {
  expect((await shown(<AgeLine />, `release=${release}`)).querySelector('p').textContent.trim()).toBe(line);
});

test('old results lead to the jobs in every suite, and to the latest top ten', async () => {
  await shown(<AgeLine />, 'release=medhelm-v4');
  expect(screen.getAllByRole('link').map(({ hash }) => hash)).toEqual([
    expect.stringMatching(/^#\/coverage\?release=medhelm-v4&evidence=.*vals-2026-10/),
    '#/leaderboard?release=medhelm-v4&card=reported:leaderboard-v6.0.0',
  ]);
});

test('results of unknown age get no line', async () => {
  const own = (release) => ({ ...release, date: undefined, source: undefined });
  expect(await shown(<AgeLine />, 'release=meds-bench', own)).toBeEmptyDOMElement();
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
