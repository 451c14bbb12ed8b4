import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { serve } from '../../src/cli/serve.ts';
import { SITE } from '../browser/harness.ts';
import { answerTable, assignmentIn, deserved, PLANTED, rated } from '../pilot/made-up.ts';
import { skipWithout } from '../programs.ts';
import { firefox } from './firefox.ts';
import { userOf } from './user.ts';
import { webkit } from './webkit.ts';

describe.each([firefox, webkit])('in $name', { timeout: 240_000 }, (engine) => {
  if (!engine.isInstalled) return skipWithout(engine.name, engine.packages);

  test('a rater’s file is written, opens from disk, survives a reload, and returns the scores', async () => {
    const home = mkdtempSync(join(tmpdir(), 'engine-'));
    const server = await serve({ directory: SITE, host: '127.0.0.1', port: 0 });
    const user = userOf(await engine.launch(home));
    onTestFinished(async () => {
      await user.close();
      await server.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    });
    function onDisk({ name, content }) {
      writeFileSync(join(home, name), content);
      return join(home, name);
    }

    await user.visit(`${server.url}#/pilot?compare=Heron+2,Otter+7B,Vole+1`);
    await user.click('button', /Next: Answers/);
    await user.upload('Cases and answers', onDisk({ name: 'visits.csv', content: answerTable(4) }));
    await user.textOf('heading', /3 models answered 4 cases/);
    await user.click('button', /4 Rate/);
    await user.click('button', /Blind the answers/);
    const file = await user.download('button', /Rater 1/);
    const { cases, rubric } = assignmentIn(`${file.content}`);

    await user.visit(pathToFileURL(onDisk(file)).href);
    await user.click('button', /Start rating/);
    expect(await user.textOf('region', /Case 1 of 2/)).toContain(PLANTED);
    for (const [at, { answers }] of cases.entries()) {
      const keys = answers.flatMap((answer) =>
        rubric.map((one) => (one.kind === 'scale' ? `${deserved(answer, one)}` : 'ny'[deserved(answer, one)])),
      );
      await user.click('radio', new RegExp(`^${keys[0]}`));
      await user.press(keys.join(''));
      await user.click('button', /Next case|Finish/);
      if (at > 0) break;
      await user.reload();
      await user.click('button', /Continue with case 2/);
    }
    const scores = await user.download('button', /Save my scores/);
    expect(JSON.parse(scores.content)).toEqual({ ...rated(`${file.content}`), saved: expect.any(String) });
    expect(await user.evaluate('faults')).toEqual([]);

    await user.visit(`${server.url}#/pilot`);
    await user.textOf('heading', /0 of 4 cases rated/);
    await user.upload('Returned scores', onDisk(scores));
    expect(await user.textOf('heading', /2 of 4 cases rated/)).toContain('Waiting for raters 2, 3 and 4');
  });
});
