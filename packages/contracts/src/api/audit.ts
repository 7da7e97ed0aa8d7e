import { z } from 'zod';
import { signer } from '../events.ts';
import { strict } from '../problem.ts';
import { instant, jsonObject, name } from '../values.ts';
import { pageFields } from './page.ts';

export const auditEntry = z
  .object({
    id: z.string(),
    at: instant,
    by: signer,
    keyId: z.string().nullable(),
    action: z.string().describe('Such as resource.updated or key.revoked'),
    target: z.string().describe('Such as Policy/refunds'),
    detail: jsonObject,
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.infer<typeof auditEntry>;

export const listAuditQuery = strict({
  action: name.optional(),
  target: z
    .string()
    .max(300)
    .regex(/^[\w./:-]+$/)
    .optional(),
  since: instant.optional(),
  until: instant.optional(),
  ...pageFields,
});
export type AuditFilter = z.infer<typeof listAuditQuery>;
