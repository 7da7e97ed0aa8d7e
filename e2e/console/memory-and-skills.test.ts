import { test } from 'vitest';
import { ASK, remember, withMemory } from '../support/memory.ts';
import { describeConsole, expect } from './support/browser.ts';
import { checkLooks } from './support/looks.ts';
import { fill, press } from './support/settings.ts';

describeConsole('memory and skills', ({ platform, open }) => {
  test('an admin corrects and confirms a quarantined entry, sees the run that recalls it, and deletes it', async () => {
    const { admin, act } = await withMemory(platform);
    await act('ann', remember('Ann prefers email to calls.'), ASK, remember('Ann moved to <b>Oslo</b> in May.'));
    const page = await open(admin, '/memory/');
    const entries = page.getByRole('table', { name: 'Entries' });
    await expect(entries).toContainText('prefers email');
    await checkLooks(page, 'memory');
    await page.getByLabel('Filter by status').selectOption('quarantined');
    await expect(entries).not.toContainText('prefers email');
    await entries.getByText('Ann moved to <b>Oslo</b> in May.').click();
    await page.getByText('No run has recalled it.').waitFor();
    await checkLooks(page, 'memory-entry');

    await press(page, 'Correct');
    await fill(page, { Text: 'Ann moved to Bergen in May.' });
    await press(page, 'Save entry');
    await press(page, 'Confirm');
    await page.getByLabel('Trust it').check();
    await press(page, 'Confirm entry');
    await page.getByText('Trusted', { exact: true }).waitFor();
    const run = await act('ann');
    await expect(page.getByRole('table', { name: 'Runs that recalled it' })).toContainText(run.id);

    await press(page, 'Delete');
    await press(page, 'Delete entry');
    await page.getByLabel('Filter by status').waitFor();
    expect(await admin.list('/v1/memories')).toMatchObject([{ text: 'Ann prefers email to calls.' }]);
  });

  test('a skill shows its agents, instructions and files', async () => {
    const skill = {
      kind: 'Skill',
      name: 'refunds',
      description: 'How to judge a refund.',
      instructions: '# Refunds\n\nCheck the date first. <!-- Unseen when rendered -->',
      files: [
        { path: 'references/periods.md', text: '30 days' },
        { path: 'assets/logo.png' },
        { path: 'scripts/sum.py', text: '' },
      ],
    };
    const { admin } = await platform.setUp({ agent: { skills: ['refunds'] }, also: [skill] });
    const page = await open(admin, '/skills/');
    await page.getByRole('link', { name: 'refunds' }).click();
    await page.getByText('Unseen when rendered').first().waitFor();
    await page.getByRole('link', { name: 'agent', exact: true }).waitFor();
    await checkLooks(page, 'skill');
    await press(page, 'references/periods.md');
    await expect(page.getByRole('dialog')).toContainText('30 days');
  });
});
