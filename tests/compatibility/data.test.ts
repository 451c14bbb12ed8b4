import { expect, test } from 'vitest';
import { compileData } from '../../scripts/data/compile.ts';
import files from './stored/data-v1.json';

test('data files from before the register compile whole', () => {
  const texts = new Map(Object.entries(files).map(([path, file]) => [path, JSON.stringify(file)]));
  const { releases, register } = compileData(texts, []);
  expect(releases[0].models).toMatchObject([
    { id: 'heron', price: { input: 1, output: 4 }, shutdown: { date: '2026-06-01' } },
    { id: 'vole', openWeights: true },
  ]);
  expect(releases[0].benchmarks[0].scores).toEqual([0.8, 0.6]);
  expect(register).toMatchObject({ models: [{ name: 'Otter 2', price: { input: 1 } }], sources: [{ id: 'list' }] });
});
