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

const operatorKey = randomBytes(32).toString('hex');
const secretKey = randomBytes(32).toString('base64');

export async function serve(
  kit: Pick<Kit, 'freePort' | 'startServer'>,
  databaseUrl: string,
  { redisUrl, role = 'all' }: { redisUrl?: string; role?: 'all' | 'api' | 'worker' } = {},
): Promise<KeelsonServer> {
  const cli = findProgram('apps/cli/bin/keelson.js', 'Run "npm run setup" in the root of a full checkout.', ROOT);
  const nodeFlags = process.env.BENCH_KEELSON_NODE_FLAGS?.match(/\S+/g) ?? [];
  const port = await kit.freePort();
  const url = `http://127.0.0.1:${port}`;
  await kit.startServer({
    name: role === 'all' ? 'keelson' : role,
    command: process.execPath,
    args: [...nodeFlags, cli, 'serve', '--role', role, '--port', String(port)],
    cwd: ROOT,
    env: {
      DATABASE_URL: databaseUrl,
      // Given even when undefined, so that one in the user's environment cannot change the variant.
      REDIS_URL: redisUrl,
      KEELSON_OPERATOR_KEY: operatorKey,
      KEELSON_SECRET_KEY: secretKey,
      KEELSON_EGRESS_ALLOW: '127.0.0.1',
    },
    ready: () => expectOk(`${url}/readyz`),
  });
  return { url, operatorKey };
}
