import { expect, test } from 'vitest';
import { namedImport } from '../../src/import/import-id.ts';
import { readStored, storedRecord } from '../../src/saved/record.ts';

test('results that are mostly gaps keep the id that links already name them by', () => {
  const models = Array.from({ length: 300 }, (_, at) => ({ name: `Model ${at}` }));
  const benchmarks = [0, 1, 2].map((at) => ({
    name: `Test ${at}`,
    scores: models.map((_, row) => (row % 50 === at * 7 ? row / 300 : Number.NaN)),
  }));
  const saved = namedImport({ models, benchmarks }, 'Sparse');
  expect([saved.id, readStored(storedRecord(saved), 'record').id]).toEqual(Array(2).fill('import-0vwcywi06lj0hu'));
});
