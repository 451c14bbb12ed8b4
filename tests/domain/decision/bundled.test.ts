import { expect, test } from 'vitest';
import { loadMainReleases } from '../../../src/catalog/catalog.ts';
import { JOBS, suiteReference } from '../../../src/catalog/reference.ts';
import { registeredModels } from '../../../src/catalog/register.ts';
import { byUsefulness } from '../../../src/domain/coverage/across.ts';
import { jobSource } from '../../../src/domain/coverage/jobs.ts';
import { isAvailable } from '../../../src/domain/release/availability.ts';
import { figuresFor } from '../../../src/explorer/explorer.ts';
import { criteriaWith } from '../made-up.ts';
import { briefText, decided } from './decided.ts';

const releases = await loadMainReleases();
const market = registeredModels();
const coverage = JOBS.map((job) => ({
  job,
  sources: releases.flatMap((release) => {
    const mapped = suiteReference(release).jobs?.find(({ id }) => id === job.id);
    return mapped ? jobSource(mapped, release, criteriaWith()) : [];
  }),
}));

test('with nothing ruled out, each job rests on Coverage’s release, in Coverage’s order', () => {
  const tested = coverage.filter(({ sources }) => byUsefulness(sources)[0]?.selection.pool.some(isAvailable));
  expect(tested.length).toBeGreaterThan(40);
  for (const job of tested) {
    const [{ release, criteria }] = byUsefulness(job.sources);
    const order = figuresFor(release, criteria).standings.map(({ model }) => model.id);
    const decision = decided(releases[0], [job], { market });
    const contest = decision.jobs[0].deciding;
    expect([contest.release.id, contest.standings.map(({ model }) => model.id)]).toEqual([release.id, order]);
    expect(briefText(decision)).not.toMatch(/undefined|NaN/);
  }
});

test('every pair of five vendors gets candidates of those vendors that can be had', () => {
  const vendors = ['OpenAI', 'Anthropic', 'Google', 'Meta', 'DeepSeek'];
  const jobs = coverage.filter(({ job }) =>
    ['visit-notes', 'portal-replies', 'calculations', 'letters'].includes(job.id),
  );
  for (const pair of vendors.flatMap((one, at) => vendors.slice(at + 1).map((other) => [one, other]))) {
    const limits = { makers: pair.map((name) => name.toLowerCase()) };
    for (const { advice } of decided(releases[0], jobs, { market, limits }).jobs) {
      expect(advice.candidates.length).toBeGreaterThan(1);
      expect(advice.candidates.filter((model) => !isAvailable(model) || !pair.includes(model.creator))).toEqual([]);
    }
  }
});
