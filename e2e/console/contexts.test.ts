import { test } from 'vitest';
import { context, docsOf, pdfOf } from '../contexts/support.ts';
import { calls, turns } from '../support/platform.ts';
import { describeConsole, expect } from './support/browser.ts';
import { checkLooks } from './support/looks.ts';

const file = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

describeConsole('contexts', ({ platform, open }) => {
  test("an end user's documents are uploaded, searched, read by version and deleted", async () => {
    const admin = await platform.tenant();
    await admin.apply(context({ scope: 'user', description: 'What this customer has sent us.' }));
    await docsOf(admin).put('guides/refunds.md', 'Refunds take a month.', { owner: 'jo' });
    const page = await open(admin, '/contexts/?name=docs');
    await page.getByLabel('End user').fill('jo');
    await page.getByRole('button', { name: 'Upload' }).click();
    const files = [
      file('refunds.md', '# Refunds\nThey take <b>a week</b>.'),
      file('terms.pdf', pdfOf('No refund on sale items')),
    ];
    await page.getByLabel('Files').setInputFiles([...files, file('broken.json', '{')]);
    await page.getByLabel('Folder').fill('guides/');
    await page.getByRole('button', { name: 'Upload files' }).click();
    await expect(page.getByRole('dialog')).toContainText('broken.json: The document cannot be read as JSON');
    await page.getByRole('button', { name: 'Cancel' }).click();
    await expect(page.getByRole('link', { name: 'guides/terms.pdf' })).toBeVisible();
    await checkLooks(page, 'context');

    await page.getByLabel('Search as an agent does').fill('refund');
    await expect(page.getByRole('list', { name: 'Hits' })).toContainText('Page 1');
    await checkLooks(page, 'context-search');
    await page.getByRole('link', { name: 'guides/refunds.md' }).click();
    await expect(page.getByRole('region', { name: 'Text' })).toContainText('They take <b>a week</b>.');
    await page.getByRole('link', { name: 'v1' }).click();
    await expect(page.getByText('Refunds take a month.')).toBeVisible();
    await checkLooks(page, 'context-document');
    await page.getByRole('button', { name: 'Delete' }).click();
    await page.getByRole('button', { name: 'Delete document' }).click();
    await expect(page.getByRole('link', { name: 'guides/terms.pdf' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'guides/refunds.md' })).toBeHidden();
  });

  test('a run shows what was retrieved against what was read', async () => {
    const read = (path) => ['context_cat', { context: 'docs', path }];
    const script = turns(
      undefined,
      calls(['context_search', { context: 'docs', query: 'refund' }]),
      calls(read('a.md'), read('c.md')),
    );
    const { admin } = await platform.setUp({ script, agent: { contexts: ['docs'] }, also: [context()] });
    for (const [path, text] of Object.entries({
      'a.md': 'Refunds',
      'b.md': 'No refund on sale items',
      'c.md': 'Parcels',
    }))
      await docsOf(admin).put(path, text);
    const page = await open(admin, `/run/?id=${(await admin.run()).id}&tab=sources`);
    await expect(page.getByRole('list', { name: 'Sources' }).getByRole('listitem')).toHaveText([
      /a\.md.*Retrieved and read.*hit 1 for “refund”/,
      /b\.md.*Retrieved only/,
      /c\.md.*Read, not retrieved/,
    ]);
    await checkLooks(page, 'run-sources');
  });
});
