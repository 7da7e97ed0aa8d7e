import { resolveHeaders, secretsOfTarget } from '@keelson/contracts';
import type { EgressRequest } from '@keelson/egress';
import type { CallSigner } from '../call-signer.ts';
import { secretsToHide } from '../hidden.ts';
import { headerSecret, requireSecret } from '../secrets.ts';
import type { HttpCall, OutgoingCall } from '../transport.ts';
import type { Attached } from './attachments.ts';
import { payloadFor } from './body.ts';
import { withHeaderParameters } from './parameters.ts';
import { lengthOf, streamOf, type Payload } from './payload.ts';
import { urlFor } from './url-template.ts';

export interface ToolRequest {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body: EgressRequest['body'];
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

function headersFor(call: HttpCall, payload: Payload | undefined): Record<string, string> {
  const { http } = call.tool;
  const fixed = resolveHeaders(http.headers, (name) => headerSecret(call.secrets, name));
  return {
    'user-agent': 'Keelson',
    ...(payload && { 'content-type': payload.contentType }),
    ...withHeaderParameters(http, call.args, fixed),
    ...(call.credential !== undefined && { authorization: `Bearer ${call.credential}` }),
    ...headersOfCall(call),
  };
}

function bodyOf({ pieces }: Payload): string | (() => AsyncIterable<Uint8Array>) {
  return pieces.every((piece) => typeof piece === 'string') ? pieces.join('') : () => streamOf(pieces);
}

/** Throws, with a message that holds no secret, if the call cannot be made into a request. */
export async function requestFor(call: HttpCall, attached: Attached, signer: CallSigner): Promise<ToolRequest> {
  const { http } = call.tool;
  const url = urlFor(http, call.args, (name) => requireSecret(call.secrets, name));
  const payload = payloadFor(call.tool, attached);
  const body = payload && bodyOf(payload);
  const headers = headersFor(call, payload);
  if (payload && typeof body === 'function') headers['content-length'] = String(lengthOf(payload.pieces));
  const hidden = secretsToHide(call, secretsOfTarget(http));
  if (http.signed) {
    const sent = typeof body === 'function' ? body() : (body ?? url.pathname + url.search);
    const token = await signer.sign(call, url.origin, sent);
    headers['keelson-token'] = token;
    hidden.push(token);
  }
  return { url, method: http.method, headers, body, hidden };
}
