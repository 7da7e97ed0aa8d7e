import { messageOf, Problem, type ChangePasswordBody, type SignInBody } from '@keelson/contracts';
import { sendMail } from '../mail.ts';
import type { Runtime } from '../runtime.ts';
import { inAccounts, passwordAccountsAt } from './accounts.ts';
import { issueLink } from './links.ts';
import { deskOf } from './on-demand.ts';
import { requireAccount, startSession, type Visitor } from './session.ts';

/** The id of the account at this address that the password opens. The caller counts the try. */
export async function accountOpenedBy(
  runtime: Runtime,
  address: string,
  password: string,
): Promise<string | undefined> {
  const { library } = await deskOf(runtime);
  const credentials = await inAccounts(runtime, (tables) =>
    tables.credential.findMany({ where: { account: passwordAccountsAt(address) }, orderBy: { id: 'asc' } }),
  );
  // An unknown address takes as long as a known one.
  if (credentials.length === 0) await library.hash(password);
  for (const { userId, password: hash } of credentials)
    if (hash && (await library.verify(password, hash))) return userId;
  return undefined;
}

export async function signIn(runtime: Runtime, visitor: Visitor, { email, password }: SignInBody): Promise<void> {
  const { throttle } = await deskOf(runtime);
  await throttle.count(visitor.ip, email);
  const accountId = await accountOpenedBy(runtime, email, password);
  if (!accountId) throw new Problem('unauthenticated', 'The email or the password is wrong');
  await throttle.refund(visitor.ip, email, ['client', 'pair', 'address']);
  await startSession(runtime, visitor, accountId);
}

/** It counts even when it works: signing in with the new password tries it on every account at the address. */
export async function changePassword(runtime: Runtime, visitor: Visitor, body: ChangePasswordBody): Promise<void> {
  const { library, throttle } = await deskOf(runtime);
  const { address } = await requireAccount(runtime, visitor.cookie);
  await throttle.count(visitor.ip, address);
  const cookies = await library.changePassword(visitor.cookie, body.currentPassword, body.newPassword);
  if (!cookies)
    throw Problem.of('invalid_request', [{ path: 'currentPassword', message: 'That is not your password' }]);
  visitor.setCookies(cookies);
}

async function mailReset(runtime: Runtime, address: string): Promise<void> {
  const { settings } = runtime;
  const link = await inAccounts(runtime, async (tables) => {
    const account = await tables.account.findFirst({ where: passwordAccountsAt(address), orderBy: { id: 'asc' } });
    const nothing = { operator: false, tenantId: null, principalId: null };
    return account && issueLink(tables, { purpose: 'reset', address, name: account.name, ...nothing });
  });
  if (!link) return;
  const text =
    `This link sets a new password. It works once, within an hour:\n\n${settings.publicUrl}${link.path}\n\n` +
    'If you did not ask for it, you need do nothing.\n';
  await sendMail(settings, { to: [address], subject: 'Reset your Keelson password', text });
}

/** Answers before it looks, so that neither the answer nor its time says who has an account. */
export async function requestReset(runtime: Runtime, visitor: Visitor, address: string): Promise<void> {
  const { settings, logger } = runtime;
  if (!settings.mail || !settings.publicUrl)
    throw new Problem('invalid_request', 'This server sends no mail. Ask an admin for a new invitation');
  await (await deskOf(runtime)).throttle.count(visitor.ip, address, ['client', 'mail']);
  mailReset(runtime, address).catch((error: unknown) =>
    logger.warn({ reason: messageOf(error) }, 'A link to reset a password could not be mailed'),
  );
}
