import {
  binariesOfMcp,
  CAPS,
  isMcpRefusal,
  messageOf,
  textOfMcp,
  type McpDefinition,
  type McpResult,
} from '@keelson/contracts';
import { maskBytes, redact } from '@keelson/egress';
import type { CallContext, CallResult } from '@keelson/sdk';
import { ProtocolError } from '@modelcontextprotocol/client';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { TooLarge } from './pipe-transport.ts';

const masked = async (base64: string, hidden: string[]): Promise<string> =>
  (await buffer(maskBytes(Readable.from([Buffer.from(base64, 'base64')]), hidden))).toString('base64');

export async function resultOfAnswer(
  answer: McpResult,
  { outputSchema }: McpDefinition,
  hidden: string[],
): Promise<CallResult> {
  const attachments = binariesOfMcp(answer)
    .slice(0, CAPS.filesPerMessage)
    .map(async ({ mediaType, base64 }) => ({
      mediaType,
      base64: await masked(base64, hidden),
    }));
  return {
    outcome: answer.isError ? 'error' : 'ok',
    result: redact(textOfMcp(answer, outputSchema !== undefined), hidden),
    attachments: await Promise.all(attachments),
  };
}

/** For a call that the server has been sent. */
export function resultOfFailure(error: unknown, { effect }: CallContext, hidden: string[]): CallResult {
  const isRefusal = error instanceof ProtocolError && isMcpRefusal(error.code);
  // Asking again would only bring as much again.
  const isFinal = isRefusal || (error instanceof TooLarge && effect === 'read');
  return { outcome: isFinal ? 'error' : 'unknown', result: redact(messageOf(error), hidden) };
}
