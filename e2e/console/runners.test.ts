import { test } from 'vitest';
import { tenantCalling } from '../runners/support.ts';
import { Client } from '../support/client.ts';
import { describeConsole, expect } from './support/browser.ts';
import { checkLooks } from './support/looks.ts';
import { fill, press, row, takeShownOnce } from './support/settings.ts';

const query = { type: 'object', properties: { sql: { type: 'string' } } };

describeConsole('the screen of runners', ({ platform, open }) => {
  test("an admin makes a runner's key, sees a call wait for a tool that has no runner, and accepts it", async () => {
    const { admin, use } = await tenantCalling(platform, [['restart_service']]);
    const page = await open(admin, '/settings/keys/');
    await press(page, 'New key');
    await page.getByLabel('Role').selectOption('developer');
    await fill(page, { Name: 'Operations', 'Tools to serve': 'restart_*, query_*' });
    await press(page, 'Create key');
    const runner = new Client(admin.url, await takeShownOnce(page));
    await expect(row(page, 'Operations')).toContainText('Serves restart_*, query_*');
    await page.getByRole('link', { name: 'Runners' }).click();
    await page.getByText('No runners').waitFor();

    await admin.apply(
      { kind: 'Tool', name: 'restart_service', description: 'Restart a service.', runner: {} },
      { kind: 'Tool', name: 'query_status', runner: {} },
    );
    await use('restart_service');
    await page.goto(`/run/?id=${(await admin.run()).id}`);
    await page.getByRole('link', { name: 'Open runners' }).first().click();
    const tools = [
      { name: 'query_status' },
      { name: 'query_warehouse', definition: { description: 'Run a query.', input: query } },
      { name: 'restart_service', definition: { description: 'Restart every service.' } },
    ];
    const { id } = await runner.post('/v1/runners', { name: 'build-01', tools });
    // A poll with no room keeps it connected.
    const present = runner.send('POST', `/v1/runners/${id}/poll?wait=200`, { limit: 0 });
    const table = (name) => page.getByRole('table', { name });
    await expect(page.getByRole('listitem').filter({ hasText: 'build-01' })).toContainText('Connected');
    await expect(table('Tools that need a runner')).toContainText('restart_serviceNo runner1');
    await expect(table('Open calls')).toContainText('Waiting');
    await checkLooks(page, 'runners');

    await press(page, 'Review 2 tools');
    await expect(page.getByRole('dialog')).toContainText('Restart every service.');
    await checkLooks(page, 'runners-review');
    await page.getByLabel('query_warehouse', { exact: true }).uncheck();
    await press(page, 'Accept');
    await expect(table('Tools that need a runner')).toContainText('restart_servicebuild-01');
    expect((await admin.list('/v1/tools')).map(({ name }) => name)).toEqual(['query_status', 'restart_service']);
    await runner.ok('DELETE', `/v1/runners/${id}`);
    await present;
  }, 240_000);
});
