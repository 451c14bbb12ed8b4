import { describe, expect, test } from 'vitest';
import { findDestination } from '../../../src/explorer/destinations.ts';
import { cellsOf, importOf, paper, planOf, read } from '../importing.ts';

const said = ({ warnings }) => warnings.map(({ text }) => text).join('\n');
const one = (heading, score) => `Model,"${heading}"\nOurs,${score}`;

describe('matching', () => {
  test.each([
    ['medqa', 0.8, 'med_qa'],
    ['med_qa', 0.8, 'med_qa'],
    ['MedQA (Accuracy)', 0.8, 'med_qa'],
    ['MIMIC-IV-BHC', 4, 'mimic_bhc'],
    ['ACI-Bench - Jury Score', 4, 'aci_bench'],
    ['ACI-Bench - Accuracy', 4, 'aci_bench'],
    ['MTSamples Procedures - Accu...', 4, 'mtsamples_procedures'],
    ['MTSamples Proc…', 4, 'mtsamples_procedures'],
    ['ACI-Bench - BERTScore', 0.8, undefined],
    ['ACI-Bench - Accuracy', 0.8, undefined],
    ['MIMIC-IV Billing Code - Accuracy', 0.8, undefined],
    ['MedQA - F1', 0.8, undefined],
    ['MedQA hard', 0.8, undefined],
  ])('“%s” scoring %d is %s', async (heading, score, id) => {
    expect((await importOf(one(heading, score), { joins: paper })).benchmarks[0].sameAs).toBe(id);
  });

  test('another harness is kept apart unless the user says so', async () => {
    const files = { 'r.json': { model_name: 'ours', results: { medqa_4options: { 'acc,none': 0.5 } } } };
    const plan = await planOf(files, { joins: paper });
    expect(plan.results.benchmarks[0].name).toBe('medqa_4options (lm-evaluation-harness)');
    expect(plan.results.benchmarks[0].sameAs).toBeUndefined();
    expect(said(plan)).toContain('not ranked against the published scores');
    const matched = await importOf(files, { joins: paper, columns: { medqa_4options: { use: { sameAs: 'med_qa' } } } });
    expect(matched.benchmarks[0].sameAs).toBe('med_qa');
  });

  test('a published name with the other direction is another benchmark', async () => {
    const { benchmarks } = await importOf(one('MedQA', 0.2), { columns: { MedQA: { lowerIsBetter: true } } });
    expect(benchmarks).toMatchObject([{ name: 'MedQA (own)', lowerIsBetter: true }]);
  });

  test('models match by id, name or alias, but never without their snapshot', async () => {
    const { models } = await importOf(
      'Model,MedQA\ndeepseek-ai/deepseek-r1,0.1\nazure/gpt-4o-2024-05-13,0.2\no3-mini,0.3',
    );
    expect(models.map(({ sameAs }) => sameAs)).toEqual(['deepseek-r1', 'gpt-4o-2024-05-13', undefined]);
  });

  test('two names in one table stay two models', async () => {
    const { models } = await importOf('Model,MedQA\nward/deepseek-r1,0.1\nDeepSeek R1,0.2');
    expect(models.map(({ sameAs }) => sameAs)).toEqual([undefined, 'deepseek-r1']);
  });

  test('renaming makes one model of two', async () => {
    const files = { 'a.csv': 'Model,A\nours-v1,0.1', 'b.csv': 'Model,B\nOurs v1,0.2' };
    expect(said(await planOf(files))).toContain('nearly the same name');
    const saved = await importOf(files, { modelNames: new Map([['ours-v1', 'Ours v1']]) });
    expect(cellsOf(saved)).toEqual(['Ours v1 | A | 0.1', 'Ours v1 | B | 0.2']);
  });

  test.each([
    [one('MedQA', 0.8), true],
    [one('Triage', 0.8), false],
    ['Model,MedQA\nDeepSeek R1,0.1\nGemini 2.0 Flash,0.2', false],
  ])('%j joins a release by default: %s', async (table, joins) => {
    expect(await findDestination((await read(table)).tables)).toMatchObject({
      release: { id: paper.id },
      joins,
    });
  });
});

describe('scales', () => {
  test.each([
    [0.8, { min: 0, max: 1 }, 'assumed a scale of 0 to 1'],
    [4.2, { min: 1, max: 5 }, 'assumed a scale of 1 to 5'],
    [61, { min: 0, max: 100 }, 'assumed a scale of 0 to 100'],
    [7.5, undefined, 'none is assumed'],
    [-0.2, undefined, 'none is assumed'],
    [1250, undefined, 'none is assumed'],
  ])('an unknown benchmark scoring %d says what is assumed', async (score, scale, notice) => {
    const plan = await planOf(one('Triage', score));
    expect(plan.results.benchmarks[0].scale).toEqual(scale);
    expect(said(plan)).toContain(notice);
  });

  test('a direction taken from a name is announced', async () => {
    const plan = await planOf(one('Error rate', 0.1));
    expect(plan.results.benchmarks[0].lowerIsBetter).toBe(true);
    expect(said(plan)).toContain('lower is better');
  });

  test.each([
    ['Hearing loss', false],
    ['Weight loss advice', false],
    ['Cost estimation', false],
    ['Loss', true],
    ['eval_loss', true],
    ['LM loss (nats)', true],
    ['Triage (log loss)', true],
    ['Cost per note', true],
  ])('whether %s is a penalty with no bounds: %s', async (name, isPenalty) => {
    const [benchmark] = (await importOf(one(name, 0.8))).benchmarks;
    expect([benchmark.lowerIsBetter, benchmark.scale === undefined]).toEqual([isPenalty, isPenalty]);
  });

  test('percentages convert exactly, so that they tie with a published score', async () => {
    const plan = await planOf(one('MedCalc-Bench', 34.8));
    expect(cellsOf(plan.results)).toEqual(['Ours | MedCalc-Bench | 0.348']);
    expect(said(plan)).toContain('converted to the published 0 to 1');
  });

  test.each([
    ['Model,MedQA\nA,0.8\nB,8.1\nC,0.7', 'row 3, column 2: 8.1 is outside the scale'],
    [one('ACI-Bench', 0.8), 'row 2, column 2: 0.8 is outside the scale'],
    [one('MedQA', 4.5), '4.5 is outside the scale'],
    ['Model,MedQA,HeadQA,EHRSQL\nA,80,70,0.9', 'could be on a scale of 0 to 100'],
    [{ 'a.csv': 'Model,Triage\nA,0.8', 'b.csv': 'Model,Triage\nB,70' }, '0 to 1 in a.csv, but 0 to 100 in b.csv'],
  ])('%j is asked about', async (content, text) => {
    expect((await planOf(content)).questions).toMatchObject([{ kind: 'scale', text: expect.stringContaining(text) }]);
  });

  test('the answer converts to the published scale', async () => {
    const saved = await importOf(one('ACI-Bench', 0.75), { columns: { 'ACI-Bench': { scale: { min: 0, max: 1 } } } });
    expect(cellsOf(saved)).toEqual(['Ours | ACI-Bench | 4']);
  });
});

describe('two scores for one cell', () => {
  const table = 'Model,A\nOurs,0.2\nOther,0.5\nours,0.4';

  test('are asked about, unless they are equal', async () => {
    expect((await planOf(table)).questions).toMatchObject([
      { text: 'scores.csv, row 4, column 2: “Ours” has two scores on “A”, 0.2 and 0.4. Which counts?' },
    ]);
    expect((await planOf(table.replace('0.4', '0.2'))).questions).toEqual([]);
  });

  test.each([
    ['first', 0.2],
    ['last', 0.4],
    ['mean', 0.3],
  ])('%s gives %d', async (duplicates, score) => {
    expect(cellsOf(await importOf(table, { duplicates }))).toContain(`Ours | A | ${score}`);
  });

  test('subsets are averaged, as in HELM', async () => {
    const plan = await planOf('Model,"med_dialog,subset=a","med_dialog,subset=b"\nOurs,4,4.5');
    expect(cellsOf(plan.results)).toEqual(['Ours | MedDialog | 4.25']);
    expect(said(plan)).toContain('mean of the subsets');
  });
});

describe('warnings', () => {
  test('jury scores of exactly 1 are kept with a warning, or dropped on request', async () => {
    const table = 'Model,ACI-Bench,MedQA\nA,1,1\nB,4,0.5';
    expect(said(await planOf(table))).toMatch(/^ACI-Bench: jury scores of exactly 1/);
    expect(cellsOf(await importOf(table))).toContain('A | ACI-Bench | 1');
    expect(cellsOf(await importOf(table, { juryFloor: 'missing' }))).toEqual([
      'A | MedQA | 1',
      'B | ACI-Bench | 4',
      'B | MedQA | 0.5',
    ]);
  });

  test('a file’s own win rates are checked against its cells', async () => {
    expect(said(await planOf('Model,Mean win rate,MedQA\nA,1,0.5\nB,0,0.5'))).toContain(
      'It gives A 1.000, where its scores give 0.500',
    );
    expect(said(await planOf('Model,Mean win rate,MedQA\nA,1,0.6\nB,0,0.5'))).toBe('');
  });

  test('an aggregate is skipped, unless the user takes it', async () => {
    const table = 'Model,Overall,A,B\nOurs,0.3,0.2,0.7';
    expect((await planOf(table)).skipped).toEqual([
      { about: '“Overall”', text: 'a summary of other scores, not a benchmark', kind: 'column' },
    ]);
    expect((await importOf(table, { reading: { scores: ['Overall'] } })).benchmarks).toHaveLength(3);
  });
});
