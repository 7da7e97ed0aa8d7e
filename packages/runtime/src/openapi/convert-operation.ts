import {
  describeIssue,
  issuesOf,
  messageOf,
  stringifyJson,
  toolResource,
  type JsonObject,
  type OpenApiImport,
  type OpenApiImportBody,
} from '@keelson/contracts';
import { Unfit, type ApiDocument } from './document.ts';
import type { Draft } from './draft.ts';
import { objectOf, uniqueNames, type Operation } from './operations.ts';
import { addParameters } from './parameters.ts';
import { addBody } from './request-body.ts';
import { expectedOf } from './responses.ts';
import { FILE_ID, filePaths, SchemaConverter } from './schemas.ts';
import { credentialsFor, type Credentials } from './security.ts';
import { inherited, type Inherited } from './shapes.ts';

export interface Converted {
  tool: JsonObject;
  secrets: OpenApiImport['secrets'];
  notes: string[];
}

const SENDABLE = new Set(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']);

/** Every request to the model holds a tool's description. It reads the details only when it asks. */
const LONGEST_DESCRIPTION = 400;

/** Without what is absent or empty, as a person would write it. */
const compact = (fields: Record<string, unknown>): JsonObject =>
  Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value && (typeof value !== 'object' || Object.keys(value).length > 0)),
  ) as JsonObject;

function settingsOf(document: ApiDocument, { own, pathItem }: Operation): Inherited {
  const levels = [document.root, pathItem, own].map((level) => document.read(inherited, level, 'The operation'));
  return {
    servers: levels.findLast(({ servers }) => servers?.length)?.servers,
    security: levels.findLast(({ security }) => security)?.security,
    parameters: levels.slice(1).flatMap(({ parameters }) => parameters),
  };
}

function serverOf([server]: Inherited['servers'] = []): string {
  const url = server?.url.replace(/\{([^{}]+)\}/g, (whole, name: string) => server.variables?.[name]?.default ?? whole);
  if (url && /^https?:\/\/[^{}]+$/i.test(url)) return url;
  throw new Unfit(
    `${url ? `The server "${url}" is not a whole address` : 'The document names no server'}; give one with "server"`,
  );
}

function wordsOf({ listed: { summary, method, path }, description: given }: Operation): JsonObject {
  const description = given.trim();
  const whole = description.startsWith(summary) ? description : `${summary}\n\n${description}`.trim();
  if (whole.length <= LONGEST_DESCRIPTION) return { description: whole || `${method} ${path}` };
  return { description: summary, details: description };
}

function newDraft(document: ApiDocument, { headers, query }: Credentials): Draft {
  const schemas = new SchemaConverter(document, 'input');
  const empty = { properties: {}, required: [], parameters: {}, notes: [] };
  return { ...empty, document, schemas, unique: uniqueNames(), headers: { ...headers }, query };
}

const inputOf = ({ schemas, properties, required }: Draft): JsonObject =>
  schemas.complete({ type: 'object', properties, ...compact({ required }), additionalProperties: false });

/** A tool is of use without an output schema, so a fault in the responses is only noted. */
function outputOf(draft: Draft, { own }: Operation, { outputs }: OpenApiImportBody): JsonObject | undefined {
  if (objectOf(own.responses)[202])
    draft.notes.push('It may answer 202, which stays unconfirmed until the tool has a "job"');
  try {
    const { accept, output } = expectedOf(draft.document, own.responses, outputs);
    if (accept) draft.headers.Accept = accept;
    return output;
  } catch (error) {
    draft.notes.push(`It has no output schema. ${messageOf(error)}`);
    return undefined;
  }
}

function bodyOf(draft: Draft, { listed: { method }, own: { requestBody } }: Operation): JsonObject | undefined {
  if (method !== 'GET') return requestBody ? addBody(draft, requestBody) : { type: 'none' };
  if (requestBody) throw new Unfit('A GET cannot be sent with a body');
  return undefined;
}

function filesOf({ parameters }: Draft, input: JsonObject, body: JsonObject | undefined): string[] {
  const files = stringifyJson(input).includes(FILE_ID) ? filePaths(input) : [];
  const misplaced = files.find((path) => body?.type === 'form' || Object.hasOwn(parameters, path));
  if (misplaced) throw new Unfit(`"${misplaced}" is a file, which only a JSON, multipart or raw body can carry`);
  return files;
}

function requireValid(tool: JsonObject): void {
  const { error } = toolResource.safeParse(tool);
  if (error) throw new Unfit(issuesOf(error).map(describeIssue).join('; '));
}

/** Throws `Unfit` if the operation cannot become a tool that sends what the document says. */
export function convertOperation(document: ApiDocument, operation: Operation, options: OpenApiImportBody): Converted {
  const { method, path, tool: name } = operation.listed;
  if (!SENDABLE.has(method)) throw new Unfit(`A tool cannot send ${method}`);
  if (!path.startsWith('/')) throw new Unfit('Its path does not start with /');
  const { servers, security, parameters } = settingsOf(document, operation);
  const credentials = credentialsFor(document, security, options);
  const draft = newDraft(document, credentials);
  const url = (options.server ?? serverOf(servers)).replace(/\/+$/, '') + addParameters(draft, path, parameters);
  const body = bodyOf(draft, operation);
  const input = inputOf(draft);
  const output = outputOf(draft, operation, options);
  const { headers, query } = draft;
  const tool = compact({
    kind: 'Tool',
    name,
    ...wordsOf(operation),
    effect: method === 'GET' && options.reads ? 'read' : 'write',
    labels: [...new Set([...options.labels, ...(method === 'DELETE' ? ['irreversible'] : [])])],
    http: compact({
      method,
      url,
      headers,
      query,
      parameters: draft.parameters,
      body,
      files: filesOf(draft, input, body),
    }),
    input,
    output,
  });
  requireValid(tool);
  return { tool, secrets: credentials.secrets, notes: draft.notes };
}
