import { test } from 'vitest';
import { Client } from '../support/client.ts';
import { describeConsole, expect } from './support/browser.ts';
import { checkLooks } from './support/looks.ts';
import { fill, press, row, takeShownOnce } from './support/settings.ts';

describeConsole('operator screens', ({ platform, open }) => {
  test('the operator creates a tenant, caps it, and sees the workers and the audit trail', async () => {
    await platform.operator.apply({ kind: 'Policy', name: 'floor', rules: [{ id: 'none', verdict: 'block' }] });
    const page = await open(null, '/operator/', { operator: true });
    await press(page, 'New tenant');
    await fill(page, { Name: 'Payments' });
    await press(page, 'Create tenant');
    await page.getByText('not be shown again').waitFor();
    await checkLooks(page, 'operator-key');
    // A stray click beside the dialog must not lose the key.
    await page.mouse.click(5, 5);
    const admin = new Client(platform.operator.url, await takeShownOnce(page));

    await press(page, 'Set caps of Payments');
    await fill(page, { 'US dollars a month': '5000.5', 'Tokens a day': '0' });
    await press(page, 'Save caps');
    await expect(row(page, 'Payments')).toContainText('0 tokens a day; $5,000.50 a month');
    expect((await admin.get('/v1/me')).tenant.caps).toEqual([
      { period: 'day', tokens: 0 },
      { period: 'month', usd: 5000.5 },
    ]);
    await press(page, 'Quota of Payments');
    await fill(page, { 'Runs queued or running': '500' });
    await press(page, 'Save quota');
    await page.getByText('Quota saved').waitFor();
    const [{ detail }] = await admin.list('/v1/audit?action=quota.set');
    expect(detail).toEqual({ requestsPerSecond: 20_000, backlog: 500 });
    await checkLooks(page, 'operator-tenants');

    await page.getByRole('link', { name: 'Workers' }).click();
    await expect(row(page, 'Alive')).toHaveCount(1);
    await checkLooks(page, 'operator-workers');
    await page.getByRole('link', { name: 'Audit trail' }).click();
    await expect(row(page, 'Policy/floor')).toContainText('resource.created');
    await page.getByRole('link', { name: 'Policies' }).click();
    await expect(page.getByRole('table', { name: 'Platform policies' })).toContainText('floor');
    await expect(page.getByRole('link', { name: 'Policies' })).toHaveAttribute('aria-current', 'page');
  }, 240_000);

  test("a tenant's admin is turned away", async () => {
    const page = await open(await platform.tenant(), '/operator/');
    await expect(page.getByRole('main')).toContainText('This is for operators');
    await expect(page.getByRole('button', { name: 'New tenant' })).toHaveCount(0);
  });
});
