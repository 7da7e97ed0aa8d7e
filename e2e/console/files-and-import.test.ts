import { text } from 'node:stream/consumers';
import { reply } from '@keelson/testkit';
import { test } from 'vitest';
import { calls, turns } from '../support/platform.ts';
import { describeConsole, expect } from './support/browser.ts';
import { checkLooks } from './support/looks.ts';

const SHOP = `
openapi: 3.1.0
info: { title: Shop }
servers: [{ url: "https://shop.example.com" }]
security: [{ token: [] }]
components: { securitySchemes: { token: { type: http, scheme: bearer } } }
paths:
  /orders:
    get: { operationId: listOrders, summary: List the orders of a customer }
    post: { operationId: placeOrder, summary: Place an order, deprecated: true }
  /orders/{orderId}/refunds/{refundId}:
    delete: { operationId: withdrawRefund, summary: Withdraw a refund that has not been paid yet }
`;

describeConsole('files and OpenAPI import', ({ platform, open }) => {
  test('operations are chosen, previewed and applied', async () => {
    const admin = await platform.tenant();
    const page = await open(admin, '/tools/');
    await page.getByRole('link', { name: 'Import' }).click();
    const choose = (document) =>
      page
        .getByLabel('OpenAPI document')
        .setInputFiles({ name: 'shop.yaml', mimeType: 'application/yaml', buffer: Buffer.from(document) });
    await choose('swagger: "2.0"');
    await expect(page.getByText('This is Swagger 2')).toBeVisible();
    await choose(SHOP);
    await page.getByLabel('All 3').check();
    await page.getByLabel('POST /orders').uncheck();
    await page.getByLabel('Prefix').fill('shop_');
    await checkLooks(page, 'import');

    await page.getByRole('button', { name: 'Preview 2 tools' }).click();
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('name: shop_list_orders');
    await expect(dialog).toContainText('There is no secret "SHOP_TOKEN"');
    await checkLooks(page, 'import-preview');
    await admin.ok('PUT', '/v1/secrets/SHOP_TOKEN', { value: 'token' });
    await dialog.getByRole('button', { name: 'Apply' }).click();
    await expect(page.getByRole('link', { name: 'shop_withdraw_refund' })).toBeVisible();
    expect(await admin.list('/v1/tools')).toHaveLength(2);
  });

  test("a run's files are downloaded from its trace", async () => {
    const headers = { 'content-type': 'application/pdf', 'content-disposition': 'attachment; filename=invoice.pdf' };
    const { admin } = await platform.setUp({
      tools: { fetch: { effect: 'read', handler: () => reply({ status: 200, body: '%PDF', headers }) } },
      script: turns(calls(['fetch'])),
    });
    const file = await admin.ok('POST', '/v1/files?name=page.html', '<h1>Hello</h1>', { 'content-type': 'text/html' });
    const run = await admin.run({ files: [file.id] });
    const page = await open(admin, `/run/?id=${run.id}&tab=conversation`);
    async function download(name) {
      const [saved] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('button', { name: `Download ${name}` }).click(),
      ]);
      return [saved.suggestedFilename(), await text(await saved.createReadStream())];
    }
    expect(await download('page.html')).toEqual(['page.html', '<h1>Hello</h1>']);
    await page.getByRole('link', { name: /fetch/ }).click();
    expect(await download('invoice.pdf')).toEqual(['invoice.pdf', '%PDF']);
    await checkLooks(page, 'trace-file');
  });
});
