import { setTimeout as sleep } from 'node:timers/promises';
import { test } from 'vitest';
import { calls, turns } from '../support/platform.ts';
import { describeConsole, expect } from './support/browser.ts';

const APPROVALS = 30;
/** Longer than the console rests between reads, so that each approval is measured alone. */
const PAUSE_MS = 500;

function noteArrivals() {
  window.arrivals = [];
  new MutationObserver(() => {
    const rows = document.querySelectorAll('[aria-label=Queue] > li').length;
    while (window.arrivals.length < rows) window.arrivals.push(Date.now());
  }).observe(document.body, { childList: true, subtree: true });
}

function measure({ platform, open }) {
  test('from the event of an approval, stamped just before its commit, to its row', { timeout: 180_000 }, async () => {
    const { admin } = await platform.setUp({
      script: turns(calls(['pay'])),
      tools: { pay: {} },
      rules: [{ id: 'held', verdict: 'approve' }],
    });
    const page = await open(admin, '/inbox/');
    await page.getByText('Nothing is waiting').waitFor();
    await page.evaluate(noteArrivals);
    for (let count = 0; count < APPROVALS; count++) {
      await sleep(PAUSE_MS);
      await admin.run();
    }
    await expect(page.getByRole('list', { name: 'Queue' }).getByRole('listitem')).toHaveCount(APPROVALS);
    const arrivals = await page.evaluate(() => window.arrivals);
    const delays = (await admin.list('/v1/approvals'))
      .map(({ createdAt }, index) => arrivals[index] - Date.parse(createdAt))
      .toSorted((a, b) => a - b);
    const at = (share) => delays[Math.ceil(share * APPROVALS) - 1];
    process.stdout.write(`${APPROVALS} approvals: median ${at(0.5)} ms, p95 ${at(0.95)} ms, slowest ${at(1)} ms\n`);
  });
}

describeConsole('inbox latency', measure);
