import { describe, expect, test } from 'vitest';
import { cellsOf, faultOf, importOf, planOf, read, releaseOf, standingsOf, workbook } from '../importing.ts';

const CLEAN = 'Model,Triage,Café – notes\nAlpha,0.5,4.125\nBeta,0.75,\nGamma,0.25,3.5\n';
const CELLS = [
  'Alpha | Café – notes | 4.125',
  'Alpha | Triage | 0.5',
  'Beta | Triage | 0.75',
  'Gamma | Café – notes | 3.5',
  'Gamma | Triage | 0.25',
];
const LONG = 'Alpha,Triage,0.5\nBeta,Triage,0.75\nGamma,Triage,0.25\nAlpha,Café – notes,4.125\nGamma,Café – notes,3.5';
const EUROPEAN = CLEAN.replaceAll(',', ';').replaceAll('.', ',');

describe('a table as people save it gives the same scores', () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      'with a byte-order mark': `\ufeff${CLEAN}`,
      'in UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
      'in big-endian UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
      'in Windows-1252': Buffer.from(CLEAN.replace('–', '\x96'), 'latin1'),
      'with Windows line endings': CLEAN.replaceAll('\n', '\r\n'),
      'with old Mac line endings': CLEAN.replaceAll('\n', '\r'),
      'with tabs': CLEAN.replaceAll(',', '\t'),
      'with semicolons and decimal commas': EUROPEAN,
      'with semicolons under a title with commas': `sep=;\nResults, spring, ward 3\n${EUROPEAN}`,
      'with quoted decimal commas': CLEAN.replace(/(\d)\.(\d+)/g, '"$1,$2"'),
      'under a title': `Our results,,\nExported,2026-01-05,\n\n${CLEAN}`,
      'under a band of categories': `,Emergency,Ward\n${CLEAN}`,
      'with empty rows and columns': CLEAN.replace(/^(?=.)/gm, ',').replaceAll('\n', ',,\n,,,\n'),
      'with stray spaces': CLEAN.replaceAll(',', ' ,\u00a0 '),
      'with spaces before quotation marks': CLEAN.replace(',Triage', ', "Triage"'),
      'with a shouted header': CLEAN.replace('Model', 'MODEL NAME'),
      'with "-" for missing': CLEAN.replace('0.75,', '0.75,-'),
      'with "N/A" for missing': CLEAN.replace('0.75,', '0.75,N/A'),
      'with margins and footnote marks': CLEAN.replace('0.5', '0.5 ± 0.02').replace('0.75', '0.75*'),
      'with totals and a footnote': `${CLEAN}Average,0.5,3.8\nSource: our audit,ward 3,\n`,
      'with a repeated header': CLEAN.replace('Beta', 'Model,Triage,Café – notes\nBeta'),
      'with ranks, makers and averages':
        'Rank,Model,Maker,Size,Triage,Café – notes,Average\n1,Alpha,X,7B,0.5,4.125,2\n2,Beta,Y,70,0.75,,1\n3,Gamma,Z,,0.25,3.5,2',
      'with the index that pandas writes':
        ',Model,Triage,Café – notes\n0,Alpha,0.5,4.125\n1,Beta,0.75,\n2,Gamma,0.25,3.5',
      'with models in columns':
        'Benchmark,Alpha,Beta,Gamma,Mean\nTriage,0.5,0.75,0.25,0.5\nCafé – notes,4.125,,3.5,3.8',
      'as the official page shows it':
        'Model\tAlpha\tBeta\tGamma\nMean win rate\t0.75\t1\t0\nTriage\t0.5\t0.75\t0.25\nCafé – notes\t4.125\t-\t3.5',
      'with one row a score':
        'score,task,model\n0.5,Triage,Alpha\n0.75,triage,Beta\n0.25,Triage,Gamma\n4.125,Café – notes,ALPHA\n3.5,Café – notes,Gamma\n9,Total,',
      'with one row a score and a total in a column of its own': `source,model,task,score\n${LONG.replace(/^/gm, 'audit,')}\nTotal,,,9`,
      'as pandas melts it': `model,variable,value\n${LONG}`,
      'with its benchmarks headed "Metric"': `model,metric,score\n${LONG}`,
      'with one row a score and its standard error': `model,test,score,stderr\n${LONG.replace(/$/gm, ',0.01')}`,
      'with spreads and sample sizes':
        'Model,Triage,Triage (SD),triage_ci_low,Café – notes,notes std,n_samples\nAlpha,0.5,0.1,0.4,4.125,0.2,90\nBeta,0.75,0.1,0.6,,,90\nGamma,0.25,0.1,0.1,3.5,0.3,90',
      'as Markdown':
        '| Model | Triage | Café – notes |\n|---|--:|--:|\n| Alpha | 0.5 | 4.125 |\n| Beta | 0.75 | |\n| Gamma | 0.25 | 3.5 |',
      'as JSON records': JSON.stringify([
        { Model: 'Alpha', Triage: 0.5, 'Café – notes': 4.125 },
        { Model: 'Beta', Triage: 0.75 },
        { Model: 'Gamma', Triage: 0.25, 'Café – notes': 3.5 },
      ]),
      'as a workbook with a sheet of notes': workbook({
        About: [['Run in spring']],
        Scores: [
          ['Our results'],
          [],
          ['Model', 'Triage', 'Café – notes'],
          ['Alpha', 0.5, 4.125],
          ['Beta', 0.75],
          ['Gamma', '0.25', 3.5],
        ],
      }),
    }),
  )('%s', async (_, content) => {
    expect(cellsOf(await importOf(content))).toEqual(CELLS);
  });

  test('percent signs give the same standings, even for scores under one per cent', async () => {
    const percent = await releaseOf('Model,Triage\nAlpha,0.5%\nBeta,0.25 %');
    expect(standingsOf(percent)).toEqual(standingsOf(await releaseOf('Model,Triage\nAlpha,0.005\nBeta,0.0025')));
  });

  test('columns of metrics beside a benchmark column are separate benchmarks', async () => {
    expect(cellsOf(await importOf('Model,Task,Recall,F1\nAlpha,Triage,0.5,0.25'))).toEqual([
      'Alpha | Triage (F1) | 0.25',
      'Alpha | Triage (Recall) | 0.5',
    ]);
  });

  test.each([
    ['checkpoint,task,score\n100,A,0.5\n200,A,0.25', ['100 | A | 0.5', '200 | A | 0.25']],
    ['model,task,score\nAlpha,1,0.5\nAlpha,2,0.25', ['Alpha | 1 | 0.5', 'Alpha | 2 | 0.25']],
    ['model,task,metric,value\nAlpha,A,acc,0.5\nAlpha,A,acc_stderr,0.01', ['Alpha | A | 0.5']],
    ['model,family,score\nAlpha,big,0.5\nBeta,small,0.25', ['Alpha | score | 0.5', 'Beta | score | 0.25']],
    ['model,A\nmeasure,0.5\nbetter,0.25', ['better | A | 0.25', 'measure | A | 0.5']],
    ['task,Access,Beta\nA,0.5,0.25', ['Access | A | 0.5', 'Beta | A | 0.25']],
  ])('names are told from scores in %j', async (content, cells) => {
    expect(cellsOf(await importOf(content))).toEqual(cells);
  });

  test('a wide table with a model in two settings is not taken for one row a score', async () => {
    const { tables } = await read('Model,Setting,Triage,Score\nAlpha,plain,0.5,0.4\nAlpha,guided,0.6,0.5');
    expect(tables).toMatchObject([{ models: ['Alpha (plain)', 'Alpha (guided)'] }]);
  });

  test('numbers beside the column of scores are reported as skipped', async () => {
    const { skipped } = await planOf('Model,Task,Score,F1\nAlpha,Triage,0.5,0.25');
    expect(skipped).toEqual([{ about: '“F1”', text: 'not the column of scores', kind: 'column' }]);
  });

  test('rows under the header can give scales and directions', async () => {
    const { benchmarks } = await importOf('Model,Wait\nScale,0 to 60\nDirection,lower\nAlpha,12\nBeta,30');
    expect(benchmarks).toMatchObject([{ scale: { min: 0, max: 60 }, lowerIsBetter: true }]);
  });
});

describe('what is ambiguous is asked', () => {
  test('which side the models are on', async () => {
    const table = ',North,South\nEast,0.1,0.2\nWest,0.3,0.4';
    expect((await read(table)).questions).toMatchObject([{ kind: 'roles' }]);
    expect(cellsOf(await importOf(table, { reading: { layout: 'columns' } }))).toContain('South | East | 0.2');
    expect(cellsOf(await importOf(table, { reading: { layout: 'rows' } }))).toContain('East | South | 0.2');
  });

  test('but published names settle it', async () => {
    expect(cellsOf(await importOf(',North,South\nMedQA,0.1,0.2'))).toContain('South | MedQA | 0.2');
  });

  test('and headings that only resemble models never turn a table silently', async () => {
    expect((await read('Model,GPT judge,Claude judge\nOurs,0.1,0.2')).questions).toMatchObject([{ kind: 'roles' }]);
  });

  test('whether a comma groups thousands', async () => {
    const table = 'Model,Points\nAlpha,"1,234"\nBeta,"2,500"';
    expect((await read(table)).questions[0].text).toBe(
      'scores.csv, row 2, column 2: the comma in this number could mark decimals or thousands.',
    );
    expect(cellsOf(await importOf(table, { reading: { decimal: 'point' } }))[0]).toBe('Alpha | Points | 1234');
    expect(cellsOf(await importOf(table, { reading: { decimal: 'comma' } }))[0]).toBe('Alpha | Points | 1.234');
  });
});

describe('bad input names its place and cause', () => {
  test.each([
    ['Title\n\nModel,A,B\nAlpha,0.5,high\nBeta,0.4,0.3', 'scores.csv, row 4, column 3: this is not a number'],
    ['Model,A\nAlpha,0.5\nBeta,1e999', 'row 3, column 2: this is not a number'],
    ['Model,A\nAlpha,0.5\nBeta,1 2', 'row 3, column 2: this is not a number'],
    ['Model,A\nAlpha,0.5\nBeta,0.5¹', 'row 3, column 2: this is not a number'],
    ['Model,A\nAlpha,0.5\nBeta,1.2.3', 'row 3, column 2: this is not a number'],
    ['Model,MedQA\nAlpha,failed', 'row 2, column 2: this is not a number'],
    ['Model,A,B\nAlpha,0,5,0.4\nBeta,0.4,0.3', 'row 2, column 4: this cell has no heading'],
    ['Model,A\nAlpha,0.5\n,0.4', 'row 3, column 2: this score has no model'],
    ['Model,A\n"Alpha,0.5\nBeta,0.4', 'row 2, column 1: a quotation mark opens here'],
    ['Model,A\nAlpha,50%\nBeta,0.4', 'row 3, column 2: this has no percent sign'],
    ['Benchmark,Scale,Alpha\nA,big,0.5', 'row 2, column 2: this is not a scale'],
    ['model,benchmark,score\nAlpha,A,0,5', 'row 2, column 4: this cell has no heading'],
    ['model,benchmark,score\nAlpha,A,0.5\nBeta,A,0.5\n,A,0.4', 'row 4, column 3: this score has no model'],
    ['Alpha,0.5,0.4\nBeta,0.3,0.2', 'row 1: it holds scores, but no header row'],
    ['Model,A', 'no rows of scores'],
    ['Dear colleague\nRegards', 'no line of it has several cells'],
    [' \n', 'it is empty'],
    ['{"a": 1,\n}', 'not valid JSON at line 2, column 1'],
    ['{"patients": []}', 'this JSON is not from HELM'],
    [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 1), 'old or password-protected workbook'],
    [Uint8Array.of(0x50, 0x4b, 3, 4, 9, 9), 'it is damaged'],
  ])('%j', async (content, message) => {
    expect(await faultOf(content)).toContain(message);
  });

  test('a score that Excel turned into a date', async () => {
    const file = workbook({ One: [[], ['', 'Model', 'A'], ['', 'Alpha', 4.2], ['', 'Beta', new Date('2026-05-04')]] });
    expect(await faultOf(file)).toContain('row 4, column 3: this is a date');
  });

  test.each([
    ['<c r="B3" t="e"><f>1/0</f><v>#DIV/0!</v></c>', 'ends in an error'],
    ['<c r="B3"><f>B2</f><v /></c>', 'was never calculated'],
  ])('the workbook cell %s is not taken for a missing score', async (cell, text) => {
    const row = (at, name, score) => `<row r="${at}"><c r="A${at}" t="str"><v>${name}</v></c>${score}</row>`;
    const sheet =
      row(1, 'Model', '<c r="B1" t="str"><v>A</v></c>') +
      row(2, 'Alpha', '<c r="B2"><v>0.5</v></c>') +
      row(3, 'Beta', cell);
    expect(await faultOf(workbook({ One: sheet }))).toContain(`row 3, column 2: this formula ${text}`);
  });

  test('a short row is read, with a warning', async () => {
    const { warnings } = await planOf('Model,A,B\nAlpha,0.5,0.4\nBeta,0.3');
    expect(warnings.map(({ text }) => text).join()).toContain('row 3: the row has fewer cells');
  });
});

describe('limits', () => {
  const table = (models, benchmarks) =>
    [
      `Model${Array.from({ length: benchmarks }, (_, at) => `,b${at}`).join('')}`,
      ...Array.from({ length: models }, (_, at) => `m${at}${',1'.repeat(benchmarks)}`),
    ].join('\n');

  test('a table at a limit is read', async () => {
    expect((await importOf(table(5000, 1))).models).toHaveLength(5000);
    expect((await importOf(table(1, 5000))).benchmarks).toHaveLength(5000);
  });

  test.each([
    [5001, 1, '5,000 models'],
    [1, 5001, '5,000 benchmarks'],
    [2001, 1000, '2,000,000 scores'],
  ])('%i models on %i benchmarks are refused', async (models, benchmarks, limit) => {
    expect(await faultOf(table(models, benchmarks))).toBe(`scores.csv: it has more than ${limit}, which is the limit.`);
  });

  test('a large file is refused', async () => {
    expect(await faultOf(new Uint8Array(100_000_001))).toContain('101 MB, and the limit is 100 MB');
  });

  test('a workbook is refused by its unpacked size', async () => {
    const file = workbook({ One: [['Model', 'A']] }, { 'xl/padding.xml': new Uint8Array(100_000_001) });
    expect(await faultOf(file)).toContain('unpacks to at least 101 MB');
  });

  test('a workbook with one far cell is refused before it fills memory', async () => {
    expect(await faultOf(workbook({ One: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }))).toContain(
      'too many',
    );
  });
});
