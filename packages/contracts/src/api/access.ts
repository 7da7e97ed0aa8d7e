import { z } from 'zod';
import { CAPS } from '../caps.ts';
import { signer } from '../events.ts';
import { strict } from '../problem.ts';
import { instant, label, name } from '../values.ts';

export const role = z.enum(['admin', 'developer', 'reviewer', 'viewer']);
export type Role = z.infer<typeof role>;

export const createTenantBody = strict({ name: label }).meta({ id: 'CreateTenantRequest' });
export const tenantView = z.object({ id: z.string(), name: z.string(), createdAt: instant }).meta({ id: 'Tenant' });
export type TenantView = z.infer<typeof tenantView>;
export const createdTenant = tenantView
  .extend({ apiKey: z.string().describe('An admin key, shown once') })
  .meta({ id: 'CreatedTenant' });
export type CreatedTenant = z.infer<typeof createdTenant>;

export const createKeyBody = strict({
  name: label,
  role,
  agents: z.array(name).min(1).max(1000).optional().describe('Limits the key to running these agents'),
}).meta({ id: 'CreateKeyRequest' });
export type CreateKeyBody = z.infer<typeof createKeyBody>;

export const keyView = z
  .object({
    id: z.string(),
    name: z.string(),
    role,
    agents: z.array(z.string()).nullable(),
    owner: signer,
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
