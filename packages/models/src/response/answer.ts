import { isJsonObject, type AssistantPart, type StopReason } from '@keelson/contracts';
import { redact } from '@keelson/egress';
import type { ModelResponse } from '@keelson/engine';
import { badResponse } from '../failure.ts';
import { unmask } from '../masking.ts';
import type { Ending, Generation } from './generation.ts';
import { trimReplay } from './replay.ts';
import { usageOf } from './usage.ts';

/** Reasons that the SDK does not know, and that no whole answer has. */
const CUT_SHORT = /length|context_window|max_tokens/i;
const BROKEN_OFF = /error|abort|cancel|malformed|unexpected|insufficient|too_many|missing|^other$/i;

interface Source {
  sentId(id: string): boolean;
}

function stopOf({ parts, ending }: Generation): StopReason {
  const { unified, raw = '' } = ending.finishReason;
  if (unified === 'content-filter' || raw === 'refusal') return 'refusal';
  if (unified === 'length' || CUT_SHORT.test(raw)) return 'length';
  if (unified === 'error' || BROKEN_OFF.test(raw)) throw badResponse(`The provider broke off its answer: ${raw}`);
  if (unified === 'other' && !raw && parts.length === 0) throw badResponse('The response holds no answer');
  return parts.some((part) => part.type === 'call') ? 'calls' : 'end';
}

/** Anthropic and Gemini give the reason for a refusal beside the content, if at all. */
function explanationOf({ providerMetadata, finishReason }: Ending): string {
  const details = providerMetadata?.anthropic?.stopDetails;
  const given = isJsonObject(details) ? details.explanation : providerMetadata?.google?.finishMessage;
  return typeof given === 'string'
    ? given
    : `The provider refused to answer (${finishReason.raw ?? 'no reason given'})`;
}

function cleaned(part: AssistantPart, source: Source, secrets: string[]): AssistantPart {
  const clean = (text: string): string => redact(unmask(text), secrets);
  if (part.replay) {
    for (const [key, value] of Object.entries(part.replay)) {
      if (typeof value === 'string') part.replay[key] = clean(value);
    }
  }
  if (part.type !== 'call') return { ...part, text: clean(part.text) };
  return {
    ...part,
    wireId: source.sentId(part.wireId) ? clean(part.wireId) : '',
    name: clean(part.name),
    arguments: clean(part.arguments),
  };
}

export function answerOf(generation: Generation, source: Source, secrets: string[]): ModelResponse {
  const stop = stopOf(generation);
  trimReplay(generation.parts);
  const parts = generation.parts.filter((part) => part.type === 'call' || part.text !== '' || part.replay);
  if (stop === 'refusal' && !parts.some((part) => part.type === 'text')) {
    parts.push({ type: 'text', text: explanationOf(generation.ending) });
  }
  const usage = usageOf(generation.ending.usage);
  return { ok: true, parts: parts.map((part) => cleaned(part, source, secrets)), stop, ...(usage && { usage }) };
}
