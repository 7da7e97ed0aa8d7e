import {
  parseJson,
  stringifyJson,
  type DeadLetterFilter,
  type DeadLetterView,
  type Page,
  type UserPart,
} from '@keelson/contracts';
import type { Draft } from '@keelson/engine';
import type { Commit } from '@keelson/store';
import type { Caller } from '../access/caller.ts';
import { mapPage, pageOf, uuidCursor } from '../pages.ts';
import { isRunId } from '../runs/loaded-run.ts';
import type { Runtime } from '../runtime.ts';

export type DeadLetter = Omit<DeadLetterView, 'createdAt'>;

/** The outbox rows for messages that were accepted, and that the run has now ended without reading. */
export function unreadMessages({ events, state }: Draft): Commit['outbox'] {
  const last = events.at(-1);
  if (last?.type !== 'run.finished' || last.data.status === 'exhausted') return [];
  const reason = `The run was ${last.data.status} before the model read this message`;
  return state.conversation.inbox.map(({ id, content }) => {
    const letter: DeadLetter = { id, runId: state.id, content, reason };
    return { topic: 'dead_letter', payload: stringifyJson(letter) };
  });
}

/** A letter is filed once, however often it is handed in. */
export async function fileDeadLetter({ database }: Runtime, tenantId: string, letter: DeadLetter): Promise<void> {
  const data = [{ ...letter, tenantId, content: stringifyJson(letter.content) }];
  await database.inTenant(tenantId, (tables) => tables.deadLetter.createMany({ data, skipDuplicates: true }));
}

/** Newest first. */
export async function listDeadLetters(
  { database }: Runtime,
  { tenantId }: Caller,
  filter: DeadLetterFilter,
): Promise<Page<DeadLetterView>> {
  const { runId, limit, cursor } = filter;
  if (runId !== undefined && !isRunId(runId)) return { items: [], nextCursor: null };
  const where = { tenantId, runId, id: { lt: uuidCursor(cursor) } };
  const rows = await database.inTenant(tenantId, (tables) =>
    tables.deadLetter.findMany({ where, omit: { tenantId: true }, orderBy: { id: 'desc' }, take: limit + 1 }),
  );
  return mapPage(
    pageOf(rows, limit, (row) => row.id),
    (row) => ({
      ...row,
      content: parseJson(row.content) as UserPart[],
      createdAt: row.createdAt.toISOString(),
    }),
  );
}
