import { stringifyJson, type AgentResource, type MemoryView } from '@keelson/contracts';
import { Prisma } from '@keelson/store';
import type { Collection } from '../documents/collection.ts';

/** One end user's memory under a name, or the shared one. */
export type Place = Pick<MemoryView, 'name' | 'user'>;

/** A run with no end user has none, unless the memory is shared. */
export function placeOf({ name: agent, memory }: AgentResource, user: string | undefined): Place | undefined {
  const name = memory?.name ?? agent;
  if (memory?.shared) return { name, user: null };
  return user === undefined ? undefined : { name, user };
}

/** What is quarantined has a collection of its own, so that no search can find it or rank by it. */
export const collectionOf = ({ name, user }: Place, status: MemoryView['status']): Collection => ({
  name: `${status === 'active' ? 'Memory' : 'Quarantine'}/${name}`,
  owner: user === null ? { scope: 'tenant' } : { scope: 'user', id: user },
});

/** A condition on `memories`. */
export const isActiveIn = ({ name, user }: Place): Prisma.Sql => Prisma.sql`
  status = 'active' AND name = ${name}
  AND ${user === null ? Prisma.sql`end_user IS NULL` : Prisma.sql`end_user = ${stringifyJson(user)}`}`;
