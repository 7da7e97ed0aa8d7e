import type { Contestant, Kit } from '../harness/contestant.ts';
import { startKeelson } from './keelson/client.ts';

export default function start(kit: Kit): Promise<Contestant> {
  return startKeelson(kit, { stream: true });
}
