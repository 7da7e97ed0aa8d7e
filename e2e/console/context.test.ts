import { test } from 'vitest';
import { calls } from '../support/platform.ts';
import { describeConsole, expect } from './support/browser.ts';
import { checkLooks } from './support/looks.ts';

describeConsole('context', ({ platform, open }) => {
  test('shows what a request is made of, what was compacted, and the typed state', async () => {
    const task = ['change_state', { class: 'tasks', id: 'read', set: { title: 'Read the pages' } }];
    const { admin } = await platform.setUp({
      script: ({ raw }, n) => ({
        ...(n < 3 ? calls(['page', { n }], task) : { text: 'Done' }),
        usage: { input: raw.length >> 2, output: 9 },
      }),
      tools: { page: { effect: 'read', handler: () => 'lorem ipsum '.repeat(400) } },
      agent: { context: { targetTokens: 3500 }, state: { tasks: true }, forced: [{ tool: 'page', when: 'start' }] },
    });
    const page = await open(admin, `/run/?id=${(await admin.run()).id}`);
    await page.getByRole('treeitem', { name: 'Compaction' }).first().click();
    await page.getByText('The context passed its target').waitFor();
    await page.getByRole('treeitem', { name: 'Turn 4' }).click();
    await expect(page.getByRole('figure')).toContainText(/Tools.*Forced calls.*Results/);
    await checkLooks(page, 'trace-context');
    await page.getByRole('tab', { name: 'What the model saw' }).click();
    await page.getByText('[stub]').first().waitFor();
    await page.getByRole('tab', { name: 'State', exact: true }).click();
    await page.getByRole('tabpanel', { name: 'State', exact: true }).getByText('Read the pages').waitFor();
  });
});
