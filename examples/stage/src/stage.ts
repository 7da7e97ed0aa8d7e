import { join } from 'node:path';
import { fastify } from 'fastify';
import { listenAsBefore } from './listen.ts';
import { serveScriptedModel } from './scripted-model.ts';
import type { Story } from './story.ts';

export interface Stage {
  /** What `${DEMO_URL}` stands for in the stories' resources. The scripted model is under `/v1`. */
  url: string;
  stop: () => Promise<void>;
}

export async function openStage(stories: readonly Story[], directory: string): Promise<Stage> {
  const server = fastify({ forceCloseConnections: true });
  for (const story of stories) story.serve(server, directory);
  serveScriptedModel(server, stories);
  return { url: await listenAsBefore(server, join(directory, 'port')), stop: () => server.close() };
}
