import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { Kit } from '../../harness/contestant.ts';
import { expectOk } from '../../harness/http.ts';
import { findProgram } from '../../harness/programs.ts';

export interface KeelsonServer {
  url: string;
  operatorKey: string;
}

const ROOT = join(import.meta.dirname, '..', '..', '..');

export async function serve(kit: Kit, databaseUrl: string, redisUrl: string | undefined): Promise<KeelsonServer> {
  const cli = findProgram('apps/cli/bin/keelson.js', 'Run "npm run setup" in the root of a full checkout.', ROOT);
  const nodeFlags = process.env.BENCH_KEELSON_NODE_FLAGS?.match(/\S+/g) ?? [];
  const operatorKey = randomBytes(32).toString('hex');
  const port = await kit.freePort();
  const url = `http://127.0.0.1:${port}`;
  await kit.startServer({
    name: 'keelson',
    command: process.execPath,
    args: [...nodeFlags, cli, 'serve', '--role', 'all', '--port', String(port)],
    cwd: ROOT,
    env: {
      DATABASE_URL: databaseUrl,
      // Given even when undefined, so that one in the user's environment cannot change the variant.
      REDIS_URL: redisUrl,
      KEELSON_OPERATOR_KEY: operatorKey,
      KEELSON_SECRET_KEY: randomBytes(32).toString('base64'),
      KEELSON_EGRESS_ALLOW: '127.0.0.1',
    },
    ready: () => expectOk(`${url}/readyz`),
  });
  return { url, operatorKey };
}
