import { z } from 'zod';
import { CAPS } from '../caps.ts';
import { signer } from '../events.ts';
import { strict } from '../problem.ts';
import { instant, name, userId } from '../values.ts';
import { pageFields } from './page.ts';

const status = z.enum(['active', 'quarantined']).describe('No run recalls one that is quarantined');

export const memoryView = z
  .object({
    id: z.string(),
    name: z.string().describe('Of the memory that it is in'),
    user: z.string().nullable().describe('Null if it is shared'),
    text: z.string(),
    evidence: z.string().describe("What it rests on, in the model's words"),
    status,
    trusted: z.boolean().describe('A run that recalls one that is not has read untrusted content'),
    agent: z.string(),
    runId: z.string(),
    callId: z.string(),
    replaces: z.string().nullable().describe('The entry that goes when this one is active'),
    confirmedBy: signer.nullable().describe("A person, or the agent's check, whose id is `check`"),
    correctedBy: signer.nullable(),
    createdAt: instant,
    expiresAt: instant,
  })
  .meta({ id: 'Memory' });
export type MemoryView = z.infer<typeof memoryView>;

export const memoryUse = z
  .object({ runId: z.string(), agent: z.string(), at: instant.describe('When the run first recalled it') })
  .meta({ id: 'MemoryUse' });
export type MemoryUse = z.infer<typeof memoryUse>;

export const listMemoriesQuery = strict({
  name: name.optional(),
  user: userId.optional(),
  status: status.optional(),
  runId: z.uuid().optional().describe('The run that wrote them'),
  ...pageFields,
});
export type MemoryFilter = z.infer<typeof listMemoriesQuery>;

export const correctionBody = strict({
  text: z.string().trim().min(1).max(CAPS.memoryLength).optional(),
  expiresAt: instant.optional(),
})
  .refine(({ text, expiresAt }) => (text ?? expiresAt) !== undefined, 'Give text, expiresAt or both')
  .meta({ id: 'MemoryCorrection' });
export type CorrectionBody = z.infer<typeof correctionBody>;

export const confirmationBody = strict({
  trusted: z.boolean().default(false).describe('Also lift its untrusted label'),
}).meta({ id: 'MemoryConfirmation' });
export type ConfirmationBody = z.infer<typeof confirmationBody>;
