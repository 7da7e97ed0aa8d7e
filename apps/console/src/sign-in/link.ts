import { dataOf, KeelsonError, type Schemas } from '@keelson/sdk';
import { sessionApi } from '@/api/session.ts';
import { enter } from './destination.ts';

export type Link = Schemas['Link'] & { token: string };

/** Gives nothing for a link that is spent, or that was mangled on its way. */
export async function readLink(token: string): Promise<Link | undefined> {
  try {
    return { ...(await dataOf(sessionApi().POST('/v1/session/link', { body: { token } }))), token };
  } catch (error) {
    if (error instanceof KeelsonError && (error.status === 404 || error.status === 400)) return undefined;
    throw error;
  }
}

/** Uses the link up, and opens the console in the tenant that it was for. */
export async function accept({ token, tenant }: Link, password?: string): Promise<never> {
  await sessionApi().POST('/v1/session/join', { body: { token, password } });
  return enter(tenant ? `/?tenant=${tenant.id}` : '/');
}
