import { messageOf, type InvitationView } from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import { requireMember } from '../access/members.ts';
import { recordChange } from '../audit/trail.ts';
import { sendMail } from '../mail.ts';
import type { Runtime } from '../runtime.ts';
import { withAccounts } from './accounts.ts';
import { issueLink, type IssuedLink, type Link } from './links.ts';

/** Under the tenant's lock, so that a member who is being removed or given another address gets no link. */
export function issueInvitation(
  { database }: Pick<Runtime, 'database'>,
  caller: Caller,
  memberId: string,
  grant: Pick<Link, 'purpose' | 'operator'>,
): Promise<IssuedLink & { address: string }> {
  const { tenantId } = caller;
  return database.reconfigure(tenantId, async (tables) => {
    const { id, name, email } = await requireMember(tables, tenantId, memberId);
    const address = email ?? '';
    await recordChange(tables, caller, { action: 'member.invited', target: `Member/${id}`, detail: { email } });
    const link = { ...grant, address, name, tenantId, principalId: id };
    return { ...(await withAccounts(tables, () => issueLink(tables, link))), address };
  });
}

async function mailInvitation(runtime: Runtime, caller: Caller, address: string, url: string): Promise<boolean> {
  const { settings, configurations, logger } = runtime;
  if (!settings.mail || !settings.publicUrl) return false;
  const { tenantName } = await configurations.at(caller.tenantId, caller.revision);
  const text = `You are invited to "${tenantName}" on Keelson. This link works once, within 7 days:\n\n${url}\n`;
  try {
    await sendMail(settings, { to: [address], subject: 'Your invitation to Keelson', text });
    return true;
  } catch (error) {
    logger.warn({ reason: messageOf(error) }, 'An invitation could not be mailed');
    return false;
  }
}

export async function inviteMember(runtime: Runtime, caller: Caller, memberId: string): Promise<InvitationView> {
  const grant = { purpose: 'invitation', operator: false } as const;
  const { path, expiresAt, address } = await issueInvitation(runtime, caller, memberId, grant);
  const url = `${runtime.settings.publicUrl ?? ''}${path}`;
  return { url, expiresAt: expiresAt.toISOString(), mailed: await mailInvitation(runtime, caller, address, url) };
}
