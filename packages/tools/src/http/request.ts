import { resolveHeaders, secretsOfHeaders, stringifyJson } from '@keelson/contracts';
import type { CallSigner } from '../call-signer.ts';
import { secretsToHide } from '../hidden.ts';
import { headerSecret } from '../secrets.ts';
import type { HttpCall, OutgoingCall } from '../transport.ts';
import { urlFor } from './url-template.ts';

export interface ToolRequest {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body: string | undefined;
  /** What no text about this call may show. */
  hidden: string[];
}

/** Spaces at either end are escaped because HTTP would trim them, and `"ann "` would arrive as another user. */
const asHeaderText = (text: string): string =>
  text.toWellFormed().replace(/[^\x20-\x7e]+|%|^ | $/g, (unfit) => encodeURIComponent(unfit));

const entityTag = (version: string): string =>
  /^(W\/)?"[!#-~]*"$/.test(version) ? version : `"${asHeaderText(version).replaceAll('"', '%22')}"`;

/** What tells a tool whose call this is. */
export function headersOfCall(call: OutgoingCall): Record<string, string> {
  return {
    'idempotency-key': `${call.runId}.${call.callId}`,
    'keelson-run-id': call.runId,
    ...(call.userId !== undefined && { 'keelson-on-behalf-of': asHeaderText(call.userId) }),
    ...(call.ifMatch !== undefined && { 'if-match': entityTag(call.ifMatch) }),
    ...(call.callbackUrl !== undefined && { 'keelson-callback-url': call.callbackUrl }),
  };
}

function headersFor(call: HttpCall, hasBody: boolean): Record<string, string> {
  return {
    'user-agent': 'Keelson',
    ...(hasBody && { 'content-type': 'application/json' }),
    ...resolveHeaders(call.tool.http.headers, (name) => headerSecret(call.secrets, name)),
    ...(call.credential !== undefined && { authorization: `Bearer ${call.credential}` }),
    ...headersOfCall(call),
  };
}

/** Throws, with a message that holds no secret, if the call cannot be made into a request. */
export async function requestFor(call: HttpCall, signer: CallSigner): Promise<ToolRequest> {
  const { http } = call.tool;
  const url = urlFor(http, call.args);
  const body = http.method === 'GET' ? undefined : stringifyJson(call.args);
  const headers = headersFor(call, body !== undefined);
  const hidden = secretsToHide(call, secretsOfHeaders(http.headers));
  if (http.signed) {
    const token = await signer.sign(call, url.origin, body ?? url.pathname + url.search);
    headers['keelson-token'] = token;
    hidden.push(token);
  }
  return { url, method: http.method, headers, body, hidden };
}
