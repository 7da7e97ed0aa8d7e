import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { describeConsole, expect } from './support/browser.ts';
import { checkLooks } from './support/looks.ts';

const JOURNEY_MS = 150_000;
const FORMULA = '=1+1 <b>x</b>';

const PER_USER = { kind: 'Budget', name: 'per-user', scope: 'user', period: 'month', usd: 20 };

const cellsOf = (page, table, row = 1) =>
  page.getByRole('table', { name: table }).getByRole('row').nth(row).getByRole('cell');

describeConsole('budgets', ({ platform, open }) => {
  /** Each run costs $1: `crawler` has spent $3, of which u-7 spent $2, and `agent` $1. */
  async function spend() {
    const { admin } = await platform.setUp({
      script: () => ({ text: 'Done', usage: { input: 0, output: 1000 } }),
      model: { price: { input: 0, output: 1000 }, maxOutputTokens: 1000 },
      also: [
        { kind: 'Agent', name: 'crawler', model: 'model' },
        PER_USER,
        { kind: 'Budget', name: 'all', period: 'month', usd: 100, tokens: 5_000_000 },
      ],
    });
    for (const id of ['u-7', 'u-7', FORMULA]) await admin.run({ agent: 'crawler', onBehalfOf: { id } });
    await admin.run();
    await platform.operator.ok('PUT', `/v1/tenants/${admin.tenantId}/caps`, { caps: [{ period: 'month', usd: 50 }] });
    return admin;
  }

  test('an operator finds what cost so much, stops it, and lifts the switch', { timeout: JOURNEY_MS }, async () => {
    const admin = await spend();
    const page = await open(admin, '/budgets/');
    await expect(cellsOf(page, 'Spend by agent')).toHaveText(['crawler', '3', '3,000', '75%', '$3.00', '']);
    await expect(page.locator('.recharts-bar-rectangle path')).toHaveCount(2);
    await checkLooks(page, 'budgets');

    await page.getByLabel('Period').selectOption('7d');
    await cellsOf(page, 'Spend by agent').first().click();
    await expect(page).toHaveURL(/period=7d&agent=crawler&by=user/);
    await expect(cellsOf(page, 'Spend by user')).toContainText(['u-7', '$2.00']);
    await expect(cellsOf(page, 'Spend by user', 2).first()).toHaveText(FORMULA);
    await expect(page.getByRole('link', { name: 'Runs of u-7' })).toHaveAttribute('href', /agent=crawler&user=u-7/);
    const [file] = await Promise.all([page.waitForEvent('download'), page.getByText('Download CSV').click()]);
    const lines = readFileSync(await file.path(), 'utf8')
      .trim()
      .split('\r\n');
    expect(lines.slice(1).map((line) => line.slice(11))).toEqual([
      `crawler,model,'${FORMULA},1,0,1000,1,0`,
      'crawler,model,u-7,2,0,2000,2,0',
    ]);

    await page.goBack();
    await page.getByRole('button', { name: 'Stop crawler' }).click();
    await page.getByLabel('Reason').fill('It loops');
    await checkLooks(page, 'budgets-stop');
    await page.getByRole('button', { name: 'Stop now' }).click();
    await expect(page.getByText('A kill switch is stopping the agent crawler.')).toBeVisible();
    const stopped = await admin.run({ agent: 'crawler' });
    expect(stopped.waitingOn).toMatchObject([{ kind: 'kill_switch' }]);

    await page.goto('/');
    await page.getByRole('link', { name: '1 run at a kill switch' }).click();
    const lift = page.getByRole('button', { name: 'Lift the switch on the agent crawler' });
    await expect(cellsOf(page, 'Caps')).toContainText(['$50.00 a month', '$50.00', '$4.00', '$0.00', '$46.00']);
    await expect(lift).toBeInViewport();
    await checkLooks(page, 'budgets-switches');
    await lift.click();
    await page.getByRole('button', { name: 'Lift switch' }).click();
    await expect(page.getByText('None is on.')).toBeVisible();
    await expect.poll(async () => (await admin.rested(stopped)).status).toBe('completed');
  });

  test('an admin edits, creates and deletes budgets', { timeout: JOURNEY_MS }, async () => {
    const admin = await spend();
    const page = await open(admin, '/budgets/');
    const form = page.getByRole('dialog');
    const press = (name) => page.getByRole('button', { name }).click();
    await expect(cellsOf(page, 'Allowances of per-user')).toContainText(['u-7', '$20.00', '$2.00', '$0.00', '$18.00']);

    await press('Edit per-user');
    await form.getByLabel('US dollars').fill('30');
    await form.getByLabel('Alert at').fill('50, lots');
    await press('Add an override');
    await form.getByLabel('User’s id').fill('u-7');
    await form.getByRole('group').getByLabel('US dollars').fill('1.5');
    await press('Save budget');
    await expect(form.getByRole('alert')).toContainText('“lots” is not');
    await checkLooks(page, 'budgets-form');
    await form.getByLabel('Alert at').fill('50%, 90%');
    await press('Save budget');
    await expect(cellsOf(page, 'Allowances of per-user')).toContainText([
      'Used up',
      '$1.50',
      '$2.00',
      '$0.00',
      '$0.00',
    ]);
    expect(await admin.get('/v1/budgets/per-user')).toMatchObject({
      usd: 30,
      alertAt: [50, 90],
      overrides: { 'u-7': { usd: 1.5 } },
    });

    await press('Edit per-user');
    await admin.apply(PER_USER);
    await press('Save budget');
    await expect(form.getByRole('alert')).toContainText('changed this budget meanwhile');
    await press('Cancel');

    await press('New budget');
    await form.getByLabel('Name').fill('all');
    await form.getByLabel('Applies to').selectOption('key');
    await form.getByLabel('Tokens').fill('9000');
    await press('Save budget');
    await expect(form.getByRole('alert')).toContainText('Another budget is named all');
    await form.getByLabel('Name').fill('per-key');
    await press('Save budget');
    const [{ name: keyName }] = await admin.list('/v1/keys');
    await expect(cellsOf(page, 'Allowances of per-key')).toContainText([keyName, '9,000 tokens', '4,000 tokens']);

    await press('Delete per-user');
    await press('Delete budget');
    await expect(page.getByRole('heading', { level: 3 })).toHaveText(['all', 'per-key']);
  });

  test('a viewer sees all of it, and can change nothing', { timeout: JOURNEY_MS }, async () => {
    const admin = await spend();
    await admin.post('/v1/kill-switches', { scope: 'tenant', reason: 'An incident' });
    const page = await open(admin, '/budgets/?by=model#kill-switches', { role: 'viewer' });
    await expect(cellsOf(page, 'Spend by model')).toContainText(['model', '$4.00']);
    await expect(cellsOf(page, 'Allowances of per-user').first()).toHaveText('u-7');
    await expect(page.getByText('Stops everything')).toBeInViewport();
    await expect(page.getByRole('button', { name: /^(New|Edit|Delete|Stop|Set|Lift) / })).toHaveCount(0);

    await page.goto('/budgets/?from=2020-01-01&to=2020-01-31');
    await expect(page.getByText('Nothing was spent')).toBeVisible();
    await checkLooks(page, 'budgets-viewer');
    await page.goto('/budgets/?from=soon');
    await expect(page.getByRole('region', { name: 'Spend' }).getByRole('alert')).toContainText('from');
  });
});
