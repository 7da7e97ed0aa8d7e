import type { LanguageModelV3StreamPart, LanguageModelV3ToolCall } from '@ai-sdk/provider';
import { isJsonObject, type AssistantPart } from '@keelson/contracts';
import { badResponse, type Failure } from '../failure.ts';
import { callPart, type CallPart, type Ending, type Generation } from './generation.ts';
import { keepReplay } from './replay.ts';

type Prose = Pick<AssistantPart, 'replay'> & { type: 'text' | 'reasoning'; text: string };
type ProseEvent = Extract<LanguageModelV3StreamPart, { type: `${Prose['type']}-${string}` }>;

interface Listener {
  onText(delta: string): void;
  /** What an error in the provider's own form stands for. */
  failureOf(text: string): Failure;
}

/** Puts a response together. A call is a part from its first event, since the SDK never ends one that was cut off. */
class Assembly {
  private readonly parts: AssistantPart[] = [];
  private readonly prose = new Map<string, Prose>();
  /** A list, because ids may repeat. */
  private readonly openCalls: CallPart[] = [];
  private readonly streamedArguments = new Map<AssistantPart, string>();

  addProse(event: ProseEvent): void {
    const type = event.type.startsWith('text') ? 'text' : 'reasoning';
    const key = `${type} ${event.id}`;
    let part = event.type.endsWith('start') ? undefined : this.prose.get(key);
    if (!part) {
      part = { type, text: '' };
      this.prose.set(key, part);
      this.parts.push(part);
    }
    if ('delta' in event) part.text += event.delta;
    keepReplay(part, event.providerMetadata);
  }

  openCall(call: CallPart): void {
    this.parts.push(call);
    this.openCalls.push(call);
  }

  extendCall(id: string, delta: string): void {
    const call = this.openCalls.findLast(({ wireId }) => wireId === id);
    if (call) call.arguments += delta;
  }

  closeCall(event: LanguageModelV3ToolCall): void {
    const candidates = this.openCalls.filter(({ wireId }) => wireId === event.toolCallId);
    const call = candidates.find((open) => open.arguments === event.input) ?? candidates[0];
    if (!call) return void this.parts.push(callPart(event));
    this.openCalls.splice(this.openCalls.indexOf(call), 1);
    this.streamedArguments.set(call, call.arguments);
    Object.assign(call, callPart(event));
  }

  end(ending: Ending): Generation {
    const last = this.parts.at(-1);
    // The SDK writes `{}` for a call of which no arguments came.
    const wasBare = last?.type === 'call' && last.arguments === '{}' && this.streamedArguments.get(last) === '';
    if (wasBare && ending.finishReason.unified === 'length') last.arguments = '';
    return { parts: this.parts, ending };
  }
}

/** The SDK's report of an exception from Bedrock leaves out its name, which is the key of the raw event. */
function exceptionIn(raw: unknown): string | undefined {
  const [type = '', fields] = (isJsonObject(raw) && Object.entries(raw)[0]) || [];
  return type.endsWith('Exception') && isJsonObject(fields) ? JSON.stringify({ ...fields, type }) : undefined;
}

function take(event: LanguageModelV3StreamPart, assembly: Assembly, listener: Listener): void {
  switch (event.type) {
    case 'text-delta':
      listener.onText(event.delta);
      return assembly.addProse(event);
    case 'text-start':
    case 'text-end':
    case 'reasoning-start':
    case 'reasoning-delta':
    case 'reasoning-end':
      return assembly.addProse(event);
    case 'tool-input-start': {
      const call: CallPart = { type: 'call', wireId: event.id, name: event.toolName, arguments: '' };
      return event.providerExecuted ? undefined : assembly.openCall(keepReplay(call, event.providerMetadata));
    }
    case 'tool-input-delta':
      return assembly.extendCall(event.id, event.delta);
    case 'tool-call':
      return event.providerExecuted ? undefined : assembly.closeCall(event);
    case 'raw': {
      const exception = exceptionIn(event.rawValue);
      if (exception) throw listener.failureOf(exception);
      return;
    }
    case 'error':
      throw event.error;
    default:
  }
}

export async function streamedGeneration(
  stream: ReadableStream<LanguageModelV3StreamPart>,
  listener: Listener,
): Promise<Generation> {
  const assembly = new Assembly();
  let ending: Ending | undefined;
  for await (const event of stream) {
    if (event.type === 'finish') ending = event;
    else take(event, assembly, listener);
  }
  // Most of the SDK's providers report a finish whenever the stream closes, with no reason if the provider gave none.
  if (!ending || (ending.finishReason.unified === 'other' && !ending.finishReason.raw)) {
    throw badResponse('The stream ended before the answer was finished');
  }
  return assembly.end(ending);
}
