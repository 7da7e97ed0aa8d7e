import { test } from 'vitest';
import { turns } from '../support/platform.ts';
import { describeConsole, expect } from './support/browser.ts';
import { confirm, editorOf, save, write } from './support/editing.ts';
import { checkLooks } from './support/looks.ts';

const JOURNEY_MS = 240_000;

const agent = (directives, model = 'main') =>
  `kind: Agent\nname: support\nmodel: ${model}\ndirectives: ${directives}\ntools: [refund]\n`;

describeConsole('resources', ({ platform, open }) => {
  test(
    'a developer builds an agent, tests its connections, rolls back and is refused a loosening',
    async () => {
      const admin = await platform.tenant();
      const model = platform.model(turns());
      const served = platform.tool('refund');
      const tool = `kind: Tool\nname: refund\ninput: { type: object, properties: { id: { type: integer, maximum: 9223372036854775807 } } }\nhttp: { url: "${served.url}" }\n`;
      const page = await open(admin, '/models/', { role: 'developer' });
      await expect(page.getByText('No models yet')).toBeVisible();
      await checkLooks(page, 'resources-empty');

      await page.keyboard.press('c');
      await page.getByLabel('Template').selectOption('openai-compatible');
      await expect(editorOf(page)).toContainText('llama3.3');
      await write(
        page,
        `kind: Model\nname: main\nprovider: openai-compatible\nmodel: scripted\nbaseUrl: ${model.baseUrl}\nprice: 0\n`,
      );
      await save(page, 'Create');
      await page.getByRole('button', { name: 'Test connection' }).click();
      await expect(page.getByText('scripted answered')).toBeVisible();
      await checkLooks(page, 'resources-model');

      await page.goto('/tools/?new=write');
      await write(page, tool);
      await save(page, 'Create');
      await page.getByRole('button', { name: 'Test connection' }).click();
      await expect(page.getByText('is allowed, and its root answered')).toBeVisible();
      expect(served.calls).toEqual([]);
      expect((await admin.get('/v1/tools/refund')).input.properties.id.maximum).toBe(9223372036854775807n);
      await checkLooks(page, 'resources-tool');

      await page.getByRole('tab', { name: 'Edit' }).click();
      await write(page, `${tool}effect: read\n`);
      await expect(page.getByRole('list', { name: 'Faults' })).toContainText(
        "Only an admin can change a tool's effect",
      );
      await expect(page.getByRole('button', { name: 'Review and save' })).toBeDisabled();
      await page.getByRole('button', { name: 'Discard' }).click();
      await confirm(page, 'Discard changes');

      await page.goto('/agents/?new=chat');
      await write(page, agent('Be brief.', 'mian'));
      await expect(page.locator('.cm-lintRange')).toHaveText('mian');
      await expect(page.getByRole('list', { name: 'Faults' })).toContainText('Did you mean "main"?');
      await checkLooks(page, 'resources-fault');
      await write(page, agent('Be brief.'));
      await save(page, 'Create');
      await expect(page.getByRole('main').getByRole('link', { name: 'Playground' })).toHaveAttribute(
        'href',
        '/playground/?agent=support',
      );
      await expect(page.getByRole('main').getByRole('link', { name: 'Runs' })).toHaveAttribute(
        'href',
        '/runs/?agent=support',
      );
      await checkLooks(page, 'resources-agent');

      await page.getByRole('tab', { name: 'Edit' }).click();
      await write(page, agent('Be thorough.'));
      await save(page);
      await page.getByRole('tab', { name: 'Versions' }).click();
      await expect(page.locator('.cm-deletedChunk').first()).toContainText('Be brief.');
      await checkLooks(page, 'resources-versions');
      await page.getByRole('cell', { name: 'v1', exact: true }).click();
      await page.getByRole('button', { name: 'Roll back to v1' }).click();
      await confirm(page, 'Roll back');
      expect(await admin.get('/v1/agents/support')).toMatchObject({ version: 3, directives: 'Be brief.' });

      await page.goto('/tools/?name=refund');
      await page.getByRole('button', { name: 'Delete' }).click();
      await page.getByRole('button', { name: 'Delete tool' }).click();
      await expect(page.getByRole('dialog').getByRole('alert')).toContainText('support');
      await page.goto('/agents/?name=support');
      await page.getByRole('button', { name: 'Delete' }).click();
      await confirm(page, 'Delete agent');
      await expect(page.getByText('No agents yet')).toBeVisible();
    },
    JOURNEY_MS,
  );

  test(
    "keeps unsaved changes, and overwrites nobody else's",
    async () => {
      const { admin } = await platform.setUp({ agent: { description: 'Answers questions about orders' } });
      const page = await open(admin, '/agents/?new=chat');
      await write(page, 'kind: Agent\nname: agent\nmodel: model\n');
      await expect(page.getByText('Another agent has this name')).toBeVisible();
      await write(page, 'kind: [');
      await expect(page.getByText('Not valid YAML')).toBeVisible();
      const asked = page.waitForEvent('dialog');
      const leaving = page.goto('/agents/?name=agent&tab=yaml');
      await (await asked).accept();
      await leaving;

      await editorOf(page).getByText('Help.').click();
      await page.keyboard.press('End');
      await page.keyboard.type(' Kindly.');
      await page.getByRole('main').getByRole('link', { name: 'Agents' }).click();
      await expect(page.getByRole('table', { name: 'Agents' })).toContainText('Unsaved');
      await page.getByRole('button', { name: 'Go back' }).click();
      await expect(editorOf(page)).toContainText('Help. Kindly.');

      await page.getByRole('button', { name: 'Review and save' }).click();
      await admin.apply({ ...(await admin.get('/v1/agents/agent')), description: 'Theirs' });
      await page.getByRole('button', { name: 'Save', exact: true }).click();
      await expect(page.getByRole('dialog')).toContainText('someone has changed this agent meanwhile');
      await page.getByRole('button', { name: 'Cancel' }).click();
      await expect(page.getByRole('textbox', { name: 'Their changes' })).toContainText('Theirs');
      await checkLooks(page, 'resources-conflict');
      await page.getByRole('button', { name: 'Keep both' }).click();
      await save(page);
      expect(await admin.get('/v1/agents/agent')).toMatchObject({ description: 'Theirs', directives: 'Help. Kindly.' });
    },
    JOURNEY_MS,
  );

  test(
    'a viewer reads, and is offered no change',
    async () => {
      const { admin } = await platform.setUp({
        tools: { pay: { description: 'Pays an <b>invoice</b>' }, search: { effect: 'read' } },
      });
      const page = await open(admin, '/tools/', { role: 'viewer' });
      await expect(page.getByRole('table', { name: 'Tools' })).toContainText('Pays an <b>invoice</b>');
      await expect(page.getByRole('button', { name: 'New tool' })).toHaveCount(0);
      await checkLooks(page, 'resources-list');
      await page.getByRole('link', { name: /^pay/ }).click();
      await expect(page.getByRole('tab', { name: 'YAML' })).toBeVisible();
      await expect(page.getByRole('button', { name: /Delete|Test connection/ })).toHaveCount(0);
      await page.goto('/tools/?name=pya');
      await expect(page.getByText('There is no tool "pya"')).toBeVisible();
    },
    JOURNEY_MS,
  );

  test(
    'every template passes the dry run',
    async () => {
      const { admin } = await platform.setUp({
        secrets: Object.fromEntries(
          ['ANTHROPIC', 'OPENAI', 'GOOGLE', 'AZURE', 'BEDROCK'].map((name) => [`${name}_KEY`, 'key']),
        ),
      });
      const page = await open(admin, '/nowhere/');
      const dryRun = async (action) => {
        const [answer] = await Promise.all([page.waitForResponse(/dryRun=true/), action()]);
        expect(await answer.json()).toMatchObject({ changes: [{ action: 'created' }] });
        return answer.request().postDataJSON().resources;
      };
      for (const collection of ['models', 'tools', 'agents', 'policies']) {
        const first = await dryRun(() => page.goto(`/${collection}/?new=first`));
        const choice = page.getByLabel('Template');
        for (let index = 1; index < (await choice.locator('option').count()); index++)
          await dryRun(() => choice.selectOption({ index }));
        await admin.apply(...first);
      }
    },
    JOURNEY_MS,
  );
});
