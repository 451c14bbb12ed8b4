import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { describe, test } from 'vitest';
import { loadRelease, RELEASES } from '../../src/catalog/catalog.ts';
import { DEFAULT_CRITERIA } from '../../src/domain/ranking/criteria.ts';
import { select } from '../../src/domain/ranking/selection.ts';
import { rankModels } from '../../src/domain/ranking/standings.ts';
import { findDestination, loadVocabulary } from '../../src/explorer/destinations.ts';
import { planImport } from '../../src/import/combine/plan.ts';
import { namedImport } from '../../src/import/import-id.ts';
import { InputError } from '../../src/import/input-error.ts';
import { standaloneRelease } from '../../src/import/join/own-release.ts';
import { wholeMapping } from '../../src/import/mapping-file.ts';
import { readFiles } from '../../src/import/read.ts';
import { readSavedFiles } from '../../src/saved/saved-file.ts';

export const bundled = await Promise.all(RELEASES.map(({ id }) => loadRelease(id)));
export const paper = await loadRelease('medhelm-paper');
const vocabulary = await loadVocabulary();

export const SAMPLES = fileURLToPath(new URL('../../../shared/samples', import.meta.url));

/** Other people's files are not in the repository. */
export function describeSamples(name, body) {
  if (existsSync(SAMPLES)) return describe(name, body);
  const reason = `Skipped “${name}”: there are no real result files in ../shared/samples.`;
  test(name, ({ skip }) => {
    process.stderr.write(`${reason}\n`);
    skip(reason);
  });
}

/** Takes one file's text or bytes, or several by name. */
export async function read(content, mapping = {}) {
  const files = typeof content === 'string' || content instanceof Uint8Array ? { 'scores.csv': content } : content;
  const inputs = Object.entries(files).map(([path, data]) => ({
    path,
    open: async () => new Blob([typeof data === 'string' || data instanceof Uint8Array ? data : JSON.stringify(data)]),
  }));
  const reading = await readFiles(inputs, { mapping, vocabulary });
  try {
    return { ...reading, ...readSavedFiles(reading.ownFiles) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...reading, faults: [{ text: error.message }] };
  }
}

export async function faultOf(content) {
  const { faults, questions } = await read(content);
  return [...faults, ...questions][0]?.text;
}

/** The headings that are asked about, each with the role that is suggested for it. */
export async function doubtsOf(content, mapping?) {
  const { previews } = await read(content, mapping);
  return Object.fromEntries(
    previews.flatMap(({ doubts, headings, roles, from }) =>
      [...doubts.keys()].map((about) =>
        typeof about === 'number'
          ? [headings[about], roles[about]]
          : [about, from.find(([, source]) => source === about)[0]],
      ),
    ),
  );
}

/** The mapping of a user who accepts every suggestion. */
export async function accepted(content) {
  return wholeMapping({ mapping: {}, choices: {} }, (await read(content)).previews).mapping;
}

/** `columns` holds choices by label. */
export async function planOf(content, { joins = undefined, reading = undefined, columns = {}, ...choices } = {}) {
  const { tables, faults, questions, skipped } = await read(content, reading);
  const [obstacle] = [...faults, ...questions];
  if (obstacle) throw new Error(obstacle.text);
  const destination = { release: joins ?? (await findDestination(tables)).release, joins: Boolean(joins) };
  const inputs = planImport(tables, destination, {}).columns.map(({ input }) => input);
  const byKey = inputs
    .filter(({ label }) => Object.hasOwn(columns, label))
    .map(({ key, label }) => [key, columns[label]]);
  const plan = planImport(tables, destination, { ...choices, columns: new Map(byKey) });
  return { ...plan, skipped: [...plan.skipped, ...skipped] };
}

export async function importOf(content, options?, name = 'Ours') {
  const { results, questions } = await planOf(content, options);
  if (questions[0]) throw new Error(questions[0].text);
  return namedImport(results, name);
}

export async function releaseOf(content, options?) {
  const saved = await importOf(content, options);
  return standaloneRelease(
    saved,
    bundled.find(({ id }) => id === saved.basis?.release),
  );
}

/** Each score as "model | benchmark | score". */
export function cellsOf({ models, benchmarks }) {
  return benchmarks
    .flatMap(({ name, scores }) => models.map((model, row) => `${model.name} | ${name} | ${scores[row]}`))
    .filter((cell) => !/(NaN|undefined)$/.test(cell))
    .sort();
}

export function standingsOf(release, criteria = {}) {
  const all = { ...DEFAULT_CRITERIA, ...criteria };
  const rounded = (figure) => figure && Number(figure.toFixed(10));
  return rankModels(select(release, all), all)
    .map(({ model, rank, winRate, macroAverage, scored }) => [
      model.name,
      rank,
      rounded(winRate),
      rounded(macroAverage),
      scored,
    ])
    .sort(([a], [b]) => (a < b ? -1 : 1));
}

/** A made-up xlsx file. A sheet is rows of cells, or the XML of its rows. */
export function workbook(sheets, extraParts = {}) {
  const main = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const cell = (value, reference) => {
    if (value instanceof Date) return `<c r="${reference}" s="1"><v>${value.getTime() / 864e5 + 25569}</v></c>`;
    if (typeof value === 'number') return `<c r="${reference}"><v>${value}</v></c>`;
    return value ? `<c r="${reference}" t="inlineStr"><is><t>${value}</t></is></c>` : '';
  };
  const rowsXml = (rows) =>
    rows
      .map((cells, row) =>
        cells.length
          ? `<row r="${row + 1}">${cells.map((value, column) => cell(value, `${'ABCDEFGH'[column]}${row + 1}`)).join('')}</row>`
          : '',
      )
      .join('');
  const names = Object.keys(sheets);
  const parts = {
    'xl/workbook.xml': `<workbook xmlns="${main}" xmlns:r="${relations}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${names.map((_, at) => `<Relationship Id="r${at}" Type="${relations}/worksheet" Target="worksheets/sheet${at}.xml"/>`).join('')}<Relationship Id="s" Type="${relations}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet xmlns="${main}"><cellXfs count="2"><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
  };
  Object.values(sheets).forEach((rows, at) => {
    parts[`xl/worksheets/sheet${at}.xml`] =
      `<worksheet xmlns="${main}"><sheetData>${typeof rows === 'string' ? rows : rowsXml(rows)}</sheetData></worksheet>`;
  });
  return zipSync(
    { ...Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), ...extraParts },
    { level: 1 },
  );
}

/** A made-up table of a HELM group file. A column is [benchmark, metric], or an aggregate's name. */
export function helmTable(name, columns, rows) {
  const heading = (column) =>
    typeof column === 'string'
      ? { value: column, metadata: {} }
      : {
          value: column.join(' - '),
          lower_is_better: column[2] ?? false,
          metadata: { run_group: column[0], metric: column[1] },
        };
  return {
    name,
    title: name,
    header: ['Model', ...columns].map(heading),
    rows: rows.map((cells) => cells.map((value) => (value === undefined ? {} : { value }))),
  };
}
