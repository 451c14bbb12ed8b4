import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { accepted, doubtsOf, faultOf, planOf, read, workbook } from '../importing.ts';
import { scoresOf, tablesOf } from './table-reading.ts';

const both = (Heron, Otter) => ({ Heron, Otter });
const PLAIN = { Triage: both(71, 65), Dosing: both(60, 55) };
const METRICS = {
  'Triage - acc': both(71, 65),
  'Triage - F1': both(70, 64),
  'Dosing - acc': both(60, 55),
  'Dosing - F1': both(59, 54),
};
const CONDITIONS = { 'Triage (0-shot)': both(71, 65), 'Triage (5-shot)': both(70, 74) };
const GROUPS = { 'Safety: Dosing': both(60, 55), 'Safety: Allergies': both(61, 56), 'Writing: Letters': both(71, 65) };
const tabular = (rows) => `\\begin{tabular}{@{}l*{4}{c}@{}}\n\\toprule\n${rows}\n\\bottomrule\n\\end{tabular}`;
const tex = String.raw;

function readsAs(expected, inputs) {
  test.each(Object.entries(inputs))('%s', async (_, content) => {
    expect(await scoresOf(content)).toEqual(expected);
  });
}

describe('markup leaves no trace', () =>
  readsAs(PLAIN, {
    'Markdown with emphasis, code and links':
      'Model | *Triage* | [Dosing](https://example.org/a_(b))\n:-|:-:|-:\n`Heron` | __71__ | <u>60</u>\n[**Otter**][1] | ***65*** | 55 (+1.5)\n'.replace(
        '[**Otter**][1]',
        '[**Otter**](#otter)',
      ),
    'Markdown with emoji, images, entities and footnotes':
      '| Model | 🩺 Triage | Dosing<sup>2</sup> |\n|---|---|---|\n| 🥇&nbsp;Heron† | 71<sup>a</sup> | 60\\* |\n| ![logo](x.png) Otter [12] | 65[^1] | $55_{\\pm 1}$ |',
    'a table in a quotation, and an old one in a comment':
      '<!--\n| Model | Triage |\n|---|---|\n| Heron | 1.5 |\n-->\n> | Model | Triage | Dosing |\n> |---|---|---|\n> | Heron | 71 | 60 |\n> | Otter | 65 | 55 |',
    'rows that head a kind of model':
      '| Method | Triage | Dosing |\n|---|---|---|\n| **Closed** | | |\n| Heron | 71 | 60 |\n| **Open** |\n| Otter | 65 | 55 |',
    'a CSV file with links and bold':
      'Model,Triage,Dosing\n[Heron](https://example.org),**71**,<b>60</b>\n<b>Otter</b>&nbsp;,65,55',
    'LaTeX with colours, citations, comments and macros': tex`{\small ${tabular(tex`\textbf{Model} & \makecell[c]{Triage} & \rotatebox[origin=c]{90}{Dosing} \\ \midrule
      % Heron & 1 & 2 \\
      \multicolumn{3}{l}{\textit{Closed models}} \\
      \rowcolor{gray!10} \textsc{Heron}~\citep[p.~3]{a_b} & \cellcolor[HTML]{EEEEEE}\underline{71} & $\mathbf{60}_{\pm 0.3}$ \\[2pt]
      \Otter{}$^\dagger$ & {\bf 65}\tnote{a} & \textcolor{red}{55}{\scriptsize$\pm$1} \\`)}}`,
    'LaTeX with a comment straight after a row': tabular(tex`Model & Triage & Dosing \\% the best
      Heron & 71 & 60 \\%Vole & 1 & 2 \\
      Otter & 65 & 55 \\`),
    'lines of JSON with blank lines around them': {
      'a.jsonl': '\n{"model":"Heron","Triage":71,"Dosing":60} \n \n {"model":"Otter","Triage":65,"Dosing":55}\n',
    },
    'the bare rows of a LaTeX table': {
      'rows.tex': tex`Model & Triage & Dosing \\ Heron & 71 & 60 \\ Otter & 65 & 55`,
    },
  }));

describe('a header of benchmarks and metrics', () =>
  readsAs(METRICS, {
    merged: 'Model,Triage,,Dosing,\n,acc,F1,acc,F1\nHeron,71,70,60,59\nOtter,65,64,55,54',
    'with the models’ heading below': ',Triage,,Dosing,\nModel,acc,F1,acc,F1\nHeron,71,70,60,59\nOtter,65,64,55,54',
    'as pandas pivots it':
      ',acc,F1,acc,F1\ntask,Triage,Triage,Dosing,Dosing\nmodel,,,,\nHeron,71,70,60,59\nOtter,65,64,55,54',
    'with two figures to a cell': 'Model,Triage,Dosing\n,acc / F1,acc/F1\nHeron,71 / 70,60/59\nOtter,65 / 64,55/54',
    'with named levels':
      'task,Triage,Triage,Dosing,Dosing\nmetric,acc,F1,acc,F1\nmodel,,,,\nHeron,71,70,60,59\nOtter,65,64,55,54',
    'with three levels':
      ',Triage,Triage,Triage,Dosing,Dosing\n,acc,acc,F1,acc,F1\n,mean,std,mean,mean,mean\nmodel,,,,,\nHeron,71,2,70,60,59\nOtter,65,3,64,55,54',
    'in Markdown':
      '| Model | Triage | | Dosing | |\n|---|---|---|---|---|\n| | acc | F1 | acc | F1 |\n| Heron | 71 | 70 | 60 | 59 |\n| Otter | 65 | 64 | 55 | 54 |',
    'in LaTeX':
      tabular(tex`\multirow{2}{*}{Model} & \multicolumn{2}{c|}{Triage} & \multicolumn{2}{c}{\textbf{Dosing}} \\
      \cmidrule(lr){2-3} \cmidrule(lr){4-5} & acc & F1 & acc & F1 \\ \midrule Heron & 71 & 70 & 60 & 59 \\ Otter & 65 & 64 & 55 & 54 \\`),
    'in the HTML of a model card': {
      'README.md':
        '# Heron\n<table><tr><th rowspan="2">Model<th colspan=2>Triage</th><th colspan="2">Dosing</th></tr>\n<tr><td>acc<td>F1<td>acc<td>F1</tr>\n<tr><td><b>Heron</b></td><td>71<td>70<td>60<td>59<tr><td>Otter<td>65<td>64<td>55<td>54</table>',
    },
    'with models in columns': 'Benchmark,Heron,,Otter,\n,acc,F1,acc,F1\nTriage,71,70,65,64\nDosing,60,59,55,54',
    'as a merged column of metrics':
      'Model,Metric,Triage,Dosing\nHeron,acc,71,60\n,F1,70,59\nOtter,acc,65,55\n,F1,64,54',
    'as merged benchmarks': 'Benchmark,Metric,Heron,Otter\nTriage,acc,71,65\n,F1,70,64\nDosing,acc,60,55\n,F1,59,54',
    'as merged models, one row a benchmark':
      'Model,Task,acc,F1\nHeron,Triage,71,70\n,Dosing,60,59\nOtter,Triage,65,64\n,Dosing,55,54',
  }));

describe('each condition is a benchmark', () =>
  readsAs(CONDITIONS, {
    'a column, with models in rows': 'Model,Shots,Triage\nHeron,0,71\nHeron,5,70\nOtter,0,65\nOtter,5,74',
    'a column, with models in columns': 'Task,Setting,Heron,Otter\nTriage,0-shot,71,65\nTriage,5-shot,70,74',
    'a column, with one row a score':
      'Model,Task,n-shot,Score\nHeron,Triage,0,71\nHeron,Triage,5,70\nOtter,Triage,0,65\nOtter,Triage,5,74',
    'a band above the benchmarks': ',0-shot,5-shot\nModel,Triage,Triage\nHeron,71,70\nOtter,65,74',
    'a row below the benchmarks': 'Model,Triage,\n,0-shot,5-shot\nHeron,71,70\nOtter,65,74',
    'a row below the models': 'Benchmark,Heron,,Otter,\n,0-shot,5-shot,0-shot,5-shot\nTriage,71,70,65,74',
    'rows that head sections': 'Model,Triage\n0-shot,\nHeron,71\nOtter,65\n5-shot,\nHeron,70\nOtter,74',
    'a LaTeX column with merged models': tabular(
      tex`Model & Setting & Triage \\ \multirow{2}{*}{Heron} & 0-shot & 71 \\ & 5-shot & 70 \\ & 0-shot & 65 \\ \multirow{-2}*{Otter} & 5-shot & 74 \\`,
    ),
    'a table under each heading':
      '## 0-shot\n|Model|Triage|\n|-|-|\n|Heron|71|\n|Otter|65|\n\n**5-shot**\n\n|Model|Triage|\n|-|-|\n|Heron|70|\n|Otter|74|',
  }));

describe('groups', () =>
  readsAs(GROUPS, {
    'as rows that head sections':
      'Benchmark,Heron,Otter\nSafety,,\nDosing,60,55\nAllergies,61,56\nWriting,,\nLetters,71,65',
    'as a merged first column': 'Domain,Test,Heron,Otter\nSafety,Dosing,60,55\n,Allergies,61,56\nWriting,Letters,71,65',
    'with one row a score':
      'Model,Group,Test,Score\nHeron,Safety,Dosing,60\nOtter,Safety,Dosing,55\nHeron,Safety,Allergies,61\nOtter,Safety,Allergies,56\nHeron,Writing,Letters,71\nOtter,Writing,Letters,65',
    'in LaTeX': tabular(
      tex`& \multicolumn{2}{c}{Safety} & Writing \\ Model & Dosing & Allergies & Letters \\ Heron & 60 & 61 & 71 \\ Otter & 55 & 56 & 65 \\`,
    ),
  }));

describe('what is neither a condition nor a group', () => {
  test('a group of models leaves the benchmark whole', async () => {
    expect(await scoresOf('Model,Group,Task,Score\nHeron,open,Triage,71\nOtter,closed,Triage,65')).toEqual({
      Triage: both(71, 65),
    });
  });

  test('a setting of the model names the model', async () => {
    expect(await scoresOf('Model,Size,Triage\nHeron,7B,60\nHeron,70B,71\nOtter,7B,65')).toEqual({
      Triage: { 'Heron (7B)': 60, 'Heron (70B)': 71, Otter: 65 },
    });
  });

  test('a row that adds to the model above it is named after that model', async () => {
    expect(await scoresOf('|Model|Triage|\n|-|-|\n|Heron :trophy:|60|\n|+ RAG|71|\n|Otter|55|\n|+ RAG|65|')).toEqual({
      Triage: { Heron: 60, 'Heron + RAG': 71, Otter: 55, 'Otter + RAG': 65 },
    });
  });

  test('repeats are still a clash to settle', async () => {
    const { questions } = await planOf('Model,Run,Triage\nHeron,first,0.6\nHeron,second,0.7');
    expect(questions).toMatchObject([{ text: expect.stringContaining('has two scores') }]);
  });

  test('a mark stays where it alone tells two models apart', async () => {
    expect(await scoresOf('|Model|Triage|\n|-|-|\n|Heron|71|\n|Heron†|65|')).toEqual({
      Triage: { Heron: 71, 'Heron†': 65 },
    });
  });

  test('a direction that is meant as one must be understood', async () => {
    expect(await faultOf('Benchmark,Direction,Heron\nWait,descending,3')).toContain(
      'row 2, column 2: this is not a direction',
    );
  });

  test('makers and open weights describe the models', async () => {
    const [{ modelFacts }] = await tablesOf('Model,Maker,Open weights,Triage\nHeron,Lab,yes,71\nOtter,,no,65');
    expect(modelFacts).toEqual([{ creator: 'Lab', openWeights: true }, { openWeights: false }]);
  });
});

describe('several tables in one file', () => {
  const readme = `# Heron
[![build](https://example.org/b.svg)](https://example.org) A "small model.

| Dataset | Train | Test |
|---|--:|--:|
| Triage | 10,178 | 1,273 |

| Setting | Value |
|---|---|
| learning rate | 0.001 |

| Model | Download |
|---|---|
| Heron | [weights](https://example.org) |

## Results
| Model | Triage |
|---|---|
| Heron | 71.0 |
| Otter | 65.0 |

|  | Heron | Otter |
|---|---|---|
| Dosing | 60.0 | 55.0 |
`;

  readsAs(PLAIN, {
    'a README': { 'README.md': readme },
    'a sheet for each maker, and one that repeats a score': workbook({
      Lab: [
        ['Model', 'Triage', 'Dosing'],
        ['Heron', 71, 60],
      ],
      Other: [
        ['Model', 'Triage', 'Dosing'],
        ['Otter', 65, 55],
      ],
      Summary: [
        ['Model', 'Triage'],
        ['Heron', 71],
      ],
    }),
  });

  const sheetOf = (side, scores) => [[side, 'Score'], ...Object.entries(scores)];
  test.each([
    [
      'model',
      {
        Heron: sheetOf('Benchmark', { Triage: 71, Dosing: 60 }),
        Otter: sheetOf('Benchmark', { Triage: 65, Dosing: 55 }),
      },
    ],
    ['benchmark', { Triage: sheetOf('Model', PLAIN.Triage), Dosing: sheetOf('Model', PLAIN.Dosing) }],
  ])('a sheet for each %s is asked about, since its name could be a patient’s', async (role, sheets) => {
    expect(await doubtsOf(workbook(sheets))).toEqual({ sheet: role });
    expect(await scoresOf(workbook(sheets), await accepted(workbook(sheets)))).toEqual(PLAIN);
  });

  test('sheets that are named after published benchmarks ask nothing', async () => {
    const sheets = { MedQA: sheetOf('Model', PLAIN.Triage), HeadQA: sheetOf('Model', PLAIN.Dosing) };
    expect(await scoresOf(workbook(sheets))).toEqual({ MedQA: PLAIN.Triage, HeadQA: PLAIN.Dosing });
  });

  test('the tables that were passed over are listed', async () => {
    const skipped = (await read({ 'README.md': readme })).skipped;
    expect(skipped.map(({ about }) => about)).toEqual([1, 2, 3].map((number) => `README.md, table ${number}`));
  });

  test('a fault in a table of scores is named by its table and row', async () => {
    expect(await faultOf({ 'README.md': readme.replace('65.0', 'lost') })).toContain(
      'README.md, table 4, row 3, column 2: this is not a number',
    );
  });

  test('a paper’s captions name its conditions', async () => {
    const table = (caption, a, b) =>
      tex`\begin{table}${tabular(tex`Model & Triage \\ Heron & ${a} \\ Otter & ${b} \\`)}\caption{${caption}. Higher is better.}\end{table}`;
    expect(
      await scoresOf({ 'paper.tex': `We test.\n${table('0-shot', 71, 65)}\nAnd:\n${table('5-shot', 70, 74)}` }),
    ).toEqual(CONDITIONS);
  });
});

describe('anything else is refused for what it is, with what would work', () => {
  const latin = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
  const zip = (name) => zipSync({ [name]: strToU8('<a/>') });
  test.each([
    ['a PDF', latin('%PDF-1.7\n\xe2\xe3\0'), 'CSV or xlsx'],
    ['an image', latin('\x89PNG\r\n\x1a\n\0'), 'CSV or xlsx'],
    ['a Parquet file', latin('PAR1\x15\x04\0'), 'Save its scores as CSV'],
    ['a Python pickle', latin('\x80\x04\x95\0'), 'Save its scores as CSV'],
    ['a Word or PowerPoint document', zip('word/document.xml'), 'CSV or xlsx'],
    ['an OpenDocument', zip('content.xml'), 'Save it as xlsx'],
    ['a zip archive', zip('scores.csv'), 'Unpack it'],
    ['an HTML page', '<!DOCTYPE html>\n<p>Heron, 0.5</p>', 'copy its table'],
    ['YAML', { 'a.yaml': 'results:\n  - model: Heron' }, 'Save its scores as CSV'],
    [
      'different numbers of cells',
      'Dear colleague, as you asked, we ran it.\nHeron scored 0.8, and Otter, to our surprise, less.\nRegards, Ann',
      'headed “Model”',
    ],
    ['no table of scores', { 'README.md': '# Heron\n\nIt scores 0.8, 0.7 and 0.6.' }, 'headed “Model”'],
    ['a LaTeX table begins and does not end', tex`\begin{tabular}{lr} Model & A \\ Heron & 0.5`, 'cut short'],
  ])('%s', async (what, content, remedy) => {
    const fault = await faultOf(content);
    expect(fault).toContain(what);
    expect(fault).toContain(remedy);
  });

  test('a Markdown row with a cell too many', async () => {
    expect(await faultOf('|Model|A|\n|-|-|\n|Heron|0.5|0.6|')).toContain('row 2: this row of the table has more cells');
  });
});
