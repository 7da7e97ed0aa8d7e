import { test } from 'vitest';
import { calls } from '../support/platform.ts';
import { describeConsole, expect } from './support/browser.ts';
import { checkLooks } from './support/looks.ts';

describeConsole('overview', ({ platform, open }) => {
  test('goes from first steps to live figures that link to their lists', async () => {
    const { admin } = await platform.setUp({
      script: ({ messages }) => (messages.at(-1).content === 'Pay' ? calls(['pay']) : { text: 'Done' }),
      tools: { pay: {} },
      rules: [{ id: 'held', verdict: 'approve' }],
    });
    const page = await open(admin, '/');
    await expect(page.getByRole('region', { name: 'No runs yet' }).getByRole('img', { name: 'Done' })).toHaveCount(2);
    await checkLooks(page, 'overview-first');

    await admin.run();
    const [dropped] = await Promise.all([1, 2, 3].map(() => admin.run({ input: 'Pay' })));
    await admin.post(`/v1/runs/${dropped.id}/cancel`, {});
    const link = (name) => page.getByRole('main').getByRole('link', { name });
    await expect(link(/^2 approvals the oldest for \d/)).toHaveAttribute('href', /^\/inbox\//);
    await expect(link('Completed 1 50%')).toHaveAttribute('href', /^\/runs\/\?status=completed&since=/);
    await expect(link('Cancelled 1 50%')).toHaveAttribute('href', /^\/runs\/\?status=cancelled&since=/);
    await expect(link('Waiting 2')).toHaveAttribute('href', '/runs/?status=waiting');
    await expect(page.getByText('Healthy · 1 worker')).toBeVisible();

    await page.getByLabel('Runs that started in the').selectOption('7d');
    await page.reload();
    await expect(page.getByLabel('Runs that started in the')).toHaveValue('7d');
    await expect(page.locator('.recharts-bar-rectangle path')).toHaveCount(1);
    await checkLooks(page, 'overview');
    await link(/^Today \$0\.0*[1-9]/).click();
    await expect(page.getByLabel('Period')).toHaveValue('today');
  }, 120_000);
});
