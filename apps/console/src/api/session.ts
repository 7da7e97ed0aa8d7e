import type { Schemas } from '@keelson/sdk';
import { createContext, use } from 'react';

export type Role = Schemas['Member']['role'];

export interface Membership {
  id: string;
  name: string;
  role: Role;
}

export interface Session {
  user: { id: string; name: string; email: string } | null;
  operator: boolean;
  tenants: Membership[];
}

export interface SignedIn extends Session {
  user: NonNullable<Session['user']>;
  /** Absent for someone who belongs to none, who sees no tenant's screen. */
  tenant: Membership | undefined;
  switchTenant: (id: string) => void;
  refresh: () => void;
}

async function call(method: string, path: string): Promise<Response> {
  const response = await fetch(path, { method });
  if (!response.ok) throw new Error(`Keelson answered ${response.status} to ${method} ${path}`);
  return response;
}

export const readSession = async (): Promise<Session> => (await call('GET', '/v1/session')).json();

/** Loading a new page drops everything that was cached. */
export async function signOut(): Promise<void> {
  await call('POST', '/v1/session/sign-out');
  location.assign('/sign-in/');
}

export const SessionContext = createContext<SignedIn | undefined>(undefined);

export function useSession(): SignedIn {
  const session = use(SessionContext);
  if (!session) throw new Error('Only screens inside the shell have a session');
  return session;
}

const ROLES = {
  run: ['developer', 'admin'],
  configure: ['developer', 'admin'],
  decide: ['reviewer', 'admin'],
  answer: ['reviewer', 'developer', 'admin'],
  administer: ['admin'],
} satisfies Record<string, Role[]>;

/** Whether to offer something. It is the API that refuses. */
export function useCan(permission: keyof typeof ROLES): boolean {
  const { tenant } = useSession();
  return ROLES[permission].some((role) => role === tenant?.role);
}
