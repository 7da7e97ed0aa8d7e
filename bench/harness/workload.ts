import { postJson } from './http.ts';

export interface ToolCall {
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
}

export interface AssistantMessage {
  role: 'assistant';
  content: string | null;
  tool_calls?: [ToolCall];
}

export interface ToolMessage {
  role: 'tool';
  tool_call_id: string;
  content: string;
}

export type Message = { role: 'system' | 'user'; content: string } | AssistantMessage | ToolMessage;

export interface Task {
  id: string;
  messages: Message[];
}

/** The two calls of a turn. They are shared so that peers differ only in how they make them durable. */
export interface Workload {
  /** The mock's address, for a contestant that brings its own client. */
  url: string;
  callModel: (messages: Message[]) => Promise<AssistantMessage>;
  callTool: (runId: string, call: ToolCall) => Promise<ToolMessage>;
}

interface Completion {
  choices: [{ message: AssistantMessage }];
}

export const SYSTEM_TEXT = 'Call the record tool once per turn, then report that you are done.';

export const RECORD_TOOL = {
  name: 'record',
  description: 'Record one step of work.',
  parameters: {
    type: 'object',
    properties: { run: { type: 'string' }, turn: { type: 'integer' } },
    required: ['run', 'turn'],
  },
} as const;

const tools = [{ type: 'function', function: RECORD_TOOL }];

export function createWorkload(url: string): Workload {
  return {
    url,
    async callModel(messages) {
      const completion = await postJson<Completion>(`${url}/v1/chat/completions`, { model: 'mock', messages, tools });
      return completion.choices[0].message;
    },
    async callTool(runId, call) {
      const headers = { 'idempotency-key': `${runId}:${call.id}` };
      const result = await postJson(`${url}/tool`, JSON.parse(call.function.arguments), headers);
      return { role: 'tool', tool_call_id: call.id, content: JSON.stringify(result) };
    },
  };
}

export const createTask = (id: string, turns: number): Task => ({
  id,
  messages: [
    { role: 'system', content: SYSTEM_TEXT },
    { role: 'user', content: `run=${id} turns=${turns}` },
  ],
});
