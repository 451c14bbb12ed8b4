import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { serve } from '../../src/cli/serve.ts';
import { slug } from '../../src/domain/release/release.ts';
import { SITE } from '../browser/harness.ts';
import { folderWith } from '../cli/command.ts';
import { skipWithout } from '../programs.ts';
import { firefox } from './firefox.ts';
import { userOf } from './user.ts';
import { webkit } from './webkit.ts';

const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 250 });

describe.each([firefox, webkit])('in $name', { timeout: 180_000 }, (engine) => {
  if (!engine.isInstalled) return skipWithout(engine.name, engine.packages);

  let [home, user, server] = [];
  const ranking = () => user.textOf('table', /^Leaderboard/);
  const keep = (name, content) => {
    if (process.env.SCREENSHOTS) writeFileSync(join(process.env.SCREENSHOTS, slug(`${engine.name} ${name}`)), content);
  };

  beforeAll(async () => {
    home = mkdtempSync(join(tmpdir(), 'engine-'));
    user = userOf(await engine.launch(home));
  });
  // A new port is a new origin, with nothing stored.
  beforeEach(async () => {
    server = await serve({ directory: SITE, host: '127.0.0.1', port: 0 });
  });
  afterEach(async ({ task }) => {
    try {
      keep(`${task.name}.png`, await user.screenshot());
      expect(await user.evaluate('faults')).toEqual([]);
    } finally {
      await server.close();
    }
  });
  afterAll(async () => {
    await user?.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });

  test('a filter changes the ranking, and Back undoes it', async () => {
    await user.visit(server.url);
    await eventually(ranking).toMatch(/DeepSeek R1.*0\.662.*o3-mini.*0\.660/s);
    await user.click('checkbox', /^Public/);
    await eventually(ranking).toMatch(/o3-mini.*0\.793.*DeepSeek R1/s);
    await user.back();
    await eventually(ranking).toMatch(/DeepSeek R1.*0\.662/s);
  });

  test('a link opens the view that it was copied from, and a reload keeps it', async () => {
    await user.visit(server.url);
    await user.click('checkbox', /^Public/);
    await eventually(ranking).toContain('0.793');
    await user.click('button', /^Copy link/);
    await user.textOf('button', /^Link copied/);
    const link = await user.evaluate('location.href');
    expect(link).toMatch(/#\/leaderboard\?release=medhelm-paper&access=public$/);
    await user.visit('about:blank');
    await user.visit(link);
    await eventually(ranking).toContain('0.793');
    await user.reload();
    await eventually(ranking).toContain('0.793');
  });

  test('each place opens from the navigation, and none scrolls sideways', async () => {
    await user.visit(server.url);
    const lead = () => user.evaluate(`document.querySelector('h1')?.innerText ?? ''`);
    await ranking();
    for (const place of ['Benchmarks', 'Compare', 'Coverage', 'Decide', 'Your results']) {
      const before = await lead();
      await user.click('link', new RegExp(`^${place}$`));
      await eventually(async () => ![before, ''].includes(await lead())).toBe(true);
      expect(await user.evaluate('document.documentElement.scrollWidth - innerWidth')).toBeLessThanOrEqual(0);
      keep(`place ${place}.png`, await user.screenshot());
    }
  });

  test('a name opens its card, which closes', async () => {
    await user.visit(`${server.url}#/benchmarks`);
    await user.click('button', /^MedCalc-Bench/);
    await eventually(() => user.textOf('figure', /MedCalc-Bench/)).toMatch(/DeepSeek R1.*0\.348/s);
    keep('card.png', await user.screenshot());
    await user.click('button', /^Close/);
    await eventually(() => user.evaluate('location.hash')).not.toContain('card=');
  });

  test('an imported file is ranked, and is still there after a reload', async () => {
    const path = folderWith({ 'ours.csv': 'Model,MedQA,HeadQA\nWard model,0.99,0.98' });
    await user.visit(`${server.url}#/import`);
    await user.textOf('button', /^Choose files/);
    await user.upload('Result files', path('ours.csv'));
    await user.click('button', /^Import and/);
    await eventually(ranking).toMatch(/Ward model.*1\.000/s);
    await user.reload();
    await eventually(ranking).toMatch(/Ward model.*1\.000/s);
  });

  test('a table and a chart are exported from a menu no taller than its content', async () => {
    await user.visit(`${server.url}#/leaderboard?access=public`);
    await user.click('button', /^Export: Leaderboard/);
    const table = await user.download('button', /^CSV/);
    expect(String(table.content)).toMatch(/\n1,o3-mini \(2025-01-31\),0\.79/);

    await user.click('button', /^Export: Win rate against/);
    const svg = await user.download('button', /^SVG/);
    expect(String(svg.content)).toMatch(/>Gemini 1\.5 Pro \(retired\)<.*Bedi et al\./s);

    await user.click('button', /^Export: Win rate against/);
    await user.textOf('button', /^PNG/);
    expect(await user.evaluate(`document.querySelector(':popover-open').offsetHeight`)).toBeLessThan(350);
    keep('menu.png', await user.screenshot());
    const { name, content } = await user.download('button', /^PNG/);
    keep(name, content);
    expect([content.toString('latin1', 1, 4), content.readUInt32BE(16), content.readUInt32BE(20)]).toEqual([
      'PNG',
      2400,
      1350,
    ]);
    // A blank picture of this size packs into a fraction of this.
    expect(content.length).toBeGreaterThan(100_000);
  });
});
