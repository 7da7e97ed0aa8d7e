import { Problem, type DocumentAddress, type DocumentFilter, type DocumentQuery } from '@keelson/contracts';
import type { ContextSearchQuery, ContextSearchResult, EmbeddingProgress, OwnerQuery } from '@keelson/contracts';
import type { DocumentText, DocumentUploadQuery, DocumentVersionsQuery, DocumentView } from '@keelson/contracts';
import type { Page, PageQuery } from '@keelson/contracts';
import { redact } from '@keelson/egress';
import { secretsToHide } from '@keelson/tools';
import type { Caller } from '../access/caller.ts';
import { recordChange } from '../audit/trail.ts';
import { listOwners } from '../documents/collection.ts';
import { checkPath, type DocumentHead } from '../documents/document.ts';
import { listDocuments, listVersions, readDocument } from '../documents/read.ts';
import { putDocument, removeDocument } from '../documents/write.ts';
import { mapPage, numberCursor, pageOf, textCursor } from '../pages.ts';
import { titleOf } from '../resources/catalog.ts';
import { Retriever } from '../retrieval/retriever.ts';
import type { Runtime } from '../runtime.ts';
import { placeOfCaller } from './place.ts';
import { embedDocument, embedPending, retrieve } from './retrieve.ts';
import { extractText, type DocumentUpload } from './uploads/extract-text.ts';

const noSuchDocument = (): Problem => new Problem('not_found', 'There is no such document');

const cursorAt = (text: string): string => Buffer.from(text).toString('base64url');
const textAt = (cursor: string | undefined): string | undefined =>
  cursor && Buffer.from(textCursor(cursor) ?? '', 'base64url').toString();

function viewOf({ path, version, bytes, lines, provenance, author, runId, createdAt }: DocumentHead): DocumentView {
  return { path, version, bytes, lines, provenance, author, runId, createdAt: createdAt.toISOString() };
}

/** The audit trail outlasts erasure, so it names neither an owner nor the path of what an owner has. */
const detailOf = ({ owner, path }: DocumentAddress): { path?: string } => (owner === undefined ? { path } : {});

export async function uploadDocument(
  runtime: Runtime,
  caller: Caller,
  name: string,
  upload: DocumentUploadQuery & DocumentUpload,
  hangUp: AbortSignal,
): Promise<DocumentView> {
  const { owner, path, untrusted } = upload;
  const place = await placeOfCaller(runtime, caller, name, owner);
  const { context, collection, configuration } = place;
  if (context.scope === 'agent') configuration.require('Agent', owner ?? '');
  checkPath(path);
  const text = redact(await extractText(upload, hangUp), secretsToHide(configuration));
  const trusted = context.labels.includes('trusted') && untrusted !== 'true';
  const provenance = { source: 'user' as const, trusted, private: !context.labels.includes('public') };
  const runId = context.scope === 'run' ? owner : undefined;
  const head = await place.inTenant(async (tables) => {
    await recordChange(tables, caller, {
      action: 'document.uploaded',
      target: titleOf(context),
      detail: detailOf(upload),
    });
    return putDocument(tables, collection, { path, text, provenance, author: caller.principal.name, runId });
  });
  const problem = await embedDocument(place, Retriever.ofCaller(runtime, caller, hangUp), head.id);
  if (problem) throw problem;
  return viewOf(head);
}

export async function deleteDocument(
  runtime: Runtime,
  caller: Caller,
  name: string,
  address: DocumentAddress,
): Promise<void> {
  const { context, collection, inTenant } = await placeOfCaller(runtime, caller, name, address.owner);
  await inTenant(async (tables) => {
    await recordChange(tables, caller, {
      action: 'document.deleted',
      target: titleOf(context),
      detail: detailOf(address),
    });
    if (!(await removeDocument(tables, collection, address.path))) throw noSuchDocument();
  });
}

export async function readContextDocument(
  runtime: Runtime,
  caller: Caller,
  name: string,
  { owner, path, version }: DocumentQuery,
): Promise<DocumentText> {
  const { collection, inTenant } = await placeOfCaller(runtime, caller, name, owner);
  const document = await inTenant((tables) => readDocument(tables, collection, path, version));
  if (!document) throw noSuchDocument();
  return { ...viewOf(document), text: document.text };
}

export async function listContextDocuments(
  runtime: Runtime,
  caller: Caller,
  name: string,
  { owner, prefix, limit, cursor }: DocumentFilter,
): Promise<Page<DocumentView>> {
  const { collection, inTenant } = await placeOfCaller(runtime, caller, name, owner);
  const page = { prefix, after: textAt(cursor), limit: limit + 1 };
  const heads = await inTenant((tables) => listDocuments(tables, collection, page));
  return pageOf(heads.map(viewOf), limit, ({ path }) => cursorAt(path));
}

export async function listDocumentVersions(
  runtime: Runtime,
  caller: Caller,
  name: string,
  { owner, path, limit, cursor }: DocumentVersionsQuery,
): Promise<Page<DocumentView>> {
  const { collection, inTenant } = await placeOfCaller(runtime, caller, name, owner);
  const page = { before: numberCursor(cursor), limit: limit + 1 };
  const heads = await inTenant((tables) => listVersions(tables, collection, path, page));
  if (heads.length === 0 && cursor === undefined) throw noSuchDocument();
  return pageOf(heads.map(viewOf), limit, ({ version }) => version);
}

export async function listContextOwners(
  { configurations, database }: Runtime,
  { tenantId, revision }: Caller,
  name: string,
  { limit, cursor }: PageQuery,
): Promise<Page<{ id: string }>> {
  const context = (await configurations.at(tenantId, revision)).require('Context', name);
  if (context.scope === 'tenant') return { items: [], nextCursor: null };
  const page = { scope: context.scope, after: textAt(cursor), limit: limit + 1 };
  const ids = await database.inTenant(tenantId, (tables) => listOwners(tables, titleOf(context), page));
  return mapPage(pageOf(ids, limit, cursorAt), (id) => ({ id }));
}

export async function searchContext(
  runtime: Runtime,
  caller: Caller,
  name: string,
  query: ContextSearchQuery,
  hangUp: AbortSignal,
): Promise<ContextSearchResult> {
  const place = await placeOfCaller(runtime, caller, name, query.owner);
  const { hits, notices } = await retrieve(place, Retriever.ofCaller(runtime, caller, hangUp), query);
  return {
    hits: hits.map(({ document: { path, version, provenance }, firstLine, lastLine, heading, text, score }) => {
      return { path, version, firstLine, lastLine, heading, text, score, provenance };
    }),
    notices,
  };
}

export async function embedContext(
  runtime: Runtime,
  caller: Caller,
  name: string,
  { owner }: OwnerQuery,
  hangUp: AbortSignal,
): Promise<EmbeddingProgress> {
  const place = await placeOfCaller(runtime, caller, name, owner);
  if (!place.context.embedding) throw new Problem('invalid_request', `The context "${name}" has no embedding model`);
  return embedPending(place, Retriever.ofCaller(runtime, caller, hangUp));
}
