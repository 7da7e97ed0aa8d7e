import { Problem, type Role, type Signer } from '@keelson/contracts';

/** Who is asking, as a key proves it. */
export interface Caller {
  tenantId: string;
  /** A person or a service. All of one person's keys act as the same principal. */
  principal: Signer;
  principalKind: 'person' | 'service';
  role: Role;
  /** The agents that the key is limited to running, if it is. */
  agents: readonly string[] | null;
  /** The tenant's configuration when the request arrived. */
  revision: number;
}

const PERMISSIONS = {
  readRuns: { roles: ['viewer', 'reviewer', 'developer', 'admin'], what: 'read runs' },
  read: { roles: ['viewer', 'reviewer', 'developer', 'admin'], what: 'read this' },
  run: { roles: ['developer', 'admin'], what: 'start or steer runs' },
  decide: { roles: ['reviewer', 'admin'], what: 'decide on approvals and waits' },
  configure: { roles: ['developer', 'admin'], what: 'change resources' },
  administer: { roles: ['admin'], what: 'manage keys and secrets' },
} satisfies Record<string, { roles: Role[]; what: string }>;

export type Permission = keyof typeof PERMISSIONS;

export function requirePermission({ role, agents }: Caller, permission: Permission): void {
  const { roles, what }: { roles: Role[]; what: string } = PERMISSIONS[permission];
  if (!roles.includes(role))
    throw new Problem('forbidden', `A ${role} cannot ${what}; that takes: ${roles.join(', ')}`);
  if (agents && permission !== 'run' && permission !== 'readRuns') {
    throw new Problem('forbidden', `This key is limited to running agents and cannot ${what}`);
  }
}

export const mayUseAgent = ({ agents }: Caller, agent: string): boolean => agents?.includes(agent) ?? true;
