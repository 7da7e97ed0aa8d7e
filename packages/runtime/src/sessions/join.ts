import { Problem, type JoinBody } from '@keelson/contracts';
import { PLATFORM_ID, type TenantTables } from '@keelson/store';
import { recordChange } from '../audit/trail.ts';
import type { Runtime } from '../runtime.ts';
import { createAccount, inAccounts, passwordAccountsAt, withAccounts } from './accounts.ts';
import { requireLink, spendLink, type Link } from './links.ts';
import { deskOf } from './on-demand.ts';
import { accountOpenedBy } from './passwords.ts';
import { requireAccount, startSession, type Visitor } from './session.ts';

/** Who accepts: an account that its own password or session has opened, or else a new one. */
interface Taker {
  accountId?: string;
  passwordHash?: string;
}

async function takerOf(runtime: Runtime, visitor: Visitor, link: Link, password: string | undefined): Promise<Taker> {
  if (password === undefined) {
    if (link.purpose === 'development') return {};
    const { id, address } = await requireAccount(runtime, visitor.cookie);
    if (address !== link.address)
      throw new Problem('forbidden', `This invitation is for ${link.address}, and you are signed in as ${address}`);
    return { accountId: id };
  }
  const { library, throttle } = await deskOf(runtime);
  await throttle.count(visitor.ip, link.address, ['pair', 'address']);
  const accountId = await accountOpenedBy(runtime, link.address, password);
  return accountId ? { accountId } : { passwordHash: await library.hash(password) };
}

/** What the link grants leaves whichever account had it before. */
async function grant(tables: TenantTables, link: Link, accountId: string): Promise<void> {
  const { tenantId, principalId, address } = link;
  if (tenantId && principalId)
    await tables.membership.updateMany({ where: { tenantId, principalId }, data: { accountId } });
  if (!link.operator) return;
  await tables.account.updateMany({ where: { address }, data: { operator: false } });
  await tables.account.update({ where: { id: accountId }, data: { operator: true } });
}

function accept({ database }: Runtime, token: string, link: Link, taker: Taker): Promise<string> {
  const tenantId = link.tenantId ?? PLATFORM_ID;
  return database.inTenant(tenantId, async (tables) => {
    const accountId = await withAccounts(tables, async () => {
      await spendLink(tables, token);
      const id = taker.accountId ?? (await createAccount(tables, link, taker.passwordHash));
      await grant(tables, link, id);
      return id;
    });
    const principal = { id: link.principalId ?? accountId, name: link.name };
    const [action, kind] = link.principalId ? ['member.joined', 'Member'] : ['operator.joined', 'Operator'];
    const change = { action, target: `${kind}/${principal.id}`, detail: { email: link.address } };
    await recordChange(tables, { tenantId, principal, keyId: undefined }, change);
    return accountId;
  });
}

/**
 * Only the address's owner gets this link, so all that was granted to passwords at the address is theirs. It moves to
 * a new account, which nobody who knew one of the old passwords can be in the middle of signing in to.
 */
async function reset(runtime: Runtime, token: string, link: Link, password: string | undefined): Promise<string> {
  if (password === undefined) throw Problem.of('invalid_request', [{ path: 'password', message: 'Choose a password' }]);
  const passwordHash = await (await deskOf(runtime)).library.hash(password);
  return inAccounts(runtime, async (tables) => {
    await spendLink(tables, token);
    const former = await tables.account.findMany({ where: passwordAccountsAt(link.address) });
    const ids = { in: former.map(({ id }) => id) };
    const accountId = await createAccount(tables, link, passwordHash);
    await tables.membership.updateMany({ where: { accountId: ids }, data: { accountId } });
    await grant(tables, { ...link, operator: former.some(({ operator }) => operator) }, accountId);
    await tables.account.deleteMany({ where: { id: ids } });
    return accountId;
  });
}

/** Uses up a one-time link, and signs in. */
export async function join(runtime: Runtime, visitor: Visitor, { token, password }: JoinBody): Promise<void> {
  const link = await requireLink(runtime, token);
  if (link.purpose === 'reset') return startSession(runtime, visitor, await reset(runtime, token, link, password));
  const taker = await takerOf(runtime, visitor, link, password);
  const accountId = await accept(runtime, token, link, taker);
  // A session that is already there keeps its end, or invitations would renew it for ever.
  if (password !== undefined || !taker.accountId) await startSession(runtime, visitor, accountId);
}
