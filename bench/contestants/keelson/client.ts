import type { Contestant, Kit } from '../../harness/contestant.ts';
import { postJson, type Headers } from '../../harness/http.ts';
import { USER } from './policy.ts';
import { AGENT, resourcesFor } from './resources.ts';
import { serve } from './server.ts';

interface Run {
  id: string;
  status: string;
  output: unknown;
}

const bearer = (key: string): Headers => ({ authorization: `Bearer ${key}` });

/** Without `redisUrl` the queue is in PostgreSQL too. */
export async function startKeelson(kit: Kit, redisUrl?: string): Promise<Contestant> {
  const postgres = await kit.startPostgres();
  const { url, operatorKey } = await serve(kit, postgres.url, redisUrl);
  const { apiKey } = await postJson<{ apiKey: string }>(`${url}/v1/tenants`, { name: 'bench' }, bearer(operatorKey));
  const headers = bearer(apiKey);
  await postJson(`${url}/v1/apply`, { resources: resourcesFor(kit.workload.url) }, headers);

  return {
    async run({ messages }) {
      const input = messages.find(({ role }) => role === 'user')?.content;
      const run = await postJson<Run>(`${url}/v1/runs?wait=300`, { agent: AGENT, input, onBehalfOf: USER }, headers);
      if (run.status !== 'completed') throw new Error(`run ${run.id} is ${run.status}: ${JSON.stringify(run)}`);
      return run.output;
    },
    storedBytes: postgres.storedBytes,
  };
}
