import type { Contestant, Kit } from '../../harness/contestant.ts';
import { resourcesFor } from './resources.ts';
import { serve } from './server.ts';
import { createTenant } from './tenant.ts';

interface Variant {
  /** Without one, the queue is in PostgreSQL too. */
  redisUrl?: string;
  stream?: boolean;
}

export async function startKeelson(kit: Kit, { redisUrl, stream }: Variant = {}): Promise<Contestant> {
  const postgres = await kit.startPostgres();
  const tenant = await createTenant(
    await serve(kit, postgres.url, { redisUrl }),
    resourcesFor(kit.workload.url, stream),
  );
  return {
    async run({ messages }) {
      const run = await tenant.start(messages.find(({ role }) => role === 'user')?.content ?? '');
      if (run.status !== 'completed') throw new Error(`run ${run.id} is ${run.status}: ${JSON.stringify(run)}`);
      return run.output;
    },
    storedBytes: postgres.storedBytes,
  };
}
