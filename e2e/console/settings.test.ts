import { readFile } from 'node:fs/promises';
import { reply } from '@keelson/testkit';
import { Webhook } from 'standardwebhooks';
import { test } from 'vitest';
import { Client } from '../support/client.ts';
import { describeConsole, expect } from './support/browser.ts';
import { checkLooks } from './support/looks.ts';
import { button, fill, press, row, takeShownOnce } from './support/settings.ts';

const JOURNEY_MS = 240_000;

describeConsole('settings', ({ platform, open }) => {
  const journey = (name, steps) => test(name, steps, JOURNEY_MS);

  journey('an admin makes a limited key and a key for a service, and revokes one', async () => {
    const { admin } = await platform.setUp();
    const page = await open(admin, '/settings/keys/');
    await button(page, 'New key').waitFor();
    await page.keyboard.press('c');
    await fill(page, { Name: 'Checkout' });
    await page.getByLabel('Role').selectOption('developer');
    await page.getByLabel('agent', { exact: true }).check();
    await press(page, 'Create key');
    const limited = new Client(admin.url, await takeShownOnce(page));
    await expect(row(page, 'Checkout')).toContainText('Only agent');
    expect(await page.content()).not.toContain(limited.key);
    expect((await limited.get('/v1/me')).principal.name).toBe('Test admin');

    await press(page, 'New key');
    await page.getByLabel('Owner').selectOption('service');
    await page.getByLabel('Role').selectOption('reviewer');
    await fill(page, { Name: 'Bot', 'Reviewer groups': 'finance, audit' });
    await press(page, 'Create key');
    const service = new Client(admin.url, await takeShownOnce(page));
    expect((await service.get('/v1/me')).principal).toMatchObject({ kind: 'service', groups: ['finance', 'audit'] });
    await checkLooks(page, 'settings-keys');

    await press(page, 'Revoke Checkout', 'Revoke key');
    await page.getByText('Key revoked').waitFor();
    await expect(row(page, 'Checkout')).toHaveCount(0);
    expect((await limited.send('GET', '/v1/me')).status).toBe(401);
  });

  journey('an admin sets, replaces and deletes a secret, and finds that in the audit trail', async () => {
    const page = await open(await platform.tenant(), '/settings/secrets/');
    await press(page, 'New secret');
    await fill(page, { Name: 'provider', Value: 'first-value' });
    await press(page, 'Save secret', 'Replace provider');
    await expect(page.getByLabel('Value')).toHaveValue('');
    await fill(page, { Value: 'second-value' });
    await press(page, 'Replace secret', 'New secret');
    await fill(page, { Name: 'provider', Value: 'third-value' });
    await press(page, 'Save secret');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('already a secret');
    await press(page, 'Cancel');
    await checkLooks(page, 'settings-secrets');
    await press(page, 'Delete provider', 'Delete secret');
    await page.getByText('No secrets').waitFor();

    await page.getByRole('link', { name: 'Audit trail' }).click();
    await row(page, 'secret.deleted').waitFor();
    await checkLooks(page, 'settings-audit');
    await row(page, 'secret.deleted').click();
    await press(page, 'All changes to this target');
    await expect(page.getByRole('row')).toHaveCount(4);
    await page.getByLabel('Filter by action').selectOption('secret.set');
    await expect(page.getByRole('row')).toHaveCount(3);
    await page.getByLabel('To', { exact: true }).fill('2020-01-01');
    await page.getByText('No entries match').waitFor();
    await expect(page).toHaveURL(/action=secret.set&to=2020-01-01/);
  });

  journey('an admin invites, changes and removes a member', async () => {
    const admin = await platform.tenant();
    const page = await open(admin, '/settings/members/');
    await press(page, 'Add member');
    await fill(page, { Name: 'Newcomer', Email: 'new@example.com', 'End-user id': 'u-1' });
    await press(page, 'Add and invite');
    const first = await takeShownOnce(page);
    await press(page, 'Invite Newcomer', 'Make link');
    const links = [first, await takeShownOnce(page)].map((url) => ({ token: new URL(url).hash.slice(1) }));
    const answers = await Promise.all(
      links.map((link) => new Client(admin.url).send('POST', '/v1/session/link', link)),
    );
    expect(answers.map(({ status }) => status)).toEqual([404, 200]);

    await press(page, 'Edit Newcomer');
    await page.getByLabel('Role').selectOption('reviewer');
    await fill(page, { 'Reviewer groups': 'finance' });
    await press(page, 'Save member');
    await expect(row(page, 'Newcomer')).toContainText('In finance');
    expect(await admin.list('/v1/members')).toContainEqual(
      expect.objectContaining({ role: 'reviewer', userId: 'u-1' }),
    );
    await checkLooks(page, 'settings-members');
    await press(page, 'Remove Newcomer', 'Remove member');
    await expect(page.locator('tr', { hasText: 'Newcomer' })).toHaveCount(0);
  });

  journey('an admin adds a webhook, tests it, enables it after a 410, redelivers, edits and deletes', async () => {
    const admin = await platform.tenant();
    const endpoint = platform.world.serve((_, index) => (index === 0 ? reply({ status: 410 }) : {}));
    const page = await open(admin, '/settings/webhooks/');
    await press(page, 'New webhook', 'Add header');
    await fill(page, { Name: 'backend', URL: endpoint.url, 'Header name': 'webhook-id', 'Header text': 'blue' });
    await page.getByLabel('run.failed').check();
    await press(page, 'Save webhook');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('headers itself');
    expect(await admin.list('/v1/secrets')).toEqual([]);
    await checkLooks(page, 'settings-webhook-form');
    await fill(page, { 'Header name': 'x-team' });
    await press(page, 'Save webhook');
    const secret = await takeShownOnce(page);

    await press(page, 'Send a test');
    await button(page, 'Enable again').waitFor();
    await checkLooks(page, 'settings-webhook');
    await press(page, 'Enable again');
    await page.getByText('Enabled', { exact: true }).waitFor();
    await page.getByRole('main').getByRole('link', { name: 'Webhooks' }).click();
    await expect(row(page, 'backend')).toContainText('Enabled');
    await checkLooks(page, 'settings-webhooks');
    await page.getByRole('link', { name: 'Deliveries' }).click();
    await row(page, 'webhook.test').waitFor();
    await checkLooks(page, 'settings-deliveries');
    await row(page, 'webhook.test').click();
    await press(page, 'Redeliver');
    await expect(page.getByRole('dialog')).toContainText('Delivered');
    await expect(page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'UTC' })).toHaveCount(2);
    await checkLooks(page, 'settings-delivery');
    const { headers, raw } = endpoint.calls[1];
    expect(new Webhook(secret).verify(raw, headers)).toMatchObject({ type: 'webhook.test' });

    const before = await admin.get('/v1/webhooks/backend');
    await page.goto('/settings/webhook/?name=backend');
    await press(page, 'Edit');
    await page.getByLabel('URL').waitFor();
    await admin.apply({ ...before, description: 'Theirs' });
    await press(page, 'Save webhook');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('changed this webhook meanwhile');
    await press(page, 'Cancel');
    await page.getByText('Theirs').waitFor();
    await press(page, 'Edit');
    await page.getByLabel('wait.*').check();
    await press(page, 'Save webhook');
    await page.getByText('wait.*, run.failed').waitFor();
    expect((await admin.get('/v1/webhooks/backend')).http).toEqual({ ...before.http, headers: { 'x-team': 'blue' } });
    await press(page, 'Delete', 'Delete webhook');
    await page.getByText('No webhooks').waitFor();
  });

  journey('an admin sets retention, exports the log and erases an end user', async () => {
    const { admin } = await platform.setUp();
    const run = await admin.run({ onBehalfOf: { id: 'u-7' } });
    const page = await open(admin, '/settings/data/');
    await press(page, 'Change retention');
    await fill(page, { 'Days to keep an ended run': '90' });
    await press(page, 'Set retention');
    await page.getByText('erased 90 days after').waitFor();

    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export the log')]);
    const lines = (await readFile(await download.path(), 'utf8')).trim().split('\n');
    expect(JSON.parse(lines.at(-1))).toMatchObject({ kind: 'manifest', after: run.id });

    await press(page, 'Erase an end user');
    await fill(page, { "End user's id": 'u-7', 'Type it again to confirm': 'u-8' });
    await press(page, 'Erase for good');
    await page.getByText('nothing was erased').waitFor();
    await fill(page, { 'Type it again to confirm': 'u-7' });
    await press(page, 'Erase for good');
    await page.getByText('Erased 1 run.').waitFor();
    expect((await admin.send('GET', `/v1/runs/${run.id}`)).status).toBe(404);
    await checkLooks(page, 'settings-data');
  });

  journey('a person changes their password', async () => {
    const admin = await platform.tenant();
    const [email, old, password] = ['own@example.com', 'the old password', 'the new password'];
    const { id } = await admin.post('/v1/members', { name: 'Member', email, role: 'viewer' });
    const token = (await admin.post(`/v1/members/${id}/invitation`)).url.split('#')[1];
    const page = await open(null, '/openapi.json');
    await page.context().unrouteAll();
    await page.request.post('/v1/session/join', { data: { token, password: old } });
    await page.goto('/settings/');
    await page.getByText(admin.tenantId).waitFor();
    await checkLooks(page, 'settings-account');
    await press(page, 'Change password');
    await fill(page, { 'Current password': 'wrong', 'New password': password, 'Repeat the new password': password });
    await page.keyboard.press('Enter');
    await page.getByText('That is not your password').waitFor();
    await fill(page, { 'Current password': old });
    await page.keyboard.press('Enter');
    await page.getByText('Password changed').waitFor();
    expect((await new Client(admin.url).send('POST', '/v1/session/sign-in', { email, password })).status).toBe(204);
  });

  journey('a viewer can make only keys of their own, and change nothing else', async () => {
    const hook = { kind: 'Webhook', name: 'chat', events: ['wait.edited'], slack: { url: { secret: 'slack' } } };
    const { admin } = await platform.setUp({ secrets: { slack: platform.world.serve().url }, also: [hook] });
    const page = await open(admin, '/settings/keys/', { role: 'viewer' });
    await press(page, 'New key');
    await expect(page.getByRole('dialog').getByRole('option')).toHaveText(['Viewer']);
    await fill(page, { Name: 'Laptop' });
    await press(page, 'Create key');
    await takeShownOnce(page);
    await expect(row(page, 'Laptop')).toContainText('Test viewer');
    await expect(row(page, 'A service')).toHaveCount(0);

    const changes = page.getByRole('main').getByRole('button', { name: /New|Add|Edit|Re|Delete|Send|Change|Erase/ });
    for (const [path, shown] of [
      ['members/', 'Test viewer'],
      ['secrets/', 'slack'],
      ['webhooks/', 'chat'],
      ['webhook/?name=chat', 'wait.edited'],
      ['data/', 'kept for ever'],
      ['deliveries/', 'Your role does not allow this'],
    ]) {
      await page.goto(`/settings/${path}`);
      await expect(page.getByRole('main')).toContainText(shown);
      await expect(changes).toHaveCount(0);
    }
  });
});
