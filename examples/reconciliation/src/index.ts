import { join } from 'node:path';
import type { Story } from '@keelson/stage';
import { Ledger } from './ledger.ts';
import { seedSamples } from './samples.ts';
import { nextStep } from './script.ts';
import { serveTools } from './tools.ts';

export const reconciliation: Story = {
  name: 'reconciliation',
  tool: 'read_settlements',
  serve: (server, directory) => serveTools(server, new Ledger(join(directory, 'corrections.jsonl'))),
  nextStep,
  seed: seedSamples,
};
