import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { DESKTOP, expect, PHONE } from './browser.ts';

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    serious.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`)),
  ).toEqual([]);
}

async function show(page, viewport, colorScheme) {
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme });
  await expect(page.locator('html')).toContainClass(colorScheme);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

/** The shell clips and the page scrolls, so what is too wide would not show in the document's own width. */
const tooWide = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, main, main > *, [role=dialog]')]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => element.cloneNode().outerHTML),
  );

/**
 * Checks what is on the screen with axe, wide in the light theme and narrow in the dark, and that it fits.
 * If `KEELSON_SCREENSHOTS` names a folder, it gets a picture of each width in each theme.
 */
export async function checkLooks(page, name) {
  const folder = process.env.KEELSON_SCREENSHOTS;
  const original = page.viewportSize();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  for (const [viewport, theme, checked] of [
    [DESKTOP, 'light', true],
    [DESKTOP, 'dark', false],
    [PHONE, 'dark', true],
    [PHONE, 'light', false],
  ]) {
    if (!checked && !folder) continue;
    await show(page, viewport, theme);
    if (folder) await page.screenshot({ path: join(folder, `${name}-${viewport.width}-${theme}.png`) });
    if (!checked) continue;
    await expect.poll(() => tooWide(page)).toEqual([]);
    await expectAccessible(page);
  }
  await show(page, original, 'light');
}
