import { test } from 'vitest';
import { calls, turns } from '../support/platform.ts';
import { describeConsole, expect, PHONE } from './support/browser.ts';
import { checkLooks } from './support/looks.ts';

/** The shell with no screen in it. */
const NOWHERE = '/nowhere/';

const HELD = {
  script: turns(calls(['pay'])),
  tools: { pay: {} },
  rules: [{ id: 'held', verdict: 'approve' }],
};

describeConsole('shell', ({ platform, open }) => {
  test('counts what waits as it comes and goes, and warns of a kill switch', async () => {
    const { admin, reviewer } = await platform.setUp(HELD);
    const page = await open(admin, NOWHERE);
    await expect(page).toHaveTitle('Not found · Keelson');
    // With the timers of polling out of the way, only the stream can bring news.
    await page.addInitScript(() => (window.setInterval = () => 0));
    await page.reload();

    const { waitingOn } = await admin.run();
    await expect(page).toHaveTitle('(1) Not found · Keelson');
    await admin.run();
    await expect(page.getByRole('link', { name: 'Inbox' })).toContainText('2');

    await admin.post('/v1/kill-switches', { scope: 'tool', name: 'pay', reason: 'Paid <b>twice</b>\u202E' });
    await reviewer.decide(waitingOn[0], 'deny');
    await expect(page).toHaveTitle('(1) Not found · Keelson');
    await expect(page.getByRole('main').getByRole('alert')).toContainText(
      'stopping the tool pay. Paid <b>twice</b>U+202E',
    );
    await checkLooks(page, 'shell');
  });

  test('keeps tenants apart, and follows a link into one', async () => {
    const { admin: busy } = await platform.setUp(HELD);
    const calm = await platform.tenant();
    await busy.run();
    const page = await open(calm, `${NOWHERE}?tenant=${busy.tenantId}`, { also: [busy] });
    await expect(page).toHaveTitle(/^\(1\)/);
    await expect(page).toHaveURL(NOWHERE);
    await page.reload();
    await expect(page).toHaveTitle(/^\(1\)/);

    await page.getByRole('button', { name: 'Tenant:' }).click();
    const asked = page.waitForRequest((request) => request.headers()['keelson-tenant'] === calm.tenantId);
    await page.getByRole('menuitemcheckbox', { checked: false }).click();
    await asked;
    await expect(page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Inbox' })).toHaveText(
      'Inbox',
    );

    await page.goto(`${NOWHERE}?tenant=${(await platform.tenant()).tenantId}`);
    await expect(page.getByText('You are not a member of this tenant')).toBeVisible();
  });

  test('is driven from the keyboard', async () => {
    const page = await open(await platform.tenant(), NOWHERE);
    await page.getByRole('heading', { name: 'Not found' }).waitFor();
    await page.keyboard.press('Shift+?');
    await expect(page.getByRole('dialog')).toContainText('Go to Inbox');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();

    await page.keyboard.press('ControlOrMeta+k');
    await checkLooks(page, 'palette');
    await page.keyboard.type('dark');
    await page.keyboard.press('Enter');
    await expect(page.locator('html')).toContainClass('dark');

    await page.keyboard.type('gr');
    await expect(page).toHaveURL('/runs/');
  });

  test('has a drawer on a phone, with the way out', async () => {
    const page = await open(await platform.tenant(), NOWHERE, { role: 'viewer', viewport: PHONE });
    await page.getByRole('button', { name: 'Open navigation' }).click();
    await expect(page.getByRole('link', { name: 'Runs' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Operator' })).toBeHidden();
    await checkLooks(page, 'drawer');
    await page.getByRole('button', { name: 'Account:' }).click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await expect(page).toHaveURL(/\/sign-in\//);
  });

  test('sends a stranger to sign in, and an operator without a tenant to the operator screen', async () => {
    const stranger = await open(null, `${NOWHERE}?a=b`);
    await expect(stranger).toHaveURL('/sign-in/?next=%2Fnowhere%2F%3Fa%3Db');
    const operator = await open(null, NOWHERE, { operator: true });
    await expect(operator).toHaveURL(/\/operator\//);
  });
});
