import { join } from 'node:path';
import type { Example } from '@keelson/cli';
import { fastify } from 'fastify';
import { Ledger } from './ledger.ts';
import { listenAsBefore } from './listen.ts';
import { seedSamples } from './samples.ts';
import { serveScriptedModel } from './scripted-model.ts';
import { serveTools } from './tools.ts';

const STORY = 'Demo: an agent reconciles made-up books, and must ask before it corrects more than $100.';
const SCRIPTED = 'Its model is scripted, not a real one. To use a real one, add --model PROVIDER/NAME.';

export const start: Example = async ({ root, directory, model }) => {
  const server = fastify({ forceCloseConnections: true });
  serveTools(server, new Ledger(join(directory, 'corrections.jsonl')));
  serveScriptedModel(server);
  const url = await listenAsBefore(server, join(directory, 'port'));
  return {
    resources: [join(root, 'examples', 'reconciliation', 'resources')],
    variables: { DEMO_URL: url, MODEL: model ?? 'scripted' },
    about: model ? [STORY] : [STORY, SCRIPTED],
    request: { agent: 'reconciler', input: 'January is off by $400, find out why' },
    seed: (developer) => seedSamples(developer, join(directory, 'seeded')),
    stop: () => server.close(),
  };
};
