import { test } from 'vitest';
import { calls, turns } from '../support/platform.ts';
import { describeConsole, expect } from './support/browser.ts';
import { confirm, editorOf, save, write } from './support/editing.ts';
import { checkLooks } from './support/looks.ts';

const JOURNEY_MS = 240_000;

const REFUNDS = {
  script: turns(calls(['refund', { amount: 40 }], ['refund', { amount: 250 }])),
  tools: { refund: { input: { type: 'object', properties: { amount: { type: 'number' } }, required: ['amount'] } } },
};

const policy = (when) => `kind: Policy
name: policy
totals:
  - { name: refunded, tools: [refund], amount: args.amount }
rules:
  - { id: all, verdict: allow }
  - id: large
    tools: [refund]
    when: ${when}
    verdict: approve
    reason: Above the agent's authority
    quorum: 2
tests:
  - { name: holds a large refund, tool: refund, args: { amount: 101 }, expect: approve }
`;

describeConsole('policies', ({ platform, open }) => {
  test(
    'an admin edits, tries, backtests, saves and rolls back',
    async () => {
      const { admin } = await platform.setUp(REFUNDS);
      await admin.run();
      const page = await open(admin, '/policies/');
      await page.getByRole('link', { name: 'policy', exact: true }).click();
      await page.getByRole('combobox', { name: 'Tool', exact: true }).selectOption('refund');
      await expect(page.getByLabel('Arguments')).toHaveValue('amount: 1\n');
      await page.getByLabel('Arguments').fill('amount: 250');
      await page.getByRole('button', { name: 'Try the call' }).click();
      const outcome = page.getByRole('region', { name: 'Outcome' });
      await expect(outcome).toContainText('Allow');

      await page.getByRole('tab', { name: 'Edit' }).click();
      await write(page, policy('args.amuont > 100'));
      await expect(page.getByRole('list', { name: 'Faults' })).toContainText('Did you mean "amount"?');
      await expect(page.locator('.cm-lintRange')).toHaveText('args.amuont > 100');
      await write(page, policy('args.amount > 200'));
      await expect(outcome).toContainText('policy/large');
      await page.getByRole('tab', { name: 'Tests' }).click();
      await expect(page.getByText('0 of 1 passed')).toBeVisible();
      await checkLooks(page, 'policies-tests');
      await write(page, policy('args.amount > 100'));
      await expect(page.getByText('1 of 1 passed')).toBeVisible();

      await expect(page.getByText('No faults')).toBeVisible();
      await page.keyboard.press('ControlOrMeta+s');
      const dialog = page.getByRole('dialog');
      await expect(dialog).toContainText('1 of 2 recorded calls would get another verdict');
      await dialog.getByText('1 call', { exact: true }).click();
      await expect(dialog.getByRole('listitem').first()).toContainText('250');
      await checkLooks(page, 'policies-backtest');
      expect((await admin.get('/v1/policies/policy')).version).toBe(1);
      await confirm(page, 'Save');
      await expect(page.getByRole('region', { name: 'Rules' })).toContainText('2 reviewers');
      await page.getByRole('tab', { name: 'Backtest' }).click();
      await page.getByRole('button', { name: 'Run the backtest' }).click();
      await expect(page.getByText('1 of 2 recorded calls')).toBeVisible();
      await page.getByRole('tab', { name: 'Try a call' }).click();
      await expect(outcome).toContainText('Needs approval');
      await checkLooks(page, 'policies-rules');

      await page.goto('/policies/?name=policy&tab=versions&version=1');
      await page.getByRole('button', { name: 'Roll back to v1' }).click();
      await expect(dialog).toContainText('None of 2 recorded calls');
      await confirm(page, 'Roll back');
      expect(await admin.get('/v1/policies/policy')).toMatchObject({ version: 3, rules: [{ id: 'all' }] });
    },
    JOURNEY_MS,
  );

  test(
    'a warning does not stop a save, and a developer can only try',
    async () => {
      const { admin } = await platform.setUp(REFUNDS);
      const page = await open(admin, '/policies/?new=totals');
      await expect(page.getByText('No faults')).toBeVisible();
      await write(page, 'kind: Policy\nname: later\nrules:\n  - { id: big, when: args.size > 1, verdict: block }\n');
      await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('size');
      await expect(page.locator('.cm-lintRange').first()).toHaveText('args.size > 1');
      await checkLooks(page, 'policies-warning');
      await save(page, 'Create');

      const developer = await open(admin, '/policies/?name=later', { role: 'developer' });
      await expect(developer.getByRole('tab', { name: 'Try a call' })).toBeVisible();
      await expect(developer.getByRole('tab', { name: 'Edit' })).toHaveCount(0);
    },
    JOURNEY_MS,
  );

  test(
    'the operator writes a policy for every tenant, without a backtest',
    async () => {
      const admin = await platform.tenant();
      const page = await open(admin, '/operator/policies/', { role: 'viewer', operator: true });
      await page.getByRole('button', { name: 'Start from a template' }).click();
      await expect(editorOf(page)).toContainText('hold-writes');
      await page.getByLabel('Tool', { exact: true }).fill('wire');
      await page.getByRole('button', { name: 'Try the call' }).click();
      await expect(page.getByRole('region', { name: 'Outcome' })).toContainText('hold-writes');
      await expect(page.getByRole('tab', { name: 'Backtest' })).toHaveCount(0);
      await checkLooks(page, 'policies-operator');
      await save(page, 'Create');
      expect(await platform.operator.list('/v1/policies')).toMatchObject([{ name: 'writes' }]);
      expect(await admin.list('/v1/policies')).toEqual([]);
    },
    JOURNEY_MS,
  );
});
