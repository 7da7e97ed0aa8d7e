import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { optional } from '@keelson/testkit';
import { chromium, expect as playwrightExpect } from '@playwright/test';
import { afterAll, beforeAll, describe, onTestFinished } from 'vitest';
import { sharedPlatform } from '../../support/platform.ts';
import { signIn } from './sign-in.ts';

const PATIENCE_MS = 20_000;

export const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 390, height: 844 };

/** Playwright's, whose assertions on pages and locators wait. */
export const expect = playwrightExpect.configure({ timeout: PATIENCE_MS });

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find(existsSync);

/** Chromium logs a breach of the content security policy as an error. It also logs refusals, which tests provoke. */
function watchForFaults(context, origin) {
  const faults = [];
  context.on('weberror', (fault) => faults.push(fault.error().stack));
  context.on('console', (message) => {
    if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
      faults.push(message.text());
  });
  context.on('response', (response) => {
    const broken = response.status() === 500 || (response.status() === 404 && response.url().includes('/_next/'));
    if (broken) faults.push(`${response.url()} answered ${response.status()}`);
  });
  context.on('request', (request) => {
    if (/^https?:/.test(request.url()) && new URL(request.url()).hostname !== new URL(origin).hostname)
      faults.push(`The page asked for ${request.url()}`);
  });
  return faults;
}

/** A page in a browser profile of its own. A fault on it fails the test. */
async function newPage(browser, baseURL, viewport) {
  const context = await browser.newContext({
    baseURL,
    viewport,
    reducedMotion: 'reduce',
    locale: 'en-US',
    timezoneId: 'UTC',
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = watchForFaults(context, baseURL);
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context.newPage();
}

/**
 * A suite with one platform and one browser. `open(admin, path, person)` gives a page that is signed in to the tenant
 * of that admin's client, as `signIn` describes; with `null` for the admin, nobody is signed in.
 */
export function describeConsole(name, define, platformOptions = {}) {
  describe.runIf(optional(`the console's ${name}`, executablePath, 'no chromium on the PATH'))(name, () => {
    const platform = sharedPlatform(platformOptions);
    let browser;
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
    });
    afterAll(() => browser?.close());

    async function open(admin, path, { viewport = DESKTOP, ...person } = {}) {
      const page = await newPage(browser, platform.servers[0].url, viewport);
      await signIn(page.context(), platform, admin, person);
      await page.goto(path);
      return page;
    }
    define({ platform, open });
  });
}
