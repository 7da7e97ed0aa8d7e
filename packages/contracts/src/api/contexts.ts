import { z } from 'zod';
import { provenance } from '../messages.ts';
import { strict } from '../problem.ts';
import { count, instant, userId } from '../values.ts';
import { pageFields } from './page.ts';

const owner = userId.optional().describe("The agent, end user or run, unless the context's scope is the tenant");
const path = z.string().min(1).max(400).describe('Such as guides/refunds.md');
const prefix = z.string().max(400).optional().describe('Only paths that begin so');
const version = z.coerce.number().int().min(1).max(1_000_000_000);

export const documentView = z
  .object({
    path: z.string(),
    version: count,
    bytes: count.describe('Of its text'),
    lines: count,
    provenance,
    author: z.string().describe('The principal or the agent that wrote it'),
    runId: z.string().optional(),
    createdAt: instant,
  })
  .meta({ id: 'Document' });
export type DocumentView = z.infer<typeof documentView>;

export const documentText = z.object({ ...documentView.shape, text: z.string() }).meta({ id: 'DocumentText' });
export type DocumentText = z.infer<typeof documentText>;

export const ownerQuery = strict({ owner });
export type OwnerQuery = z.infer<typeof ownerQuery>;

export const documentFilter = strict({ ...pageFields, cursor: z.string().max(2000).optional(), owner, prefix });
export type DocumentFilter = z.infer<typeof documentFilter>;

export const documentAddress = strict({ owner, path });
export type DocumentAddress = z.infer<typeof documentAddress>;

export const documentQuery = strict({ owner, path, version: version.optional().describe('The current by default') });
export type DocumentQuery = z.infer<typeof documentQuery>;

export const documentVersionsQuery = strict({ ...pageFields, owner, path });
export type DocumentVersionsQuery = z.infer<typeof documentVersionsQuery>;

export const documentUploadQuery = strict({
  owner,
  path,
  untrusted: z.enum(['true', 'false']).optional().describe('Even though the context is labelled trusted'),
});
export type DocumentUploadQuery = z.infer<typeof documentUploadQuery>;

export const contextOwner = z.object({ id: z.string() }).meta({ id: 'ContextOwner' });

export const contextSearchQuery = strict({
  owner,
  query: z.string().min(1).max(2000),
  limit: z.coerce.number().int().min(1).max(50).default(10),
});
export type ContextSearchQuery = z.infer<typeof contextSearchQuery>;

const hit = z
  .object({
    path: z.string(),
    version: count,
    firstLine: count,
    lastLine: count,
    heading: z.string().describe('The headings that it stands under'),
    text: z.string(),
    score: z.number().describe('Compares only the hits of one search'),
    provenance,
  })
  .meta({ id: 'SearchHit' });

export const contextSearchResult = z
  .object({
    hits: z.array(hit),
    notices: z.array(z.string()).describe('Says so if embedding or reranking had to be left out'),
  })
  .meta({ id: 'SearchResult' });
export type ContextSearchResult = z.infer<typeof contextSearchResult>;

export const embeddingProgress = z
  .object({ embedded: count.describe('Chunks'), more: z.boolean().describe('Whether to ask again') })
  .meta({ id: 'EmbeddingProgress' });
export type EmbeddingProgress = z.infer<typeof embeddingProgress>;
