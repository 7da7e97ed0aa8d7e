import { z } from 'zod';
import { CAPS } from '../caps.ts';
import { signer } from '../events.ts';
import { strict } from '../problem.ts';
import { tenantCap } from '../resources/budget.ts';
import { instant, label, name, userId } from '../values.ts';

export const role = z.enum(['admin', 'developer', 'reviewer', 'viewer']);
export type Role = z.infer<typeof role>;

export const createTenantBody = strict({ name: label }).meta({ id: 'CreateTenantRequest' });
export const tenantView = z.object({ id: z.string(), name: z.string(), createdAt: instant }).meta({ id: 'Tenant' });
export type TenantView = z.infer<typeof tenantView>;
export const createdTenant = tenantView
  .extend({ apiKey: z.string().describe('An admin key, shown once') })
  .meta({ id: 'CreatedTenant' });
export type CreatedTenant = z.infer<typeof createdTenant>;

export const capsBody = strict({ caps: z.array(tenantCap).max(10) }).meta({ id: 'Caps' });
export type CapsBody = z.infer<typeof capsBody>;

export const groups = z.array(name).max(100).describe('The reviewer groups that rules can name');

export const email = z.email().max(CAPS.nameLength).toLowerCase();

export const memberBody = strict({
  name: label,
  email,
  role,
  groups: groups.default([]),
  userId: userId.optional().describe("This person's id as an end user, if that is not their email"),
}).meta({ id: 'MemberRequest' });
export type MemberBody = z.infer<typeof memberBody>;

export const memberView = z
  .object({
    id: z.string(),
    name: z.string(),
    email: z.string(),
    role,
    groups,
    userId: z.string().nullable(),
    joined: z.boolean().describe('Whether they have accepted an invitation, and so can sign in'),
  })
  .meta({ id: 'Member' });
export type MemberView = z.infer<typeof memberView>;

export const createKeyBody = strict({
  name: label,
  role,
  agents: z.array(name).min(1).max(1000).optional().describe('Limits the key to running these agents'),
  tools: z
    .array(
      z
        .string()
        .max(CAPS.nameLength)
        .regex(/^[\w.:*-]+$/, 'Expected a name, in which * is any text'),
    )
    .min(1)
    .max(CAPS.toolsPerRunner)
    .optional()
    .describe("Makes it a runner's key, limited to serving these tools. In a name, * is any text"),
  owner: z
    .union([z.uuid(), z.literal('service')])
    .optional()
    .describe("A member's id, or service for a principal of its own. By default, whichever of the two the maker is"),
  groups: groups.optional().describe("For a service's key"),
}).meta({ id: 'CreateKeyRequest' });
export type CreateKeyBody = z.infer<typeof createKeyBody>;

export const keyView = z
  .object({
    id: z.string(),
    name: z.string(),
    role,
    agents: z.array(z.string()).nullable(),
    tools: z.array(z.string()).nullable(),
    owner: signer.extend({ kind: z.enum(['person', 'service']), groups }),
    createdAt: instant,
  })
  .meta({ id: 'Key' });
export type KeyView = z.infer<typeof keyView>;
export const createdKey = keyView.extend({ key: z.string().describe('Shown once') }).meta({ id: 'CreatedKey' });
export type CreatedKey = z.infer<typeof createdKey>;

export const putSecretBody = strict({ value: z.string().min(1).max(CAPS.secretBytes) }).meta({
  id: 'PutSecretRequest',
});
export const secretView = z.object({ name: z.string(), updatedAt: instant }).meta({ id: 'Secret' });
export type SecretView = z.infer<typeof secretView>;

export const callerView = z
  .object({
    tenant: z.object({ id: z.string(), name: z.string(), caps: z.array(tenantCap) }),
    principal: keyView.shape.owner,
    role,
  })
  .meta({ id: 'Caller' });
export type CallerView = z.infer<typeof callerView>;
