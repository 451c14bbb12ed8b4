import { inspect } from 'node:util';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { pairItems } from '../../../src/domain/comparison/pairing.ts';
import { filesOf, inspectLog, REAL, readTools, unpacked } from './tool-files.ts';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const RAW = /\/(run_spec|stats|per_instance_stats|scenario_state)\.json$/;
const packedLog = () => Object.values(filesOf(`${REAL}inspect/eval`, /17-00-00_tablet/))[0];

describe.each([
  ['packed logs', () => `${REAL}inspect/eval`, [], 4],
  ['packed logs, by the best of three epochs', () => `${REAL}inspect/eval`, ['max'], 4],
  ['logs in JSON', () => `${REAL}inspect/json`, [], 2],
  ['the harness', () => `${REAL}lm-eval`, [], 4],
  ['the harness, by another filter', () => `${REAL}lm-eval`, ['flexible-extract'], 4],
  ['a HELM summary', () => `${REAL}helm`, [], 8],
  ['HELM runs alone', () => filesOf(`${REAL}helm`, RAW), [], 8],
])('%s', (_, given, wishes, runs) => {
  test('have items that average to the tool’s figure, and leave no text', async () => {
    const reading = await readTools(given(), wishes);
    const itemized = reading.entries.filter(({ itemScores }) => itemScores);
    expect(new Set(itemized.map(({ itemScores }) => itemScores)).size).toBe(runs);
    for (const { score, items, itemScores } of itemized) {
      expect(mean(itemScores.scores)).toBeCloseTo(score, 9);
      expect([itemScores.list.ids.length, new Set(itemScores.list.hashes).size]).toEqual([items, items]);
    }
    expect(inspect(reading, { depth: null, maxArrayLength: null })).not.toMatch(/Made-up case|Signed/);
  });
});

describe('Inspect', () => {
  test('runs over the same items share one list, however they are packed', async () => {
    const deflated = zipSync(await unpacked(packedLog()));
    const { entries } = await readTools({
      'a.eval': packedLog(),
      'b.eval': deflated,
      ...filesOf(`${REAL}inspect/json`),
    });
    expect(entries).toHaveLength(4);
    expect(new Set(entries.map(({ itemScores }) => itemScores.list)).size).toBe(1);
  });

  test('epochs count as one item, with the log’s own error, patients and groups', async () => {
    const { items, standardError, itemScores } = (await readTools(`${REAL}inspect/eval`)).at('heron', 'refill');
    expect([items, standardError]).toEqual([6, expect.closeTo(0.0745, 4)]);
    expect([new Set(itemScores.list.patients).size, new Set(itemScores.list.subgroups)]).toEqual([
      3,
      new Set(['north', 'south']),
    ]);
  });

  test('a log’s samples are never read, however large', async () => {
    const parts = await unpacked(packedLog());
    const log = new Blob([zipSync({ 'samples/x.json': new Uint8Array(3e7), ...parts }, { level: 0 })]);
    let read = 0;
    log.slice = (start, end) => {
      read += end - start;
      return Blob.prototype.slice.call(log, start, end);
    };
    expect((await readTools({ 'a.eval': log })).entries[0].items).toBe(12);
    expect(read).toBeLessThan(2e5);
  });

  test('a large log in JSON reads as a small one does', async () => {
    const sample = () => ({ events: 'x'.repeat(3e6) });
    const { entries } = await readTools({
      'a.json': inspectLog('heron', 'CCCI', { sample }),
      'b.json': inspectLog('otter'),
    });
    expect(entries[0].itemScores.list).toBe(entries[1].itemScores.list);
    expect([...entries[0].itemScores.scores]).toEqual([1, 1, 1, 0]);
  });

  test('a member may be several zstd frames', async () => {
    const header = Buffer.from(JSON.stringify(inspectLog('heron')));
    // The magic number, a 128 kB window, and one last block that is not compressed.
    const frame = (bytes) => [
      0x28,
      0xb5,
      0x2f,
      0xfd,
      0,
      0x38,
      ((bytes.length << 3) | 1) & 255,
      bytes.length >> 5,
      0,
      ...bytes,
    ];
    const frames = Uint8Array.from([...frame(header.subarray(0, 90)), ...frame(header.subarray(90))]);
    const [log, plain] = [frames, header].map((bytes) => Buffer.from(zipSync({ 'header.json': bytes }, { level: 0 })));
    const [entry, plainEntry] = [log, plain].map((zip) => zip.readUInt32LE(zip.length - 6));
    for (const method of [8, entry + 10]) log.writeUInt16LE(93, method);
    for (const field of [14, 22]) log.writeUInt32LE(plain.readUInt32LE(field), field);
    for (const field of [16, 24]) log.writeUInt32LE(plain.readUInt32LE(plainEntry + field), entry + field);
    expect((await readTools({ 'a.eval': log })).cells).toEqual(['heron | quiz | 0.75']);
  });

  test('a run that is grouped by patient does not make subgroups of their ids', async () => {
    const run = { scorers: [{ metrics: [{ options: { group_key: 'patient' } }] }] };
    const log = inspectLog('heron', 'CI', { run, sample: (at) => ({ metadata: { patient: `MRN${at}` } }) });
    const { list } = (await readTools({ 'a.json': log })).entries[0].itemScores;
    expect([list.patients.length, list.subgroups]).toEqual([2, undefined]);
  });

  test('an unfinished log is skipped, and a manifest does not repeat the logs beside it', async () => {
    const { 'header.json': header, ...unfinished } = await unpacked(packedLog());
    const manifest = { 'b.eval': JSON.parse(header) };
    const { tables } = await readTools({ 'a.eval': zipSync(unfinished), 'b.eval': packedLog(), 'logs.json': manifest });
    expect(tables.map(({ skipped, series }) => skipped[0]?.text ?? series.length)).toEqual(['an unfinished run', 1]);
  });

  test('an item whose content changed is not paired', async () => {
    const edited = inspectLog('otter', 'CCCI', { sample: (at) => (at === 1 ? { input: 'Another question' } : {}) });
    const { entries } = await readTools({ 'a.json': inspectLog('heron'), 'b.json': edited });
    expect(pairItems(entries[0].itemScores, entries[1].itemScores)).toMatchObject({ baseline: [0, 2, 3], changed: 1 });
  });

  test('items that do not give the figure are dropped, and it is kept', async () => {
    const { entries, notes } = await readTools({
      'a.json': inspectLog('heron', 'CCCI', { sample: () => ({ scores: { judge: { value: 'P' } } }) }),
    });
    expect([entries[0].score, entries[0].itemScores]).toEqual([0.75, undefined]);
    expect(notes).toContain('scores do not average to it');
  });

  test('a grader that gave no grade is counted, and an id that is a sentence is not kept', async () => {
    const scores = { judge: { value: 'I', explanation: 'Grade not found in model output: hm' } };
    const sample = (at) => (at === 3 ? { scores, id: 'Mrs Example came in with chest pain today' } : {});
    const [{ itemScores }] = (await readTools({ 'a.json': inspectLog('heron', 'CCCI', { sample }) })).entries;
    expect([itemScores.unjudged, itemScores.list.ids[3]]).toEqual([[3], expect.stringMatching(/^#\w+$/)]);
  });
});

describe('HELM', () => {
  test.each([
    ['its summary', () => `${REAL}helm`],
    ['its runs', () => filesOf(`${REAL}helm`, RAW)],
  ])('from %s, tells an item that no judge answered from a real rating', async (_, given) => {
    const { entries } = await readTools(given());
    const unjudged = entries.flatMap(({ model, itemScores }) =>
      itemScores?.unjudged ? `${model} ${itemScores.unjudged}` : [],
    );
    expect([...new Set(unjudged)]).toEqual([expect.stringMatching(/vole 3$/i)]);
  });

  test('opens answers only for a score that may be a stand-in, and says what it opened', async () => {
    const { opened, skipped } = await readTools(`${REAL}helm`);
    expect(opened.filter((path) => /display_|scenario_state/.test(path))).toEqual([
      expect.stringMatching(/label_note.*vole.display_predictions/),
    ]);
    const withText = opened.filter((path) => /display_|\/instances/.test(path)).length;
    expect(skipped[0].about).toBe(`the prompts and answers in ${withText} files`);
  });

  test('subsets of unequal size keep their figure, with a standard error in place of items', async () => {
    const { at, notes } = await readTools(`${REAL}helm`);
    expect(at('otter', 'Refill')).toMatchObject({ items: 6, standardError: expect.any(Number) });
    expect(at('otter', 'Refill').itemScores).toBeUndefined();
    expect(notes).toContain('weighs its subsets equally');
  });

  test('ids that repeat between subsets stay apart', async () => {
    const north = filesOf(`${REAL}helm`, /north.*heron.*\/(run_spec|stats|per_instance_stats)\.json$/);
    const twin = Object.entries(north).map(([path, data]) => [
      path.replace('north', 'east'),
      String(data).replace('ward=north', 'ward=east').replace('"first": 20', '"first": 90'),
    ]);
    const [{ itemScores }] = (await readTools({ ...north, ...Object.fromEntries(twin) })).entries;
    expect([new Set(itemScores.list.ids).size, new Set(itemScores.list.subgroups).size]).toEqual([8, 2]);
  });
});

describe('lm-evaluation-harness', () => {
  const files = filesOf(`${REAL}lm-eval`, /heron/);

  test('samples that were cut short cost only the items', async () => {
    const cut = Object.entries(files).map(([path, data]) => [
      path,
      /samples_tablet_count/.test(path) ? data.subarray(0, -40) : data,
    ]);
    const { at, notes, faults } = await readTools(Object.fromEntries(cut));
    expect([faults, at('heron', 'tablet_count').score, at('heron', 'tablet_count').itemScores]).toEqual([
      [],
      0.75,
      undefined,
    ]);
    expect(notes).toContain('cut short or edited. The scores are kept without their items.');
  });

  test('too many items are refused before any is read', async () => {
    const huge = Object.entries(files).map(([path, data]) => [
      path,
      String(data).replaceAll('"effective": 12', '"effective": 1500000'),
    ]);
    const { faults, opened } = await readTools(Object.fromEntries(huge));
    expect(faults[0].text).toContain('more than 2,000,000 item scores');
    expect(opened).toHaveLength(1);
  });

  test('progress reaches the items, and cancelling there stops the reading', async () => {
    const paths = new Set();
    const cancel = ({ path, share }) => {
      paths.add(path);
      if (share !== undefined && path.endsWith('.jsonl')) throw new Error('Cancelled');
    };
    await expect(readTools(files, [], cancel)).rejects.toThrow('Cancelled');
    expect(paths.size).toBe(2);
  });
});
