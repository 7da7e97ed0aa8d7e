import { test } from 'vitest';
import { calls, turns } from '../support/platform.ts';
import { describeConsole, expect } from './support/browser.ts';
import { checkLooks } from './support/looks.ts';

describeConsole('playground', ({ platform, open }) => {
  test('chats with an agent for an end user, through an approval, and leads to the trace', async () => {
    const { admin, reviewer } = await platform.setUp({
      script: turns({ text: 'How can I help?' }, calls(['pay']), { text: 'It is paid' }),
      tools: { pay: {} },
      rules: [{ id: 'held', verdict: 'approve' }],
      also: [{ kind: 'Agent', name: 'billing', model: 'model', tools: ['pay'] }],
    });
    const page = await open(admin, '/playground/?agent=billing', { role: 'developer' });
    await page.getByLabel('On behalf of').fill('{"id": ');
    await page.getByLabel('Message').fill('Hello');
    await page.keyboard.press('Enter');
    await page.getByText('The end user is not valid JSON').waitFor();
    await checkLooks(page, 'playground-new');
    await page.getByLabel('On behalf of').fill('{"id": "u-7", "tier": "gold"}');
    await page.getByRole('button', { name: 'Send' }).click();
    await page.getByText('How can I help?').waitFor();

    await page.getByLabel('Message').fill('Pay my bill');
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'Open in the inbox' }).waitFor();
    await checkLooks(page, 'playground');
    const [run] = await admin.list('/v1/runs');
    expect(run).toMatchObject({ agent: 'billing', onBehalfOf: { id: 'u-7', tier: 'gold' } });
    await reviewer.decide(run.waitingOn[0], 'approve');
    await page.getByText('It is paid').waitFor();
    await page.getByRole('link', { name: 'Trace' }).click();
    await expect(page.getByRole('treeitem', { name: /^Turn/ })).toHaveCount(3);
  }, 180_000);
});
