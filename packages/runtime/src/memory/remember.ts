import type { MemorySettings, MemoryView } from '@keelson/contracts';
import { OWN_WORDS, type Delivery } from '@keelson/engine';
import { Prisma, type TenantTables } from '@keelson/store';
import type { OutgoingCall } from '@keelson/tools';
import { v7 as uuid } from 'uuid';
import { refusal } from '../tools/served.ts';
import { findEntries, findEntry, lockPlace, removeEntry, saveEntry } from './entries.ts';
import { isActiveIn, type Place } from './place.ts';

/** As the tool's schema lets them through. */
type Arguments = { text: string; evidence: string; days?: number | bigint; replaces?: string };

type Standing = Pick<MemoryView, 'status' | 'trusted' | 'confirmedBy'>;

const DAY_MS = 86_400_000;

/** A check can hold an entry against a record, but not make its wording safe. Nor may it do away with a trusted entry. */
function standingOf({ taint, confirmed }: OutgoingCall, outdated: MemoryView | undefined): Standing {
  if (taint?.untrusted === false) return { status: 'active', trusted: true, confirmedBy: null };
  if (!confirmed || outdated?.trusted) return { status: 'quarantined', trusted: false, confirmedBy: null };
  return { status: 'active', trusted: false, confirmedBy: { id: 'check', name: "The agent's check" } };
}

function receiptFor({ id, status, expiresAt }: Pick<MemoryView, 'id' | 'status' | 'expiresAt'>): Delivery {
  const text =
    status === 'active'
      ? `Remembered as ${id}, until ${expiresAt.slice(0, 10)}.`
      : 'Kept for review. This run has read untrusted content, so the entry cannot be recalled until a person confirms it.';
  return { status: 'finished', outcome: 'ok', text, provenance: OWN_WORDS };
}

/** A call makes one entry, however often it is sent. */
export async function remember(
  tables: TenantTables,
  call: OutgoingCall,
  place: Place,
  settings: MemorySettings,
): Promise<Delivery> {
  const { agent, runId, callId } = call;
  const { text, evidence, days = Infinity, replaces } = call.args as Arguments;
  await lockPlace(tables, place);
  const ofCall = Prisma.sql`memories.run_id = ${runId}::uuid AND memories.call_id = ${callId}`;
  const [written] = await findEntries(tables, ofCall, 1);
  if (written) return receiptFor(written);

  const outdated = replaces ? await findEntry(tables, replaces, isActiveIn(place)) : undefined;
  if (replaces && !outdated) return refusal('There is no such entry to replace. Give an id from recall, or none.');
  const entry = {
    id: uuid(),
    ...place,
    text: text.trim(),
    evidence,
    ...standingOf(call, outdated),
    agent,
    runId,
    callId,
    replaces: outdated?.id ?? null,
    correctedBy: null,
    expiresAt: new Date(Date.now() + Math.min(Number(days), settings.days) * DAY_MS).toISOString(),
  };
  await saveEntry(tables, entry);
  if (outdated && entry.status === 'active') await removeEntry(tables, outdated.id);
  return receiptFor(entry);
}
