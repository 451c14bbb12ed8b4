import { expect, test } from 'vitest';
import { compiled, RELEASE, STUDY, SUITE } from './fixture.ts';

function faultsAfter(edit) {
  try {
    compiled(edit);
    return [];
  } catch (error) {
    return error.faults.map(({ file, path, message }) => `${file} ${path}: ${message}`);
  }
}

function setting(file, path, value) {
  return (files) => {
    const keys = path.split('.');
    keys.slice(0, -1).reduce((parent, key) => parent[key], files[file])[keys.at(-1)] = value;
  };
}

const problem = { title: 'Leak', text: 'The answers leaked.', source: 'rumour' };
const published = { name: 'Table', source: 'audit', decimals: 2, rows: [{ model: 'oak', winRate: 1 }] };

test.each([
  ['catalog.json', 'defaultRelease', 'winter', ': There is no release "winter"'],
  [SUITE, 'formatVersion', 2, ': Expected 1'],
  [SUITE, 'sources.0.url', 'javascript:void(0)', ': Expected an http or https address'],
  [SUITE, 'sources.1', { id: 'audit', title: 'Again' }, '.id: The id "audit" is used twice'],
  [SUITE, 'models.0.id', 'Ash,2', ': Expected an id'],
  [SUITE, 'models.0.shutdown', { date: '2026-01-01', source: 'rumour' }, '.source: There is no source'],
  [SUITE, 'models.2', { id: 'oak-fast', model: 'oak' }, '.model: The register has no model "oak"'],
  [SUITE, 'mainRelease', 'autumn', ': There is no release'],
  [SUITE, 'models.0.price', { input: 1, output: 2, asOf: '2026', source: 'rumour' }, '.source: There is no source'],
  [SUITE, 'benchmarks.1.isItemMean', true, ': A mean of bounded items needs its scale'],
  [
    SUITE,
    'benchmarks.0.problems',
    [{ ...problem, source: 'audit', foundIn: 'winter' }],
    '.0.foundIn: There is no release',
  ],
  [SUITE, 'jobs', { juggling: {} }, '.juggling: There is no job "juggling"'],
  [SUITE, 'reference', { oak: {} }, '.oak: There is no benchmark "oak"'],
  [SUITE, 'exclusions', [{ name: 'a', text: 'b', benchmarks: ['oak'], source: 'audit' }], '.0.benchmarks: There is no'],
  [SUITE, 'models.0.name', ' ', ': Expected some text'],
  [SUITE, 'models.2', { id: 'triage', name: 'Triage' }, '.id: The id "triage" is used twice'],
  [SUITE, 'models.0.problems', [problem], '.0.source: There is no source "rumour"'],
  [SUITE, 'benchmarks.0.lowerIsbetter', true, ': There is no such field'],
  [SUITE, 'benchmarks.0.name', undefined, ': This field is required'],
  [SUITE, 'benchmarks.0.scale', { min: 5, max: 5 }, ': Expected min to be below max'],
  [SUITE, 'benchmarks.0.category', 'billing', ': There is no category "billing"'],
  [SUITE, 'benchmarks.1.subcategory', 'triage', ': The category "speed" has no subcategory "triage"'],
  [SUITE, 'benchmarks.0.nearestTask', 'Sort', ': There is no task "Sort"'],
  [SUITE, 'benchmarks.0.isProportion', true, ': A proportion needs its items'],
  [SUITE, 'benchmarks.1.facets.site.0', 'south', ': There is no site "south"'],
  [SUITE, 'benchmarks.1.facets.floor', [], ': There is no facet "floor"'],
  [SUITE, 'facets.1', { id: 'access', name: 'Access', values: [] }, '.id: Links already have a parameter "access"'],
  [SUITE, 'notes', [{ kind: 'caution', ...problem }], '.0.source: There is no source "rumour"'],
  [RELEASE, 'id', 'autumn', ': Expected the id to be the name of the file'],
  [RELEASE, 'suite', 'clinic', ': There is no suite "clinic"'],
  [RELEASE, 'date', '2026-13', ': Expected a date'],
  [RELEASE, 'source', 'rumour', ': There is no source "rumour"'],
  [RELEASE, 'models.2', 'oak', ': There is no model "oak"'],
  [RELEASE, 'models.2', 'ash', ': The id "ash" is used twice'],
  [RELEASE, 'models.2', { id: 'oak', name: 'Oak' }, ': The model "oak" has no scores'],
  [RELEASE, 'models.2', { id: 'delay', name: 'Delay' }, '.id: The id "delay" is used twice'],
  [RELEASE, 'benchmarks.2', { id: 'recall', name: 'Recall' }, '.category: This field is required'],
  [RELEASE, 'benchmarks.2', { id: 'recall', name: 'Recall', category: 'x' }, '.category: There is no category "x"'],
  [RELEASE, 'scores.ash.urgency', 70, ': 70 is outside the scale of 0 to 10'],
  [RELEASE, 'scores.ash.urgency', null, ': Invalid type'],
  [RELEASE, 'scores.ash.recall', 1, ': There is no benchmark "recall"'],
  [RELEASE, 'scores.oak', {}, ': There is no model "oak"'],
  [RELEASE, 'published', [published], '.0.rows.0.model: There is no model "oak"'],
  [RELEASE, 'studies.0', 'wages', ': The suite has no study "wages"'],
  [RELEASE, 'studies.1', 'prices', ': A release takes one study of kind "costs"'],
  [STUDY, 'costs.ash.urgency.model', -1, ': Invalid value'],
  [STUDY, 'costs.oak', {}, ': There is no model "oak"'],
])('in %s, %s set to %j is reported there', (file, path, value, rest) => {
  expect(faultsAfter(setting(file, path, value))[0]).toContain(`${file} ${path}${rest}`);
});

test('a judge who is not on the jury is reported', () => {
  const faults = faultsAfter((files) => {
    const { costs: _costs, asOf: _asOf, ...study } = files[STUDY];
    files[STUDY] = { ...study, kind: 'judges', judges: [{ judge: 'ash', scores: { elm: { urgency: 11 } } }] };
  });
  expect(faults).toEqual([
    `${STUDY} judges.0.judge: There is no judge "ash"`,
    `${STUDY} judges.0.scores.elm.urgency: 11 is outside the scale of 0 to 10`,
  ]);
});

test('broken JSON and a missing catalogue are reported together', () => {
  const faults = faultsAfter((files) => {
    files[RELEASE] = '{ "formatVersion": 1,';
    delete files['catalog.json'];
  });
  expect(faults).toEqual(['catalog.json : The file is missing', expect.stringContaining(`${RELEASE} : Invalid JSON`)]);
});

test('a flood of faults is cut short', () => {
  const scores = Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`unknown-${index}`, 1]));
  expect(() => compiled(setting(RELEASE, 'scores.ash', scores))).toThrow(/unknown-19"\n {2}and 30 more$/);
});
