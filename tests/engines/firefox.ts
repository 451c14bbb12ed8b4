import puppeteer from 'puppeteer-core';
import { findProgram } from '../programs.ts';
import { type Engine, environmentIn, WINDOW } from './driver.ts';

const executablePath = process.env.FIREFOX_PATH ?? findProgram('firefox-esr', 'firefox');

/** Puppeteer already turns off updates and telemetry. With no names resolved, nothing else can call out. */
const OFFLINE = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
};

export const firefox: Engine = {
  name: 'Firefox',
  packages: 'firefox-esr',
  isInstalled: executablePath !== undefined,
  async launch(home) {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath,
      env: environmentIn(home),
      extraPrefsFirefox: OFFLINE,
      defaultViewport: WINDOW,
      timeout: 100_000,
    });
    const page = await browser.newPage();
    return {
      visit: async (url) => void (await page.goto(url)),
      reload: async () => void (await page.reload()),
      // Puppeteer waits in vain for a navigation that changes only the fragment.
      back: () => page.evaluate('history.back()'),
      evaluate: (expression) => page.evaluate(expression),
      clickAt: (x, y) => page.mouse.click(x, y),
      press: (keys) => page.keyboard.type(keys),
      upload: async (label, path) => (await page.$(`input[aria-label="${label}"]`)).uploadFile(path),
      screenshot: () => page.screenshot(),
      close: () => browser.close(),
    };
  },
};
