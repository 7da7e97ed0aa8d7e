import { dataOf, Keelson, type Api, type Schemas } from '@keelson/sdk';
import { createContext, use } from 'react';

export type Role = Schemas['Member']['role'];

export type Session = Schemas['Session'];

export type Membership = Session['tenants'][number];

export interface SignedIn extends Session {
  user: NonNullable<Session['user']>;
  /** Absent for someone who belongs to none, who sees no tenant's screen. */
  tenant: Membership | undefined;
  switchTenant: (id: string) => void;
  refresh: () => void;
}

/** For the routes under `/v1/session`, which belong to no tenant. It is made late, since the build has no origin. */
export const sessionApi = (): Api => new Keelson().api;

export const readSession = (): Promise<Session> => dataOf(sessionApi().GET('/v1/session'));

/** Loading a new page drops everything that was cached. */
export async function signOut(): Promise<void> {
  await sessionApi().POST('/v1/session/sign-out');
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
  manageCredentials: ['developer', 'admin'],
  reviewMemory: ['reviewer', 'admin'],
  administer: ['admin'],
} satisfies Record<string, Role[]>;

/** Whether to offer something. It is the API that refuses. */
export function useCan(permission: keyof typeof ROLES): boolean {
  const { tenant } = useSession();
  return ROLES[permission].some((role) => role === tenant?.role);
}
