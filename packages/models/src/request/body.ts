import type { LanguageModelV3Message } from '@ai-sdk/provider';
import type { JsonObject } from '@keelson/contracts';
import type { ModelRequest } from '@keelson/engine';
import { unmask } from '../masking.ts';
import { memo } from '../memo.ts';
import type { Provider } from '../providers/provider.ts';
import { promptOf } from './prompt.ts';
import { wellFormed } from './well-formed.ts';

const sendable = (json: string): string => wellFormed(unmask(json));

const textFor = memo((convert: NonNullable<Provider['convertMessage']>) =>
  memo((message: LanguageModelV3Message) => sendable(JSON.stringify(convert(message)).slice(1, -1))),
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
  const messages = promptOf(request, provider).map(textFor(provider.convertMessage));
  return `${body.slice(0, -1)},"messages":[${messages.join(',')}]}`;
}
