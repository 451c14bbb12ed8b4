import { expect, test } from 'vitest';
import { describeInBrowser } from './harness.ts';
import { button, heading, link } from './reading.ts';

describeInBrowser('the main journey', (site) => {
  test('from the opening page to a model for a job, and on to a colleague', async () => {
    const page = await site.open('', { permissions: ['clipboard-read', 'clipboard-write'] });
    await heading(page, 'DeepSeek R1 is narrowly first');
    await link(page, 'Find a current model for your job').click();
    await button(page, /^Ambient visit notes/).click();
    await heading(page, 'For ambient visit notes, Claude Opus 5.5');
    await button(page, /^GLM 5.3 Flash: \$0.0022/).waitFor();
    await button(page, 'Copy link').click();

    const colleague = await site.open(await page.evaluate(() => navigator.clipboard.readText()));
    await heading(colleague, 'For ambient visit notes, Claude Opus 5.5');
    await link(colleague, 'Choose a model for your hospital').click();
    await colleague.getByText('MedScribe').first().waitFor();
    expect(colleague.url()).toMatch(/#\/decide.*jobs=visit-notes/);
  });
});
