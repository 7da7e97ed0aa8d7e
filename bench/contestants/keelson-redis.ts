import type { Contestant, Kit } from '../harness/contestant.ts';
import { startKeelson } from './keelson/client.ts';

export default async function start(kit: Kit): Promise<Contestant> {
  const { host, port } = await kit.startRedis();
  return startKeelson(kit, { redisUrl: `redis://${host}:${port}` });
}
