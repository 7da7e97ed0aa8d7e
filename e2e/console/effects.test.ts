import { offboarding } from '@keelson/offboarding';
import { test } from 'vitest';
import { setUpExample } from '../support/examples.ts';
import { describeConsole, expect } from './support/browser.ts';
import { checkLooks } from './support/looks.ts';

describeConsole('effects', ({ platform, open }) => {
  test("shows a reviewer the dry run, and a developer each part's life and how to undo it", async () => {
    const { admin, reviewer } = await setUpExample(platform, offboarding);
    const run = await admin.reaches(await admin.start({ agent: 'offboarder' }), 'approval');
    const approval = run.waitingOn.find(({ kind }) => kind === 'approval');
    const page = await open(admin, `/inbox/?id=${approval.id}`);
    await expect(page.getByText('Loses sign-in, mail and the admin role')).toHaveCount(8);
    await checkLooks(page, 'inbox-preview');

    await reviewer.decide(approval, 'approve', undefined, { items: [0, 1, 2, 3, 4, 5] });
    await admin.reaches(run);
    await page.goto(`/run/?id=${run.id}&tab=effects`);
    await page.getByRole('row', { name: /117 completed, 1 failed, 2 denied/ }).click();
    const lives = page.getByRole('region', { name: 'Life of the effect' }).getByRole('list');
    await expect(lives).toHaveText([
      'ProposedApprovedSubmittedAcceptedCompleted',
      'ProposedApprovedSubmittedAcceptedFailed',
      'ProposedApprovedSubmittedAcceptedApprovedSubmittedAcceptedCompleted',
      'ProposedApprovedSubmittedAcceptedCompleted',
      'ProposedDenied',
    ]);
    await checkLooks(page, 'effect-life');

    await page.getByRole('button', { name: 'Undo', exact: true }).click();
    await page.getByText('Undone with reactivate_accounts').waitFor();
    await page.getByRole('button', { name: 'Undo effects' }).click();
    await page.getByRole('link', { name: 'Open in the inbox' }).waitFor();
    await reviewer.decide((await admin.reaches(run, 'approval')).waitingOn[0], 'approve');
    await expect(lives.nth(3)).toContainText('CompletedCompensated');
  });
});
