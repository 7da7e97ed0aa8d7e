import { Problem, type Role, type Signer } from '@keelson/contracts';
import { fitsPattern } from '@keelson/policy';

/** Who is asking, as a key or a session proves it. */
export interface Caller {
  tenantId: string;
  /** All of one person's keys and sessions act as the same principal. */
  principal: Signer;
  principalKind: 'person' | 'service' | 'operator';
  keyId: string | undefined;
  role: Role;
  groups: readonly string[];
  /** The ids under which the principal may be a run's end user. */
  aliases: readonly string[];
  /** The agents that the key is limited to running, if it is. */
  agents: readonly string[] | null;
  /** Patterns of the tools that the key is limited to serving, if it is. */
  tools: readonly string[] | null;
  /** The tenant's configuration when the request arrived. */
  revision: number;
}

interface Grant {
  what: string;
  roles: readonly Role[];
  /** Also for a key that is limited to named agents, on their runs. */
  limited?: true;
  /** Also for a key that is limited to named tools, on their calls. */
  runners?: true;
  /** Also for the operator, on the platform's own configuration. */
  operator?: true;
  /** Also for any person, on what is their own. */
  people?: true;
}

const EVERYONE: readonly Role[] = ['viewer', 'reviewer', 'developer', 'admin'];

const GRANTS = {
  read: { what: 'read this', roles: EVERYONE },
  readRuns: { what: 'read runs', roles: EVERYONE, limited: true },
  readGovernance: { what: 'read this', roles: EVERYONE, operator: true },
  run: { what: 'start or steer runs', roles: ['developer', 'admin'], limited: true },
  decide: { what: 'decide on approvals and waits', roles: ['reviewer', 'admin'] },
  answer: { what: 'answer waits', roles: ['reviewer', 'developer', 'admin'], limited: true },
  configure: { what: 'change resources', roles: ['developer', 'admin'], operator: true },
  manageCredentials: { what: "change end users' credentials", roles: ['developer', 'admin'] },
  reviewMemory: { what: 'change what agents remember', roles: ['reviewer', 'admin'] },
  serve: { what: "serve tools without a runner's key", roles: ['admin'], runners: true },
  manageKeys: { what: 'manage keys', roles: ['admin'], people: true },
  administer: { what: 'do this', roles: ['admin'] },
  operate: { what: 'do this', roles: [], operator: true },
} satisfies Record<string, Grant>;

export type Permission = keyof typeof GRANTS;

function refusalOf(
  { role, agents, tools, principalKind }: Caller,
  { what, roles, limited, runners, operator, people }: Grant,
): string | undefined {
  if (principalKind === 'operator')
    return operator ? undefined : "The operator's key belongs to no tenant; use a key from POST /v1/tenants";
  if (roles.length === 0) return "This takes the operator's key";
  if (tools && runners) return undefined;
  if (tools && !agents) return `This key is limited to serving tools and cannot ${what}`;
  if (agents && !limited) return `This key is limited to running agents and cannot ${what}`;
  if (roles.includes(role) || (people && principalKind === 'person')) return undefined;
  return `A ${role} cannot ${what}; that takes: ${roles.join(', ')}`;
}

export function requirePermission(caller: Caller, permission: Permission): void {
  const refusal = refusalOf(caller, GRANTS[permission]);
  if (refusal) throw new Problem('forbidden', refusal);
}

/** The roles that can do nothing that this one cannot. */
export const rolesWithin = (role: Role): Role[] =>
  EVERYONE.filter((other) => role === 'admin' || other === role || other === 'viewer');

export const mayUseAgent = ({ agents }: Caller, agent: string): boolean => agents?.includes(agent) ?? true;

export const mayServe = ({ tools }: Caller, tool: string): boolean =>
  tools?.some((pattern) => fitsPattern(pattern, tool)) ?? true;
