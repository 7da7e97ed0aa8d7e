import { join } from 'node:path';
import { getJson } from './http.ts';
import { freePort } from './ports.ts';
import { startServer } from './servers.ts';

export async function startWorld(modelLatencyMs: number): Promise<string> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  await startServer({
    name: 'world',
    command: process.execPath,
    args: [join(import.meta.dirname, '..', 'world.ts'), `--port=${port}`, `--model-latency=${modelLatencyMs}`],
    ready: () => getJson(`${url}/stats`),
  });
  return url;
}
