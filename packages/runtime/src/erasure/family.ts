import { outcome } from '@keelson/contracts';
import type { Runtime } from '../runtime.ts';

/** A run that goes when `root` is erased. */
export interface Member {
  root: string;
  id: string;
  status: string;
  head: number;
  updatedAt: Date;
}

export const isUnderWay = ({ status }: Member): boolean => !outcome.safeParse(status).success;

/** The runs and their descendants, each before its parent, so that an erasure which is cut short leaves no orphan. */
export function readFamilies({ database }: Runtime, tenantId: string, roots: readonly string[]): Promise<Member[]> {
  return database.inTenant(
    tenantId,
    (tables) => tables.$queryRaw<Member[]>`
      WITH RECURSIVE family AS (
        SELECT id AS root, id, status, head, updated_at, 0 AS depth FROM runs WHERE id = ANY (${roots}::uuid[])
        UNION ALL
        SELECT root, child.id, child.status, child.head, child.updated_at, depth + 1
        FROM family JOIN runs child ON child.parent_id = family.id AND child.id <> root
      )
      SELECT root, id, status, head, updated_at AS "updatedAt" FROM family ORDER BY depth DESC, id`,
  );
}
