import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Example } from '@keelson/cli';
import { offboarding } from '@keelson/offboarding';
import { reconciliation } from '@keelson/reconciliation';
import { openStage, type Keelson } from '@keelson/stage';

const STORIES = [reconciliation, offboarding];

const ABOUT = 'Demo: an agent reconciles made-up books, and must ask before it corrects more than $100.';
const SCRIPTED = 'Its model is scripted, not a real one. To use a real one, add --model PROVIDER/NAME.';

/** The mark keeps samples that were erased from coming back. */
async function seedOnce(developer: Keelson, markFile: string): Promise<void> {
  if (existsSync(markFile)) return;
  await Promise.all(STORIES.map((story) => story.seed(developer)));
  await writeFile(markFile, '');
}

export const start: Example = async ({ root, directory, model }) => {
  const { url, stop } = await openStage(STORIES, directory);
  return {
    resources: ['demo', ...STORIES.map(({ name }) => name)].map((name) => join(root, 'examples', name, 'resources')),
    variables: { DEMO_URL: url, MODEL: model ?? 'scripted' },
    about: model ? [ABOUT] : [ABOUT, SCRIPTED],
    request: { agent: 'reconciler', input: 'January is off by $400, find out why' },
    seed: (developer) => seedOnce(developer, join(directory, 'seeded')),
    stop,
  };
};
