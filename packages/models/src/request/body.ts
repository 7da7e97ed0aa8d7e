import type { LanguageModelV3Message } from '@ai-sdk/provider';
import type { JsonObject } from '@keelson/contracts';
import type { Message, ModelRequest } from '@keelson/engine';
import { unmask } from '../masking.ts';
import { memo } from '../memo.ts';
import type { Provider } from '../providers/provider.ts';
import { sdkMessage } from './messages.ts';
import { systemMessage } from './prompt.ts';
import { wellFormed } from './well-formed.ts';

const sendable = (json: string): string => wellFormed(unmask(json));

const textOf = (message: LanguageModelV3Message, { convertMessage }: Provider): string =>
  sendable(JSON.stringify(convertMessage?.(message)).slice(1, -1));

const textFor = memo((provider: Provider) =>
  memo((message: Message) => textOf(sdkMessage(message, provider), provider)),
);

function edited(written: string, request: ModelRequest, { editRequest }: Provider): string {
  if (!editRequest) return written;
  const body = JSON.parse(written) as JsonObject;
  editRequest(body, request);
  return JSON.stringify(body);
}

/** What is sent, from what the SDK wrote. */
export function finalBody(written: string, request: ModelRequest, provider: Provider): string {
  const body = sendable(edited(written, request, provider));
  if (!provider.convertMessage) return body;
  const messages = request.messages.map(textFor(provider));
  const system = systemMessage(request, provider);
  if (system) messages.unshift(textOf(system, provider));
  return `${body.slice(0, -1)},"messages":[${messages.join(',')}]}`;
}
