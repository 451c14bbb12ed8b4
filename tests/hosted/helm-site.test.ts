import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadMainReleases } from '../../src/catalog/catalog.ts';
import { plainDescription } from '../../src/hosted/helm-schema.ts';
import { readHelmSite } from '../../src/hosted/helm-site.ts';
import { hostedRelease } from '../../src/hosted/hosted-release.ts';
import { InputError } from '../../src/import/input-error.ts';
import { SUITE } from '../cli/fetch/site.ts';
import { describeSamples, SAMPLES } from '../import/importing.ts';

const TABLES = 'groups/pharmacy_scenarios.json';

/** `edits` change a file's parsed content in place. */
function read(edits = {}, { folder = SUITE, group } = {}) {
  async function json(path) {
    const data = path === 'groups.json' && folder !== SUITE ? [] : JSON.parse(readFileSync(join(folder, path), 'utf8'));
    edits[path]?.(data);
    return data;
  }
  return readHelmSite({ address: 'https://example.org/', edition: 'trial', fetchedOn: '2026-12-25', group, json });
}

describe('a real HELM summary', () => {
  test('gives each benchmark its category, direction, item counts and tokens', async () => {
    const { benchmarks, models } = (await read()).file;
    expect(
      benchmarks.map(({ helmId, category, lowerIsBetter, items }) => [helmId, category, lowerIsBetter, items]),
    ).toEqual([
      ['tablet_count', 'Counting', false, [8, 8, 6]],
      ['refill_count', 'Counting', false, [6, 6, 6]],
      ['supply_error', 'Counting', true, [4, 4, null]],
      ['label_note', 'Labelling', false, [4, 4, 4]],
    ]);
    expect(benchmarks[0]).toMatchObject({
      description: 'Counts tablets, as in a made-up paper.',
      url: 'https://example.org/tablets',
      metricId: 'exact_match',
      promptTokens: [87, 87, 87],
    });
    expect(models[1]).toEqual({
      ...{ name: 'Otter', helmId: 'made-up/otter', creator: 'River Works' },
      ...{ openWeights: true, released: '2025-11-20', winRate: 0.375 },
    });
  });

  test('takes zero tokens, and HELM’s stand-in facts, as unknown', async () => {
    const { file } = await read({
      [TABLES]: (tables) => Object.assign(tables[2].rows[0][3], { value: 0 }),
      'schema.json': ({ models }) => Object.assign(models[1], { creator_organization: 'Unknown' }),
    });
    expect(file.benchmarks[0].outputTokens[0]).toBeNull();
    expect(file.models[1]).toEqual({ name: 'Otter', helmId: 'made-up/otter', winRate: 0.375 });
  });

  test('counts the items of a repeated run once', async () => {
    const repeat = ([{ rows }]) => {
      const runs = rows[0][2].run_spec_names;
      runs.push(runs[0].replace(':', ':num_output_tokens=4000,'));
    };
    expect((await read({ [TABLES]: repeat })).file.benchmarks[0].items).toEqual([8, 8, 6]);
  });

  test('leaves out a column with no direction, as HELM’s win rate does', async () => {
    const { file, leftOut } = await read({ [TABLES]: ([{ header }]) => delete header[4].lower_is_better });
    expect(file.benchmarks).toHaveLength(3);
    expect(leftOut).toEqual(['Supply Error - Mean error']);
  });

  test('tells two deployments of one model apart', async () => {
    const rename = (tables) => tables.map(({ rows }) => Object.assign(rows[2][0], { value: 'Otter' }));
    const { models, benchmarks } = (await read({ [TABLES]: rename })).file;
    expect(models.map(({ name }) => name)).toEqual(['Heron', 'Otter [local_otter]', 'Otter [local_vole]']);
    expect(benchmarks[0].items).toEqual([8, 8, 6]);
  });

  test('reads a group outside the first when the address names it, and a lone benchmark by its main metric', async () => {
    const detach = { 'schema.json': ({ run_groups }) => run_groups[0].subgroups.shift() };
    const names = async (group) => (await read(detach, { group })).file.benchmarks.map(({ name }) => name);
    expect(await names('counting')).toEqual(['Tablet Count', 'Refill Count', 'Supply Error']);
    expect(await names('tablet_count')).toEqual(['Tablet Count']);
    await expect(names('nothing')).rejects.toThrow('no group “nothing”');
  });
});

test('whichever value of a summary is damaged, the site is read or is refused in plain words', async () => {
  const bundled = await loadMainReleases();
  const paths = fc.constantFrom('summary.json', 'schema.json', 'groups.json', TABLES);
  const junk = fc.constantFrom(null, undefined, '', ' ', '__proto__', -1, 0.2, 1e308, true, [], {});
  const damaged = fc.asyncProperty(paths, fc.nat(), junk, async (path, turn, value) => {
    const places = (node) =>
      node && typeof node === 'object' ? Object.keys(node).flatMap((key) => [[node, key], ...places(node[key])]) : [];
    function edit(data) {
      const all = places(data);
      const [node, key] = all[turn % all.length] ?? [{}, 0];
      node[key] = value;
    }
    const outcome = await read({ [path]: edit }).then(
      ({ file }) => hostedRelease(file, bundled).id,
      (error) => error,
    );
    // A group's damaged name leads to a file that is not there, which `fetch` reports itself.
    if (typeof outcome !== 'string' && outcome.code !== 'ENOENT') expect(outcome).toBeInstanceOf(InputError);
  });
  await fc.assert(damaged, { seed: 1, numRuns: 300 });
});

test.each([
  ['See [(A, 2024)](https://example.org/a_(b)) and `x`.', 'See (A, 2024) and x.', 'https://example.org/a_(b)'],
  ['[Click](javascript:alert(1)) <b>here</b>', 'Click <b>here</b>', undefined],
])('the description %s stays text, and only a web address is a link', (markdown, description, url) => {
  expect(plainDescription(markdown)).toEqual({ description, url });
});

describeSamples('a real MedHELM summary', () => {
  test('is recognized benchmark by benchmark', async () => {
    const { file } = await read({}, { folder: join(SAMPLES, 'helm/medhelm-one-model') });
    const release = hostedRelease(file, await loadMainReleases());
    expect(release).toMatchObject({ name: 'MedHELM trial', date: '2025-08-09', suite: { id: 'medhelm' } });
    expect(release.benchmarks).toHaveLength(12);
    expect(release.benchmarks.filter(({ access }) => !access)).toEqual([]);
    expect(release.benchmarks[0]).toMatchObject({ id: 'medcalc_bench', items: 1000, isProportion: true });
  });
});
