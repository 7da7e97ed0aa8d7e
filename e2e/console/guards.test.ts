import { reply } from '@keelson/testkit';
import { test } from 'vitest';
import { calls, turns } from '../support/platform.ts';
import { describeConsole, expect } from './support/browser.ts';
import { save } from './support/editing.ts';
import { checkLooks } from './support/looks.ts';
import { fill, press, row } from './support/settings.ts';

describeConsole('what guards a tool', ({ platform, open }) => {
  const script = turns(calls(['search']));

  test('an admin makes a service from a template', async () => {
    const admin = await platform.tenant();
    const page = await open(admin, '/settings/services/');
    await press(page, 'Start from a template');
    await save(page, 'Create');
    await expect(page.getByRole('main')).toContainText('https://api.calendar.example');
    expect(await admin.list('/v1/services')).toMatchObject([{ name: 'calendar' }]);
    await page.getByRole('link', { name: 'Services' }).first().click();
    await expect(row(page, 'calendar')).toContainText('https://api.calendar.example');
    await checkLooks(page, 'settings-services');
  }, 240_000);

  test('an admin stores the token that a run waits for, and deletes it', async () => {
    const service = { kind: 'Service', name: 'mail', origins: [new URL(platform.world.serve().url).origin] };
    const { admin, sent } = await platform.setUp({
      script,
      tools: { search: { credential: 'mail' } },
      also: [service],
    });
    const run = await admin.run({ onBehalfOf: { id: '<b>u-1</b>' } });
    const page = await open(admin, `/run/?id=${run.id}`);
    await page.getByRole('link', { name: 'Open credentials' }).first().click();
    await press(page, 'Store a token');
    await fill(page, { 'End-user id': '<b>u-1</b>', 'Access token': 'the-token', Expires: '2099-01-01T12:00' });
    await checkLooks(page, 'settings-credential-form');
    await press(page, 'Store token');
    await expect(row(page, '<b>u-1</b>')).toContainText('Active');
    await admin.rested(run);
    expect(sent.search[0].headers.authorization).toBe('Bearer the-token');
    await checkLooks(page, 'settings-credentials');
    await press(page, 'Delete the mail token of <b>u-1</b>', 'Delete token');
    await page.getByText('No credentials').waitFor();
  }, 240_000);

  test("a tool's page shows its limits and its open breaker", async () => {
    const limits = { breaker: { failures: 1, seconds: 3600 }, rateLimit: { requests: 100 }, cache: { seconds: 300 } };
    const search = { effect: 'read', retries: 0, handler: () => reply({ status: 503 }), ...limits };
    const { admin } = await platform.setUp({ script, tools: { search } });
    await admin.run();
    const page = await open(admin, '/tools/?name=search');
    await expect(page.getByRole('main')).toContainText('The circuit breaker is open, after 1 failure in a row');
    await expect(page.getByRole('main')).toContainText('At most 100 requests');
    await checkLooks(page, 'tool-breaker');
  }, 240_000);
});
