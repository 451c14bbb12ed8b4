import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { findBrowser, launchBrowser, NO_BROWSER } from '../../scripts/browser.js';
import { today } from '../../src/catalog/today.ts';
import { type Serving, serve } from '../../src/cli/serve.ts';

export { findBrowser, launchBrowser };

export const SITE = process.env.SITE_DIRECTORY ?? fileURLToPath(new URL('../../dist/site', import.meta.url));

/** Serving from a folder shows that the site assumes nothing about where it is hosted. */
const SUB_PATH = 'intranet/explorer/';

export interface Site {
  /** Opens a fragment such as `#/compare`, or a whole URL, in a browser with nothing stored. */
  open(fragment?: string, contextOptions?: BrowserContextOptions): Promise<Page>;
  url(): string;
}

/** Tests on the production build. An uncaught error, a policy violation or a request elsewhere fails the test. */
export function describeInBrowser(
  name: string,
  body: (site: Site) => void,
  write = (folder: string): unknown => cpSync(SITE, folder, { recursive: true }),
): void {
  describe(name, () => {
    if (!findBrowser()) {
      test('needs a browser', ({ skip }) => {
        if (process.env.CI) throw new Error(NO_BROWSER);
        process.stderr.write(`Skipped “${name}”. ${NO_BROWSER}\n`);
        skip(NO_BROWSER);
      });
      return;
    }

    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    let browser: Browser;
    let server: Serving;
    const url = (): string => server.url + SUB_PATH;

    beforeAll(async () => {
      server = await serveUnderSubPath(write);
      browser = await launchBrowser();
    });

    afterEach(async () => {
      await Promise.all(contexts.splice(0).map((context) => context.close()));
      expect(faults.splice(0)).toEqual([]);
    });

    afterAll(async () => {
      await browser?.close();
      await server?.close();
    });

    body({
      url,
      async open(fragment = '', contextOptions = {}) {
        const address = new URL(fragment, url());
        const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...contextOptions });
        contexts.push(context);
        context.setDefaultTimeout(20_000);
        await watch(context, address.origin, faults);
        await context.addInitScript(startClockAt, Date.parse(`${today()}T12:00:00`));
        const page = await context.newPage();
        await page.goto(address.href);
        return page;
      },
    });
  });
}

/** Runs in the page. Playwright's own clock would replace the timers too. */
function startClockAt(start: number): void {
  const offset = start - Date.now();
  const now = () => new Real().getTime() + offset;
  const Real = Date;
  globalThis.Date = new Proxy(Real, {
    construct: (_, given) => new Real(...(given.length > 0 ? given : [now()])),
    get: (_, key) => (key === 'now' ? now : Real[key]),
  });
}

async function serveUnderSubPath(write: (folder: string) => unknown): Promise<Serving> {
  if (!existsSync(join(SITE, 'index.html'))) throw new Error('There is no built site. Run `npm run build` first.');
  const directory = mkdtempSync(join(tmpdir(), 'explorer-site-'));
  await write(join(directory, SUB_PATH));
  const { url, close } = await serve({ directory, host: '127.0.0.1', port: 0 });
  return { url, close: () => close().finally(() => rmSync(directory, { recursive: true })) };
}

async function watch(context: BrowserContext, origin: string, faults: string[]): Promise<void> {
  context.on('weberror', (event) => faults.push(`Uncaught error: ${event.error().stack ?? event.error().message}`));
  context.on('request', (request) => {
    const address = new URL(request.url());
    if (address.protocol !== 'data:' && address.origin !== origin) faults.push(`Request to another origin: ${address}`);
  });
  await context.exposeFunction('reportViolation', (fault: string) => faults.push(`Policy violation: ${fault}`));
  await context.addInitScript(() => {
    document.addEventListener('securitypolicyviolation', (event) => {
      reportViolation(`${event.effectiveDirective} blocked ${event.blockedURI} at ${event.sourceFile}`);
    });
  });
}
