import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { eachJson, eachLine } from '../../../src/import/files/large-file.ts';
import { InputError } from '../../../src/import/input-error.ts';
import { CASES, filesOf, inspectLog, REAL, readTools, unpacked } from './tool-files.ts';

const seeded = (numRuns) => ({ seed: 20_261_225, numRuns });
const packed = Object.values(filesOf(`${REAL}inspect/eval`, /17-00-00_tablet/))[0];

const inPieces = (text, size) => async (take) => {
  const bytes = strToU8(text);
  for (let at = 0; at < bytes.length; at += size) take(bytes.subarray(at, at + size));
};

describe('reading a record at a time', () => {
  const values = fc.array(fc.jsonValue({ maxDepth: 3, stringUnit: 'grapheme' }), { maxLength: 5 });
  const pieces = fc.integer({ min: 1, max: 40 });

  test('gives what parsing the whole gives, wherever the pieces end', () =>
    fc.assert(
      fc.asyncProperty(values, values, pieces, fc.nat(2), async (list, other, size, indent) => {
        const text = JSON.stringify({ other, list, 'a"]:': 1 }, null, indent);
        const whole = JSON.parse(text);
        const [members, elements, lines] = [[], [], []];
        await eachJson(inPieces(text, size), 'f', (value, key) => members.push([key, value]), ['list']);
        await eachJson(inPieces(JSON.stringify(list), size), 'f', (value) => elements.push(value));
        await eachLine(inPieces(list.map((one) => JSON.stringify(one)).join('\r\n'), size), 'f', (value) =>
          lines.push(value),
        );
        expect(members).toEqual([['other', whole.other], ...whole.list.map((one) => ['list', one]), ['a"]:', 1]]);
        expect([elements, lines]).toEqual([whole.list, whole.list]);
      }),
      seeded(200),
    ));

  test('refuses a file that was cut short anywhere', () =>
    fc.assert(
      fc.asyncProperty(values, fc.nat(), pieces, async (list, cut, size) => {
        const text = JSON.stringify({ list });
        const reading = eachJson(inPieces(text.slice(0, cut % text.length), size), 'f', () => {}, ['list']);
        await expect(reading).rejects.toBeInstanceOf(InputError);
      }),
      seeded(100),
    ));
});

test('a damaged packed log is refused or read rightly, never misread', async () => {
  const { 'header.json': header, 'summaries.json': summaries } = await unpacked(packed);
  const logs = [packed, zipSync({ 'header.json': header, 'summaries.json': summaries })];
  for (const log of logs) expect((await readTools({ 'a.eval': log })).entries).toMatchObject([{ score: 10 / 12 }]);
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...logs),
      fc.nat(5000),
      fc.integer({ min: 1, max: 255 }),
      fc.boolean(),
      async (log, back, flip, isCut) => {
        const bytes = Uint8Array.from(log);
        const at = bytes.length - 1 - (back % bytes.length);
        bytes[at] ^= flip;
        const { entries, faults, tables } = await readTools({ 'a.eval': isCut ? bytes.subarray(0, at) : bytes });
        expect(faults.length + entries.length + (tables[0]?.skipped.length ?? 0)).toBe(1);
        for (const { score } of entries) expect(score).toBe(10 / 12);
      },
    ),
    seeded(200),
  );
});

test('a tool’s file with any one value changed gives finite scores or a plain refusal', async () => {
  const sets = [
    ...['inspect-grouped', 'inspect-manifest', 'lighteval', 'lm-groups', 'helm-subsets'].map((name) =>
      filesOf(CASES + name),
    ),
    filesOf(CASES, /^(eee|inspect-v1|helm-two-deployments)\.json/),
    filesOf(`${REAL}lm-eval`, /heron.results/),
    filesOf(`${REAL}helm`, /label_note.*vole.(run_spec|instances|display_predictions|stats|per_instance_stats)/),
    { 'a.json': JSON.stringify(inspectLog('heron', 'CI', { plan: { steps: [{ solver: 'plain', params: {} }] } })) },
  ];
  for (const files of sets) expect((await readTools(files)).entries).not.toEqual([]);
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom('', -1, 1e308, [null], { toString: 1 }, '__proto__'),
  );
  const changed = (value, [step, ...steps], to) => {
    const keys = typeof value === 'object' && value !== null && step !== undefined ? Object.keys(value) : [];
    if (keys.length === 0) return to;
    const key = keys[step % keys.length];
    return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: changed(value[key], steps, to) });
  };
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...sets.keys()),
      fc.nat(),
      fc.array(fc.nat(60), { minLength: 1, maxLength: 6 }),
      odd,
      async (set, pick, steps, to) => {
        const files = sets[set];
        const path = Object.keys(files)[pick % Object.keys(files).length];
        const text = JSON.stringify(changed(JSON.parse(files[path]), steps, to));
        const { entries } = await readTools({ ...files, [path]: text });
        for (const { model, label, score } of entries)
          expect(Boolean(model && label) && Number.isFinite(score)).toBe(true);
      },
    ),
    seeded(Number(process.env.RUNS ?? 600)),
  );
});

describe('size limits', () => {
  /** A log of 120 MB of spaces, whose index states the given size. */
  const bomb = (() => {
    const bytes = Buffer.from(zipSync({ 'header.json': new Uint8Array(12e7).fill(32) }, { level: 1 }));
    return (size) => {
      const copy = Buffer.from(bytes);
      copy.writeUInt32LE(size, copy.readUInt32LE(copy.length - 6) + 24);
      return copy;
    };
  })();
  const faultOf = async (files) => (await readTools(files)).faults[0]?.text;

  test('a zip that unpacks past the limit is refused, whether or not it says so', async () => {
    expect(await faultOf({ 'a.eval': bomb(12e7) })).toContain('unpacks to at least 120 MB, and the limit is 100 MB');
    expect(await faultOf({ 'a.eval': bomb(1000) })).toContain('it is damaged');
  });

  test('a record without end is refused at the limit', async () => {
    const endless = async (take) => {
      for (const piece = new Uint8Array(1e7).fill(49); ; ) take(piece);
    };
    await expect(eachLine(endless, 'f', () => {})).rejects.toThrow('the limit is 100 MB a record');
    await expect(eachJson(endless, 'f', () => {})).rejects.toThrow('the limit is 100 MB a record');
  });

  test('a log past the limit is refused by its size', async () => {
    const log = Object.defineProperty(new Blob([packed]), 'size', { value: 5e9 });
    expect(await faultOf({ 'a.eval': log })).toContain('it is 5,000 MB, and the limit is 4,000 MB a file');
  });
});
