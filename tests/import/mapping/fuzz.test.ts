import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { planImport } from '../../../src/import/combine/plan.ts';
import { namedImport } from '../../../src/import/import-id.ts';
import { withImport } from '../../../src/import/join/join.ts';
import { readStored, storedText } from '../../../src/saved/record.ts';
import { cellsOf, faultOf, helmTable, importOf, paper, read, standingsOf, workbook } from '../importing.ts';
import { entriesOf } from './table-reading.ts';

const RUNS = { seed: 20260120, numRuns: 300 };

/** Any input is either refused by name, asked about, or gives results that can be stored and ranked. */
async function isAccepted(content) {
  const { tables, faults, questions, saved = [] } = await read({ input: content });
  for (const { text } of [...faults, ...questions]) expect(text).toMatch(/^input[,:]/);
  const plan = planImport(tables, { release: paper, joins: true }, {});
  const isPlanned = plan.questions.length === 0 && plan.scoreCount > 0;
  const imports = isPlanned ? [namedImport(plan.results, 'Fuzz')] : saved;
  for (const results of imports) {
    expect(readStored(JSON.parse(storedText(results)), 'saved').id).toBe(results.id);
    for (const [, , winRate = 0, macroAverage = 0] of standingsOf(withImport(paper, results))) {
      expect(Math.min(winRate, macroAverage)).toBeGreaterThanOrEqual(0);
      expect(Math.max(winRate, macroAverage)).toBeLessThanOrEqual(1);
    }
  }
  return imports.length > 0;
}

async function expectOrderly(content) {
  await isAccepted(content);
}

test('any bytes', () => fc.assert(fc.asyncProperty(fc.uint8Array({ maxLength: 200 }), expectOrderly), RUNS));

test('any grid of likely cells', () => {
  const word = fc.constantFrom(
    ...'Model|Benchmark|Score|Scale|Direction|Metric|lower|0 to 1|Mean win rate|MedQA|ACI-Bench|DeepSeek R1|__proto__|=1+1|"|A|B|-|'.split(
      '|',
    ),
  );
  const number = fc.constantFrom('0', '1', '0.5', '4,5', '55', '55%', '-3', '1,234', '1e308', '');
  const grid = fc.integer({ min: 1, max: 4 }).chain((width) => {
    const row = (cell) =>
      fc.tuple(word, fc.array(cell, { minLength: width, maxLength: width })).map((parts) => parts.flat());
    return fc.tuple(
      row(word),
      fc.array(row(fc.oneof({ arbitrary: number, weight: 9 }, word)), { minLength: 1, maxLength: 4 }),
    );
  });
  return fc.assert(
    fc.asyncProperty(grid, fc.constantFrom(',', ';', '\t'), ([header, rows], delimiter) =>
      expectOrderly([header, ...rows].map((row) => row.join(delimiter)).join('\n')),
    ),
    { ...RUNS, numRuns: 1500 },
  );
});

test.each(
  Object.entries({
    HELM: [helmTable('accuracy', ['Mean win rate', ['MedQA', 'EM'], ['B', 'EM']], [['Alpha', 1, 0.5, 0.2]])],
    'lm-evaluation-harness': {
      config: { model_args: 'pretrained=a' },
      results: { t: { 'acc,none': 0.5 } },
      configs: { t: { metric_list: [{ metric: 'acc' }] } },
      'n-samples': { t: { effective: 3 } },
    },
    Inspect: {
      status: 'success',
      eval: { task: 't', model: 'a' },
      results: { completed_samples: 2, scores: [{ name: 's', metrics: { accuracy: { value: 0.5 } } }] },
    },
    'an exported table': {
      format: 'medhelm-explorer/table',
      version: 1,
      columns: ['Model', 'A'],
      rows: [['Alpha', 0.5]],
    },
    'a saved import': {
      format: 'medhelm-explorer/import',
      version: 1,
      name: 'n',
      models: [{ name: 'a' }],
      benchmarks: [{ name: 'b', scale: { min: 0, max: 1 }, scores: [0.5] }],
    },
  }),
)('%s is read, and stays orderly with any one value replaced', async (_, document) => {
  expect(await isAccepted(JSON.stringify(document))).toBe(true);
  let count = 0;
  JSON.stringify(document, (_key, value) => ++count && value);
  return fc.assert(
    fc.asyncProperty(
      fc.nat(count - 1),
      fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(undefined, '', 0, -1, [], {})),
      (target, replacement) => {
        let at = 0;
        return expectOrderly(JSON.stringify(document, (_key, value) => (at++ === target ? replacement : value)) ?? '');
      },
    ),
    RUNS,
  );
});

test('a workbook is read, and stays orderly with any one byte changed', async () => {
  const file = workbook({
    One: [
      ['Model', 'A'],
      ['Alpha', 0.5],
    ],
  });
  expect(await isAccepted(file)).toBe(true);
  return fc.assert(
    fc.asyncProperty(fc.nat(file.length - 1), fc.nat(255), (at, byte) => expectOrderly(file.with(at, byte))),
    RUNS,
  );
});

test('every score of a well-formed table arrives unchanged, in any layout and dialect', () => {
  const suffix = fc.stringMatching(/^[a-zé,;"<>=|]{0,4}$/);
  const score = fc.option(
    fc.nat(1000).map((thousandths) => thousandths / 1000),
    { nil: '' },
  );
  const table = fc.tuple(
    fc.array(suffix, { minLength: 1, maxLength: 5 }),
    fc.array(suffix, { minLength: 1, maxLength: 5 }),
    fc.array(score, { minLength: 25, maxLength: 25 }),
  );
  const dialect = fc.record({
    layout: fc.constantFrom('rows', 'columns', 'long'),
    delimiter: fc.constantFrom(',', ';', '\t'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    quotes: fc.boolean(),
  });
  return fc.assert(
    fc.asyncProperty(table, dialect, async ([modelEnds, benchmarkEnds, scores], { layout, ...options }) => {
      const models = modelEnds.map((end, at) => `M${at}${end}`);
      const benchmarks = benchmarkEnds.map((end, at) => `B${at}${end}`);
      const at = (model, benchmark) => (model + benchmark === 0 ? 0.5 : scores[model * 5 + benchmark]);
      const written = (model, benchmark) =>
        String(at(model, benchmark)).replace('.', options.delimiter === ';' ? ',' : '.');
      const rows = {
        rows: [
          ['Model', ...benchmarks],
          ...models.map((name, m) => [name, ...benchmarks.map((_, b) => written(m, b))]),
        ],
        columns: [
          ['Benchmark', ...models],
          ...benchmarks.map((name, b) => [name, ...models.map((_, m) => written(m, b))]),
        ],
        long: [
          ['Model', 'Benchmark', 'Score'],
          ...models.flatMap((model, m) => benchmarks.map((name, b) => [model, name, written(m, b)])),
        ],
      }[layout];
      const expected = models.flatMap((model, m) =>
        benchmarks.flatMap((name, b) => (at(m, b) === '' ? [] : `${model} | ${name} | ${at(m, b)}`)),
      );
      expect(cellsOf(await importOf(Papa.unparse(rows, options)))).toEqual(expected.sort());
    }),
    RUNS,
  );
});

test('any grid of stacked headers, evidence and items', async () => {
  const word = fc.constantFrom(
    ...'Model|Test|Item|Score|Rater|Patient|Answer|Group|Mode|SE|SD|n|95% CI|A lower|A upper|A|B|acc|mean|0-shot|Acc/F1|pass|||'.split(
      '|',
    ),
  );
  const figure = fc.constantFrom(
    '0',
    '1',
    '0.5',
    '200',
    '0.5 ± 0.1',
    '0.5 (0.4–0.6)',
    '0.4–0.6',
    '5/6',
    '1e308',
    'yes',
    '',
  );
  const grid = fc.integer({ min: 2, max: 5 }).chain((width) => {
    const row = (cell, length = width) => fc.array(cell, { minLength: length, maxLength: length });
    const scores = fc
      .tuple(word, row(fc.oneof({ arbitrary: figure, weight: 4 }, word), width - 1))
      .map((parts) => parts.flat());
    return fc.tuple(
      fc.array(row(word), { minLength: 1, maxLength: 3 }),
      fc.array(scores, { minLength: 1, maxLength: 4 }),
    );
  });
  const forms = [
    (rows) => rows.map((row) => row.join(',')).join('\n'),
    (rows) =>
      rows
        .map((row, at) => `|${row.join('|')}|${at === 0 ? '\n|-|-|' : ''}`)
        .join('\n')
        .concat('\n\n')
        .repeat(2),
    (rows) =>
      `\\begin{tabular}{ll}\n${rows.map((row) => row.join('&').replaceAll('%', '\\%')).join('\\\\\n')}\\end{tabular}`,
  ];
  const clean = [
    ['Model', 'A'],
    ['Alpha', '0.5 ± 0.1'],
    ['Beta', '0.4 ± 0.1'],
  ];
  for (const form of forms) expect(await isAccepted(form(clean))).toBe(true);
  return fc.assert(
    fc.asyncProperty(grid, fc.constantFrom(...forms), (parts, form) => expectOrderly(form(parts.flat()))),
    { ...RUNS, numRuns: 1500 },
  );
});

test('any jumble of Markdown, HTML and LaTeX', () => {
  const piece = fc.constantFrom(
    ...String.raw`Model A 0.5 | ** [ ]( ) <br> <sup> &#1114112; &#xd800; <table> <tr> <td> <td${'\t'}rowspan=999> $ _ ^ { } & \\ % \pm \multicolumn{999}{c} \multirow{-9}{*} \begin{tabular} \end{tabular}`.split(
      ' ',
    ),
    '\n',
  );
  const start = fc.constantFrom('|Model|A|\n|-|-|\n|', '\\begin{tabular}{ll}\nModel & A \\\\');
  return fc.assert(
    fc.asyncProperty(start, fc.array(piece, { maxLength: 30, size: 'max' }), (first, pieces) =>
      expectOrderly(`${first}${pieces.join('')}\\end{tabular}`),
    ),
    RUNS,
  );
});

test('ratings in any order give each item its mean over raters, and each model its mean over items', () => {
  const rating = fc.tuple(fc.nat(2), fc.nat(5), fc.nat(2), fc.integer({ min: 1, max: 5 }));
  const ratings = fc.uniqueArray(rating, {
    minLength: 1,
    maxLength: 40,
    size: 'max',
    selector: (one) => one.slice(0, 3).join(),
  });
  const mean = (values) => values.reduce((total, value) => total + value) / values.length;
  return fc.assert(
    fc.asyncProperty(ratings, async (rows) => {
      const entries = await entriesOf(['Model,Item,Rater,Score', ...rows].join('\n'));
      expect(entries).toHaveLength(new Set(rows.map(([model]) => model)).size);
      for (const { model, score, itemScores } of entries) {
        const own = rows.filter((row) => row[0] === Number(model));
        const { ids } = itemScores.list;
        expect(ids.toSorted()).toEqual([...new Set(own.map((row) => String(row[1])))].sort());
        const means = ids.map((id) => mean(own.filter((row) => row[1] === Number(id)).map((row) => row[3])));
        expect([...itemScores.scores]).toEqual(means);
        expect(score).toBeCloseTo(mean(means), 12);
      }
    }),
    RUNS,
  );
});

test('a workbook that unpacks past the limit is refused, whatever size it claims', () => {
  const file = workbook(
    {
      One: [
        ['Model', 'A'],
        ['Alpha', 0.5],
      ],
    },
    { 'xl/padding.xml': new Uint8Array(100_000_001) },
  );
  // In the zip's index, a member's unpacked size stands 22 bytes before its name.
  const claimAt = Buffer.from(file).lastIndexOf('xl/padding.xml') - 22;
  return fc.assert(
    fc.asyncProperty(fc.nat(2_000_000), async (claim) => {
      new DataView(file.buffer).setUint32(claimAt, claim, true);
      expect(await faultOf(file)).toContain('it is damaged');
    }),
    { ...RUNS, numRuns: 5 },
  );
});

test.each([
  ['more than 200 tables', '|Model|A|\n|-|-|\n|Alpha|0.5|\n\n'.repeat(201)],
  ['over 10 MB', `|Model|A|\n|-|-|\n${'|Alpha|0.5|\n'.repeat(900_000)}`],
  [
    'more than 2,000,000 scores',
    `\\begin{tabular}{l}\n${'\\multicolumn{200}{c}{\\multirow{200}{*}{1}} \\\\\n'.repeat(300)}\\end{tabular}`,
  ],
])('a document with %s is refused', async (limit, content) => {
  expect(await faultOf(content)).toContain(limit);
});
