import { join } from 'node:path';
import type { Story } from '@keelson/stage';
import { IdentityService } from './identity.ts';
import { nextStep } from './script.ts';
import { serveTools } from './tools.ts';

export const offboarding: Story = {
  name: 'offboarding',
  tool: 'deactivate_accounts',
  serve: (server, directory) => serveTools(server, new IdentityService(join(directory, 'batches.jsonl'))),
  nextStep,
  async seed({ runs }): Promise<void> {
    const input = 'The Riverside office has closed. Deactivate the accounts of everyone who left.';
    await runs.start({ agent: 'offboarder', input, onBehalfOf: { id: 'demo-it' }, externalId: 'sample-offboarding' });
  },
};
