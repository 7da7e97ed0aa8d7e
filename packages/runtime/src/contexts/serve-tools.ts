import { contextsOf, Problem } from '@keelson/contracts';
import { redact } from '@keelson/egress';
import type { Delivery } from '@keelson/engine';
import { secretsToHide, type OutgoingCall, type Transport } from '@keelson/tools';
import { grepDocuments } from '../documents/grep.ts';
import { findWritten, listDocuments, listHeadings, readDocument, withTexts } from '../documents/read.ts';
import { putDocument } from '../documents/write.ts';
import { Retriever } from '../retrieval/retriever.ts';
import type { Runtime } from '../runtime.ts';
import { placeOfCall, type Place } from './place.ts';
import { embedDocument, retrieve } from './retrieve.ts';
import { entryOf, provenanceOf, showHits, showMatches, showOutline, showPage, showWhole } from './showing.ts';
import type { Shown } from './showing.ts';

/** As the tools' schemas let them through. Each has some of them. */
type Arguments = Record<'context' | 'path' | 'text' | 'query' | 'pattern', string> &
  Partial<Record<'prefix' | 'after', string> & Record<'limit' | 'line' | 'column', number>>;

type Serve = (place: Place, args: Arguments, call: OutgoingCall, runtime: Runtime) => Promise<Shown>;

const MOST_INLINED = 100;
const MOST_OUTLINED = 40;
const MOST_LISTED = 200;
const MOST_MATCHES = 50;

const open: Serve = ({ context, collection, inTenant }) =>
  inTenant(async (tables) => {
    const heads = await listDocuments(tables, collection, { limit: MOST_INLINED + 1 });
    const size = heads.reduce((sum, { path, bytes }) => sum + path.length + bytes, 0);
    if (heads.length <= MOST_INLINED && size <= context.inlineBytes)
      return showWhole(context.name, await withTexts(tables, heads));
    const shown = heads.slice(0, MOST_OUTLINED);
    return showOutline(context.name, shown, await listHeadings(tables, shown), heads.length > shown.length);
  });

const list: Serve = async ({ collection, inTenant }, { prefix, after }) => {
  const heads = await inTenant((tables) =>
    listDocuments(tables, collection, { prefix, after, limit: MOST_LISTED + 1 }),
  );
  const sources = heads.slice(0, MOST_LISTED);
  const rest = heads.length > MOST_LISTED ? 'More follow after the last.' : 'There are no more.';
  return { text: [`[list] Documents: ${sources.length}. ${rest}`, ...sources.map(entryOf)].join('\n'), sources };
};

const read: Serve = async ({ collection, inTenant }, { path, line = 1, column = 1 }, call) => {
  const document = await inTenant((tables) => readDocument(tables, collection, path));
  if (!document) throw new Problem('not_found', 'There is no such document. context_ls lists them.');
  // Before paging, since a page may begin in the middle of a secret.
  return showPage({ ...document, text: redact(document.text, secretsToHide(call)) }, line, column);
};

const grep: Serve = async ({ collection }, { pattern, prefix }, call, { database }) => {
  const query = { pattern, prefix, limit: MOST_MATCHES, hidden: secretsToHide(call) };
  return showMatches(await grepDocuments(database, call.tenantId, collection, query));
};

const search: Serve = async (place, { query, limit = 5 }, call, runtime) => {
  const { hits, notices } = await retrieve(place, Retriever.ofCall(runtime, call), { query, limit });
  const { tenantId, runId, callId } = call;
  if (notices.length > 0) runtime.logger.warn({ tenantId, runId, callId, notices }, 'A search went without a model');
  return showHits(hits, notices.length > 0);
};

/** What the run has read may be in what it writes. A call that is sent again finds its own version, and adds none. */
const write: Serve = async (place, { context, path, text }, call, runtime) => {
  const { tenantId, agent, runId, callId, taint = { untrusted: true, private: true } } = call;
  // The run's own configuration may be older than the context's deletion.
  (await runtime.configurations.latest(tenantId)).require('Context', context);
  const provenance = { source: 'agent' as const, trusted: !taint.untrusted, private: taint.private };
  const { id, version } = await place.inTenant(
    async (tables) =>
      (await findWritten(tables, runId, callId)) ??
      putDocument(tables, place.collection, { path, text, provenance, author: agent, runId, callId }),
  );
  const problem = await embedDocument(place, Retriever.ofCall(runtime, call), id);
  return {
    text: `Saved as version ${version}.${problem ? ' For now it is found only by its words.' : ''}`,
    sources: [],
  };
};

async function admit(runtime: Runtime, call: OutgoingCall, name: string, isWrite: boolean): Promise<Place> {
  const configuration = await runtime.configurations.at(call.tenantId, call.revision);
  const grants = contextsOf(configuration.require('Agent', call.agent));
  const grant = grants.find((one) => one.name === name);
  if (!grant) {
    const names = grants.map((one) => one.name).join(', ');
    throw new Problem('not_found', `You have no such context. Yours are: ${names || 'none'}`);
  }
  if (isWrite && !grant.writable) throw new Problem('forbidden', `The context "${name}" is read-only`);
  return placeOfCall(runtime, configuration, name, call);
}

async function send(runtime: Runtime, serve: Serve, call: OutgoingCall): Promise<Delivery> {
  const args = call.args as Arguments;
  try {
    const place = await admit(runtime, call, args.context, serve === write);
    const { text, sources } = await serve(place, args, call, runtime);
    const shown = redact(text, secretsToHide(call)).toWellFormed();
    return { status: 'finished', outcome: 'ok', text: shown, provenance: provenanceOf(sources) };
  } catch (error) {
    if (error instanceof Problem)
      return { status: 'finished', outcome: 'error', text: error.message, provenance: provenanceOf([]) };
    runtime.logger.warn({ err: error, runId: call.runId, callId: call.callId }, 'A context could not be reached');
    return { status: 'unknown', outcome: 'error', text: 'The context could not be reached' };
  }
}

/** By the names of the built-in tools. */
export function contextTransports(runtime: Runtime): Record<string, Transport> {
  const tools = { open, search, grep, write, ls: list, cat: read };
  return Object.fromEntries(
    Object.entries(tools).map(([name, serve]) => [
      `context_${name}`,
      { send: (call: OutgoingCall) => send(runtime, serve, call) },
    ]),
  );
}
