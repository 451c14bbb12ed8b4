import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadMainReleases } from '../../src/catalog/catalog.ts';
import { DEFAULT_CRITERIA } from '../../src/domain/ranking/criteria.ts';
import { figuresFor } from '../../src/explorer/explorer.ts';
import { readHostedFile } from '../../src/hosted/hosted-file.ts';
import { hostedRelease } from '../../src/hosted/hosted-release.ts';

test('a fetched release of version 1 keeps its id, the ids within it, and its ranking', async () => {
  const data = JSON.parse(readFileSync(new URL('stored/release-v1.json', import.meta.url), 'utf8'));
  const release = hostedRelease(readHostedFile(data, 'release-v1.json'), await loadMainReleases());
  expect(release.id).toBe('fetched-336jovs8egg7k');
  expect(release.benchmarks.map(({ id, category }) => `${category}/${id}`)).toEqual([
    'decision-support/medcalc_bench',
    'note-generation/aci_bench',
    'research/ehr_sql',
    'decision-support/tablet_count',
    'pharmacy/supply_error',
  ]);
  expect(figuresFor(release, DEFAULT_CRITERIA).standings.map(({ model, winRate }) => [model.id, winRate])).toEqual([
    ['heron', 0.95],
    ['deepseek-r1', 0.4375],
    ['otter', 0.1],
  ]);
});
