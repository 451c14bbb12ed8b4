import { describe, expect, test } from 'vitest';
import { evidenceOf } from '../../src/domain/release/evidence.ts';
import { namedImport } from '../../src/import/import-id.ts';
import { withImport, withImports } from '../../src/import/join/join.ts';
import { standaloneRelease } from '../../src/import/join/own-release.ts';
import { cellsOf, importOf, paper, releaseOf } from './importing.ts';

const joined = async (table) => withImport(paper, await importOf(table, { joins: paper }));
const added = (release) => cellsOf(release).filter((cell) => !cellsOf(paper).includes(cell));

describe('joining a release', () => {
  test('a run of a published model stands beside it, and nothing published changes', async () => {
    const before = structuredClone(paper);
    const release = await joined('Model,MedQA\nDeepSeek R1,0.1');
    expect(added(release)).toEqual(['DeepSeek R1 (your run) | MedQA | 0.1']);
    expect(cellsOf(release)).toEqual(expect.arrayContaining(cellsOf(before)));
    expect(release.models.at(-1)).toMatchObject({ id: 'deepseek-r1-your-run', row: 9, importedFrom: 'Ours' });
    expect(release.imports).toEqual(['Ours']);
    expect(paper).toEqual(before);
  });

  test('jury scores of exactly 1 stay flagged on the model', async () => {
    const table = 'Model,ACI-Bench,MedQA\nUngraded,1,0.5\nGraded,4,1';
    for (const { models } of [await joined(table), await releaseOf(table)])
      expect(models.slice(-2).map(({ problems }) => /exactly 1 on ACI-Bench/.test(problems?.[0].text))).toEqual([
        true,
        false,
      ]);
  });

  test('jury scores that join a release say that their jury is not the published one', async () => {
    const table = 'Model,ACI-Bench,MedQA\nJuried,4,0.5\nCounted,,0.5';
    const titles = ({ models }) => models.slice(-2).map(({ problems }) => problems?.map(({ title }) => title));
    expect(titles(await joined(table))).toEqual([['Graded by another jury'], undefined]);
    expect(titles(await releaseOf(table))).toEqual([undefined, undefined]);
  });

  test('a run on fewer items than the published scores stays flagged on the model', async () => {
    const { models } = await joined('Benchmark,Items,Ward model\nHeadQA,100,0.9\nMedQA,503,0.9');
    expect(models.at(-1).problems).toEqual([
      { title: 'Run on fewer cases', text: expect.stringMatching(/on HeadQA \(100\)\.$/) },
    ]);
  });

  test('a benchmark of one’s own adds scores to the published models', async () => {
    const release = await joined('Model,Triage\nDeepSeek R1,0.1\nLocal,0.2');
    expect(added(release)).toEqual(['DeepSeek R1 | Triage | 0.1', 'Local | Triage | 0.2']);
    expect(release.benchmarks.at(-1)).toMatchObject({
      importedFrom: 'Ours',
      category: release.suite.categories.at(-1).id,
    });
  });

  test('two imports share a benchmark that they define alike, but never a cell', async () => {
    const rows = { May: 'DeepSeek R1,0.1', June: 'Local,0.2', July: 'DeepSeek R1,0.3' };
    const imports = [];
    for (const [name, row] of Object.entries(rows))
      imports.push(await importOf(`Model,Triage\n${row}`, { joins: paper }, name));
    expect(added(withImports(paper, imports).release)).toEqual([
      'DeepSeek R1 | Triage (July) | 0.3',
      'DeepSeek R1 | Triage (May) | 0.1',
      'Local | Triage (May) | 0.2',
    ]);
  });

  test('ids are safe in a link and unique across models, benchmarks and categories', async () => {
    const release = await joined(
      'Model,diagnosis,x,"a,b:c",!!!\nmed_qa,0.1,0.1,0.1,0.1\nx,0.1,0.1,0.1,0.1\n<>,0.1,0.1,0.1,0.1',
    );
    const groups = release.suite.categories.flatMap((category) => [category, ...category.subcategories]);
    const ids = [...release.models, ...release.benchmarks, ...groups].map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids.filter((id) => !/^[\w.-]+$/.test(id))).toEqual([]);
  });
});

test('a release of its own keeps what describes a benchmark, and none of the published figures', async () => {
  const release = await releaseOf('Model,EHRSHOT,ACI-Bench\nOurs,0.1,4');
  const published = paper.benchmarks.find(({ id }) => id === 'ehrshot');
  expect(release.benchmarks[0]).toMatchObject({
    id: 'ehrshot',
    category: published.category,
    problems: published.problems,
    about: published.about,
  });
  for (const benchmark of release.benchmarks)
    for (const key of ['costs', 'confusion', 'judgeScores', 'isProportion', 'items'])
      expect(benchmark[key]).toBeUndefined();
  expect(release.suite.inputs).toEqual(paper.suite.inputs);
  expect([release.input, release.published, release.suite.headlines]).toEqual([undefined, [], []]);
});

test('an id follows the scores and not the name', async () => {
  const idOf = async (score, name) => (await importOf(`Model,A\nOurs,${score}`, {}, name)).id;
  expect(await idOf(0.5, 'One')).toBe(await idOf(0.5, 'Two'));
  expect(await idOf(0.5, 'One')).not.toBe(await idOf(0.5000001, 'One'));
});

const pilot = (name, score, benchmark = {}, model = {}) =>
  namedImport(
    { models: [{ name: 'GPT 5', ...model }], benchmarks: [{ name: 'Triage', scores: [score], ...benchmark }] },
    name,
  );

describe('namesakes in two imports', () => {
  const [may, june] = [pilot('May', 0.1), pilot('June', 0.2)];
  const entries = (imports) => {
    const { models, benchmarks } = withImports(paper, imports).release;
    return models
      .slice(9)
      .map(({ id, name, row }) => [name, id, benchmarks.at(-1).scores[row]])
      .sort();
  };

  test('have the same names and ids in either order', () => {
    expect(entries([may, june])).toEqual(entries([june, may]));
    expect(entries([may, june])).toEqual([
      ['GPT 5 (June)', expect.stringMatching(/^gpt-5\.\w{5}$/), 0.2],
      ['GPT 5 (May)', expect.stringMatching(/^gpt-5\.\w{5}$/), 0.1],
    ]);
  });

  test('are told apart by date, or else by id, when the imports share a name too', () => {
    const names = (dates) =>
      entries([may, june].map((one, at) => ({ ...one, name: 'Runs', date: dates[at] }))).map(([name]) => name);
    expect(names(['2026-05-01T09:00:00Z', '2026-06-01T09:00:00Z'])).toEqual([
      'GPT 5 (Runs, 1 June 2026)',
      'GPT 5 (Runs, 1 May 2026)',
    ]);
    expect(names([])).toEqual([may, june].map(({ id }) => `GPT 5 (Runs, ${id.slice(-5)})`).sort());
  });

  test('are still known by the ids that their order gave them, and by the new ones when alone', () => {
    const [[, juneId], [, mayId]] = entries([may, june]);
    const { formerIds } = withImports(paper, [june, may]);
    expect([formerIds.get('gpt-5'), formerIds.get('gpt-5-2')]).toEqual([juneId, mayId]);
    expect(withImports(paper, [may]).formerIds.get(mayId)).toBe('gpt-5');
  });
});

describe.each([
  ['joined', (saved) => withImport(paper, saved)],
  ['alone', (saved) => standaloneRelease(saved, undefined)],
])('%s, results', (_, open) => {
  test('keep their evidence, maker and open weights', () => {
    const evidence = { items: 2, itemScores: { list: { ids: ['a', 'b'] }, scores: Float64Array.of(0, 1) } };
    const { models, benchmarks } = open(
      pilot('May', 0.5, { evidence: [evidence] }, { creator: 'Us', openWeights: true }),
    );
    expect(models.at(-1)).toMatchObject({ creator: 'Us', openWeights: true });
    expect(evidenceOf(benchmarks.at(-1), models.at(-1))).toEqual(evidence);
  });

  test('keep every id through a new name and a new group', () => {
    const edited = pilot('May', 0.5, { group: 'Front door' }, { label: 'Heron' });
    const { models, benchmarks, suite } = open(edited);
    expect(edited.id).toBe(pilot('May', 0.5).id);
    expect(models.at(-1)).toMatchObject({ id: 'gpt-5', name: 'Heron' });
    expect(benchmarks.at(-1)).toMatchObject({ id: 'triage', category: 'your-benchmarks' });
    expect(suite.categories.at(-1)).toMatchObject({ id: 'your-benchmarks', name: 'Front door' });
  });
});

test('a test that is moved to a published category leaves no empty group behind', () => {
  const [category] = paper.suite.categories;
  const { benchmarks, suite } = withImport(paper, pilot('May', 0.5, { group: category.name }));
  expect([benchmarks.at(-1).category, suite.categories]).toEqual([category.id, paper.suite.categories]);
});

test('one import’s item count is never lent to another’s scores', () => {
  const imports = [pilot('May', 0.1, { items: 40 }), pilot('June', 0.2)];
  const { models, benchmarks } = withImports(paper, imports).release;
  expect(models.slice(9).map((model) => evidenceOf(benchmarks.at(-1), model).items)).toEqual([40, undefined]);
});

test.each([
  ['Accuracy', true],
  ['Mean rating', true],
  ['macro_f1', false],
  ['AUROC', false],
  ['BLEU-4', false],
])('whether a test scored by %s is a mean of its items: %s', (metric, isItemMean) => {
  const saved = pilot('May', 0.5, { metric, scale: { min: 0, max: 1 } });
  expect(standaloneRelease(saved, undefined).benchmarks[0].isItemMean).toBe(isItemMean);
});

test('a model named like a published one without its snapshot is told from it in sentences', () => {
  const { models } = withImport(paper, pilot('May', 0.5, {}, { name: 'o3-mini' }));
  expect(models.at(-1)).toMatchObject({ id: 'o3-mini', name: 'o3-mini', shortName: 'o3-mini (yours)' });
});

describe('one in-house model in two imports', () => {
  const [may, june] = [pilot('May', 0.1), pilot('June', 0.2, { name: 'Letters' }, { creator: 'Us' })];

  test('is one model when the tests differ, under every id that a link gave either', () => {
    for (const imports of [
      [may, june],
      [june, may],
    ]) {
      const { release, formerIds } = withImports(paper, imports);
      expect(release.models.slice(9)).toMatchObject([{ id: 'gpt-5', name: 'GPT 5', creator: 'Us' }]);
      expect(added(release)).toEqual(['GPT 5 | Letters | 0.2', 'GPT 5 | Triage | 0.1']);
      for (const id of ['gpt-5-2', `gpt-5.${may.id.slice(-5)}`, `gpt-5.${june.id.slice(-5)}`])
        expect(formerIds.get(id)).toBe('gpt-5');
    }
  });

  test('is one model when one of the imports is the release', () => {
    const { release } = withImports(standaloneRelease(may, undefined), [june]);
    expect(cellsOf(release)).toEqual(['GPT 5 | Letters | 0.2', 'GPT 5 | Triage | 0.1']);
  });

  test('is one rerun of a published model', async () => {
    const runs = ['MedQA', 'HeadQA'].map((name) => importOf(`Model,${name}\nDeepSeek R1,0.1`, { joins: paper }, name));
    expect(withImports(paper, await Promise.all(runs)).release.models.slice(9)).toMatchObject([
      { name: 'DeepSeek R1 (your run)' },
    ]);
  });

  test('is rival runs once a test is repeated, or the user names them apart', () => {
    const count = (imports) => withImports(paper, imports).release.models.length - 9;
    expect(count([may, june, pilot('July', 0.3)])).toBe(3);
    expect(
      count([pilot('May', 0.1, {}, { label: 'Old' }), pilot('June', 0.2, { name: 'Letters' }, { label: 'New' })]),
    ).toBe(2);
  });
});

test('criteria and safety reach the release, joined or alone', () => {
  const design = { caseSet: 'Visit notes', criterion: 'Harm', isSafety: true };
  const saved = pilot('May', 0.1, design);
  for (const { benchmarks } of [withImport(paper, saved), standaloneRelease(saved, undefined)])
    expect(benchmarks.at(-1)).toMatchObject(design);
});

test('a benchmark says so when its cases or raters cannot be matched with another import’s', () => {
  const run = (name, ids, raters) =>
    pilot(
      name,
      0.5,
      {
        evidence: [
          { itemScores: { list: { ids }, scores: [0, 1], ratings: { raters, rater: [], item: [], scores: [] } } },
        ],
      },
      { name },
    );
  const titles = (other) =>
    withImports(paper, [run('May', ['a', 'b'], ['x']), other])
      .release.benchmarks.at(-1)
      .problems?.map(({ title }) => title);
  expect(titles(run('June', ['b', 'c'], ['x']))).toBeUndefined();
  expect(titles(run('June', ['c', 'd'], ['y']))).toEqual([
    'Cases not matched across imports',
    'Raters not matched across imports',
  ]);
});
