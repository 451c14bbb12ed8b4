import { expect, test } from 'vitest';
import { REGISTER, registeredModel, withRegisterFacts } from '../../../src/catalog/register.ts';
import { statusOf } from '../../../src/domain/release/availability.ts';

test.each([
  ['GPT-5.4 (2026-03-05)', 'gpt-5.4-2026-03-05'],
  ['openai/gpt-5.4-mini-2026-03-17', 'gpt-5.4-mini-2026-03-17'],
  ['gpt-5.4', 'gpt-5.4-2026-03-05'],
  ['Gemini 3.1 Pro (Preview)', 'gemini-3.1-pro-preview'],
  ['Claude Opus 5.5', 'claude-opus-5-5'],
  ['GPT-6.1-Sol', 'gpt-6.1-sol'],
  ['gemini-2.5-pro', 'gemini-2.5-pro'],
  ['Gemini 2.5 Pro (05-06 preview)', 'gemini-2.5-pro-preview-05-06'],
])('“%s” is %s', (name, id) => {
  expect(registeredModel(name).id).toBe(id);
});

test.each([
  ['could be two snapshots', ['GPT-4o', 'gpt-4o', 'Gemini 2.5 Pro', 'Gemini 1.5 Pro', 'DeepSeek V4 Pro']],
  ['lacks its date', ['Claude 3.5 Sonnet']],
  ['is another model', ['GPT-5.4 (fine-tuned)', 'GPT-55', 'Muse Spark 1.3', 'Qwen3.8 Max (0902)', '', '/']],
])('a name that %s matches none', (_, names) => {
  expect(names.filter(registeredModel)).toEqual([]);
});

test('every model is found by its id and by each alias', () => {
  for (const { id, aliases = [] } of REGISTER.models)
    for (const name of [id, ...aliases]) expect(registeredModel(name)?.id, name).toBe(id);
});

test('imported models take the register’s facts, and keep their names', () => {
  const models = ['GPT-5.5', 'o3', 'Heron'].map((name, row) => ({ id: `m${row}`, name, row, importedFrom: 'Pilot' }));
  const release = withRegisterFacts({ models, suite: { sources: [] } });
  expect(release.models.map((model) => [model.id, model.name, statusOf(model), model.price?.input])).toEqual([
    ['m0', 'GPT-5.5', 'on-sale', 5],
    ['m1', 'o3', 'retired', 2],
    ['m2', 'Heron', 'own', undefined],
  ]);
  expect(release.suite.sources.map(({ id }) => id)).toContain(release.models[0].price.source);
});
