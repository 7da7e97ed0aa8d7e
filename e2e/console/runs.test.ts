import { setTimeout as sleep } from 'node:timers/promises';
import { reply } from '@keelson/testkit';
import { test } from 'vitest';
import { calls, turns } from '../support/platform.ts';
import { describeConsole, expect, PHONE } from './support/browser.ts';
import { checkLooks } from './support/looks.ts';

const HELD = { script: turns(calls(['pay'])), tools: { pay: {} }, rules: [{ id: 'held', verdict: 'approve' }] };

const slowly = (ms, answer) => sleep(ms).then(() => answer);

const REFUND = [
  {
    text: 'I will check the order and its delivery.',
    ...calls(['look_up_order', { orderId: 'EX-1042' }], ['track_parcel', { orderId: 'EX-1042' }]),
  },
  calls(['issue_refund', { orderId: 'EX-1042', amount: 240, currency: 'USD', reason: 'Arrived damaged' }]),
  calls(['send_voucher', { amount: 500 }], ['notify_teams', { teams: ['warehouse', 'carrier', 'press'] }]),
  { text: 'I have refunded **$240** for order EX-1042, and told the warehouse and the carrier.' },
];

const SUPPORT = {
  script: ({ turn }, index) =>
    index === 1
      ? slowly(200, { status: 503 })
      : slowly(600, { ...REFUND[turn], usage: { input: 310 + turn * 95, output: 48 + turn * 17 } }),
  model: { name: 'example-large', price: { input: 3, output: 15 } },
  agent: { name: 'support', model: 'example-large' },
  tools: {
    look_up_order: { effect: 'read', handler: () => slowly(300, { item: 'Desk lamp', total: 240 }) },
    track_parcel: {
      effect: 'read',
      handler: (_, index) => slowly(250, index ? { delivered: true } : reply({ status: 503 })),
    },
    issue_refund: { handler: () => slowly(450, { refundId: 'RF-0007', status: 'paid' }) },
    send_voucher: {},
    notify_teams: { handler: () => slowly(250, { sent: true }) },
  },
  rules: [
    {
      id: 'large-refund',
      tools: ['issue_refund'],
      when: 'args.amount > 100',
      verdict: 'approve',
      reason: 'Refunds above $100 need a reviewer',
    },
    { id: 'no-vouchers', tools: ['send_voucher'], verdict: 'block', reason: 'Vouchers are paused' },
    { id: 'notices', tools: ['notify_teams'], verdict: 'allow' },
    { id: 'no-press', tools: ['notify_teams'], each: 'args.teams', when: 'item == "press"', verdict: 'block' },
  ],
};

const button = (page, name) => page.getByRole('button', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name, exact: true });
const span = (page, name) => page.getByRole('treeitem', { name });

describeConsole('runs', ({ platform, open }) => {
  test('finds runs by search and filters that stay in the address, and cancels those that match', async () => {
    const { admin } = await platform.setUp(HELD);
    const page = await open(admin, '/runs/');
    await page.getByText('No runs yet').waitFor();
    const kept = await admin.run({ input: 'Pay the florist', onBehalfOf: { id: 'u-1' } });
    await admin.run({ input: 'Pay the baker', onBehalfOf: { id: 'u-2' }, metadata: { channel: 'email' } });
    await admin.run({ input: 'Pay the miller', onBehalfOf: { id: 'u-2' }, metadata: { channel: 'chat' } });
    const rows = page.getByRole('row', { name: /Pay the/ });
    await expect(rows).toHaveCount(3);

    await page.keyboard.type('/FLOR');
    await expect(rows).toHaveText([/florist/]);
    await page.getByRole('searchbox').fill('nothing');
    await button(page, 'Clear filters').click();
    await button(page, 'Filter').click();
    await page.getByLabel('End user').fill('u-2');
    await page.getByLabel('Metadata').fill('channel=email');
    await button(page, 'Apply').click();
    await page.getByLabel('Agent', { exact: true }).selectOption('agent');
    await page.getByLabel('Time').selectOption('Last hour');
    await page.reload();
    await expect(rows).toHaveText([/baker/]);
    await page.getByRole('button', { name: /channel=email/ }).click();
    await expect(rows).toHaveCount(2);
    await checkLooks(page, 'runs');

    await button(page, 'Cancel matching runs').click();
    await button(page, 'Cancel 2 runs').waitFor();
    const late = await admin.run({ input: 'Pay the latecomer', onBehalfOf: { id: 'u-2' } });
    await button(page, 'Cancel 2 runs').click();
    await expect(rows).toHaveText([/Waiting/, /Cancelled/, /Cancelled/]);
    for (const run of [kept, late]) expect((await admin.rested(run)).status).toBe('waiting');
    await button(page, 'Any status').click();
    await page.getByRole('menuitemcheckbox', { name: 'Waiting' }).click();
    await page.keyboard.press('Escape');
    await expect(rows).toHaveCount(1);
    await rows.click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pay the latecomer');
  }, 180_000);

  test('shows a trace with its verdicts, waits, retries and parts, and what the model saw', async () => {
    const { admin, reviewer } = await platform.setUp(SUPPORT);
    const input = 'My desk lamp arrived damaged. Please refund order EX-1042.';
    const run = await admin.run({
      agent: 'support',
      input,
      onBehalfOf: { id: 'example-customer' },
      metadata: { channel: 'chat' },
    });
    const page = await open(admin, `/run/?id=${run.id}`, { name: 'Example Admin' });
    const detail = page.getByRole('region', { name: 'Detail' });
    await expect(page.getByRole('link', { name: 'Open in the inbox' }).first()).toHaveAttribute(
      'href',
      new RegExp(run.waitingOn[0].id),
    );
    await reviewer.decide(run.waitingOn[0], 'approve', 'The photos show the damage');
    await span(page, /Outcome Completed/).waitFor();
    await expect(span(page, /Attempt/)).toHaveText([/Attempt 1Error/, /Attempt 2OK/]);
    await expect(span(page, /Part \d/)).toHaveText([/1 itemDenied/, /2 itemsOK/]);

    await span(page, /issue_refund/).click();
    await page.reload();
    await expect(detail).toContainText('large-refund in policy v1');
    await checkLooks(page, 'trace');
    await page.keyboard.press('j');
    await expect(detail).toContainText('The photos show the damage');
    await tab(page, 'What the model saw').click();
    await expect(detail.getByRole('article').filter({ hasText: 'Desk lamp' }).last()).toContainText('Untrusted');
    await expect(detail).not.toContainText('RF-0007');
    await checkLooks(page, 'trace-context');

    await page.getByLabel('Errors only').click();
    await expect(span(page, /send_voucher Denied/)).toBeVisible();
    await expect(span(page, /look_up_order/)).toHaveCount(0);
    await tab(page, 'Effects').click();
    await expect(page.getByRole('row', { name: /notify_teams/ })).toContainText('2 completed, 0 failed, 1 denied');
    await checkLooks(page, 'trace-effects');

    const { seq } = await admin.rested(run);
    await page.goto(`/run/?id=${run.id}&tab=events&event=${seq}&view=state`);
    await expect(page.getByRole('option', { selected: true })).toContainText('run.finished');
    await expect(detail.locator('.cm-changedLine', { hasText: '"status"' })).toContainText('completed');
    await checkLooks(page, 'trace-events');
  }, 240_000);

  test('streams an answer, keeps hostile Markdown as text, and takes a message', async () => {
    let release;
    const rest = new Promise((resolve) => (release = resolve));
    const hostile = '<img src=x onerror="alert(1)"> ![pixel](/pixel.png) [click](javascript:alert(1)) a\u202Eb';
    const script = turns({ text: ['**First** words ', rest, hostile] }, { text: 'You are welcome' });
    const { admin } = await platform.setUp({ script });
    const run = await admin.start({ input: '<script>alert(1)</script>' });
    const page = await open(admin, `/run/?id=${run.id}&tab=conversation`);
    const conversation = page.getByRole('region', { name: 'Conversation' });
    await expect(conversation.locator('strong')).toHaveText('First');
    release();
    await page.getByText('Completed').waitFor();
    for (const text of ['<script>alert(1)</script>', '<img src=x onerror="alert(1)">', 'aU+202Eb'])
      await expect(conversation).toContainText(text);
    await expect(conversation.locator('img, script, a[href^=javascript]')).toHaveCount(0);

    await page.getByLabel('Message').fill('Thanks');
    await page.keyboard.press('Enter');
    await expect(conversation.getByRole('article')).toHaveText([/script/, /First words/, 'Thanks', /You are welcome/]);
    await checkLooks(page, 'trace-conversation');
  }, 120_000);

  test('resumes with higher limits and cancels, neither of which a viewer is offered', async () => {
    const { admin } = await platform.setUp({
      ...HELD,
      script: turns(calls(['look']), calls(['pay'])),
      tools: { look: { effect: 'read' }, pay: {} },
      rules: [{ id: 'held', tools: ['pay'], verdict: 'approve' }],
    });
    const run = await admin.run({ limits: { turns: 1 } });
    const viewer = await open(admin, `/run/?id=${run.id}`, { role: 'viewer', viewport: PHONE });
    await span(viewer, /Outcome Exhausted/).waitFor();
    await expect(button(viewer, 'Resume')).toHaveCount(0);
    await checkLooks(viewer, 'trace-exhausted');
    await viewer.goto('/run/?id=unknown');
    await viewer.getByRole('heading', { name: 'Not found' }).waitFor();

    const page = await open(admin, `/run/?id=${run.id}`, { role: 'developer' });
    await button(page, 'Resume').click();
    await page.getByLabel('Turns').fill('7');
    await button(page, 'Resume run').click();
    await span(page, /Approval Pending/).waitFor();
    await button(page, 'Cancel run').click();
    await page.getByLabel('Reason').fill('Not needed');
    await page.keyboard.press('Enter');
    await span(page, /Outcome Cancelled/).waitFor();
    expect(await admin.rested(run)).toMatchObject({ status: 'cancelled', limits: { turns: 7 } });
  }, 120_000);
});
