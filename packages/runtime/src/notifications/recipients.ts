import type { Notice, WaitView, WebhookResource } from '@keelson/contracts';
import type { TenantTables } from '@keelson/store';

type Email = NonNullable<WebhookResource['email']>;

const DECIDING_ROLES = ['reviewer', 'admin'];

/** The groups whose reviewers can answer a wait, or any reviewer. */
function reviewersOf({ kind, question, requirements, escalated }: WaitView): string[] | 'any' {
  if (kind === 'kill_switch' || question?.to === 'user') return [];
  const named = requirements.filter(({ approver }) => approver === 'reviewer').map(({ reviewers }) => reviewers);
  if (requirements.length === 0 || named.includes(undefined)) return 'any';
  const added = escalated ? requirements.map(({ escalateTo }) => escalateTo) : [];
  return [...named, ...added].flatMap((groups) => groups ?? []);
}

/** Each address once. Undefined if the notice is meant for nobody, and empty if its groups have no members. */
export async function recipientsOf(
  tables: TenantTables,
  tenantId: string,
  { to, groups, reviewers }: Email,
  { type, data: { wait } }: Notice,
): Promise<string[] | undefined> {
  const deciders = reviewers && wait ? reviewersOf(wait) : [];
  if (groups.length === 0 && deciders !== 'any' && deciders.length === 0) {
    return to.length > 0 || type === 'webhook.test' ? [...new Set(to)] : undefined;
  }
  const members = await tables.principal.findMany({
    where: {
      tenantId,
      OR: [
        { role: { not: null }, groups: { hasSome: groups } },
        { role: { in: DECIDING_ROLES }, groups: deciders === 'any' ? undefined : { hasSome: deciders } },
      ],
    },
    select: { email: true },
  });
  return [...new Set([...to, ...members.flatMap(({ email }) => email ?? [])])];
}
