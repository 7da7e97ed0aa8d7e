import { z } from 'zod';

const portableName = z.string().regex(/^[\w-]{1,64}$/, 'A tool name is 1 to 64 letters, digits, _ or -');
const outputCap = z.int().positive().optional();
const content = z.union([z.string(), z.array(z.looseObject({ type: z.string() }))]);

const toolCall = z.looseObject({
  id: z.string().min(1).max(40),
  type: z.literal('function'),
  function: z.looseObject({ name: portableName, arguments: z.string() }),
});

const message = z.discriminatedUnion('role', [
  z.looseObject({ role: z.enum(['system', 'developer', 'user']), content }),
  z.looseObject({ role: z.literal('tool'), content, tool_call_id: z.string() }),
  z
    .looseObject({
      role: z.literal('assistant'),
      content: content.nullish(),
      tool_calls: z.array(toolCall).min(1).optional(),
    })
    .refine((turn) => turn.tool_calls ?? turn.content != null, 'An assistant message needs content or tool_calls'),
]);

const tool = z.looseObject({ type: z.literal('function'), function: z.looseObject({ name: portableName }) });

const chatBody = z.looseObject({
  model: z.string().min(1),
  messages: z.array(message).min(1),
  tools: z.array(tool).min(1).optional(),
  max_tokens: outputCap,
  max_completion_tokens: outputCap,
  stream: z.boolean().optional(),
  stream_options: z.looseObject({ include_usage: z.boolean().optional() }).optional(),
});

export type ChatBody = z.infer<typeof chatBody>;
export type ChatMessage = z.infer<typeof message>;

function requireWellFormed(key: string, value: unknown): unknown {
  if (key.isWellFormed() && (typeof value !== 'string' || value.isWellFormed())) return value;
  throw new Error('The body holds text with a lone surrogate');
}

function requireDistinct(what: string, values: string[]): void {
  const seen = new Set<string>();
  for (const value of values) {
    if (seen.has(value)) throw new Error(`The ${what} ${value} is repeated`);
    seen.add(value);
  }
}

function callIds(turn: ChatMessage): string[] {
  return turn.role === 'assistant' ? (turn.tool_calls ?? []).map((call) => call.id) : [];
}

function requirePairing(messages: ChatMessage[]): void {
  let open = new Set<string>();
  for (const turn of messages) {
    if (turn.role === 'tool') {
      if (!open.delete(turn.tool_call_id)) throw new Error(`The result for ${turn.tool_call_id} answers no open call`);
    } else if (open.size > 0) break;
    else open = new Set(callIds(turn));
  }
  if (open.size > 0) throw new Error(`No result follows directly after the calls ${[...open].join(', ')}`);
}

function requireAcceptable(body: unknown): asserts body is ChatBody {
  const { data, error } = chatBody.safeParse(body);
  if (error) throw new Error(z.prettifyError(error));
  if (!data.max_tokens && !data.max_completion_tokens) throw new Error('No cap on the output was sent');
  requireDistinct('tool name', data.tools?.map((offered) => offered.function.name) ?? []);
  requireDistinct('call id', data.messages.flatMap(callIds));
  requirePairing(data.messages);
}

/** Throws for what a provider would refuse, and for a request without an output cap, which no budget could bound. */
export function readChatBody(raw: string): ChatBody {
  const body: unknown = JSON.parse(raw, requireWellFormed);
  requireAcceptable(body);
  return body;
}
