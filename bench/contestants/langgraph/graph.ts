import { Annotation, END, START, StateGraph, type BaseChannel } from '@langchain/langgraph';
import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres';
import pg from 'pg';
import type { Contestant, Kit } from '../../harness/contestant.ts';
import type { Message, ToolCall } from '../../harness/workload.ts';

// The user's environment may turn on tracing, which would upload every step.
for (const prefix of ['LANGSMITH', 'LANGCHAIN']) {
  process.env[`${prefix}_TRACING`] = 'false';
  process.env[`${prefix}_TRACING_V2`] = 'false';
}

function pendingCall(messages: Message[]): ToolCall | undefined {
  const last = messages.at(-1);
  return last?.role === 'assistant' ? last.tool_calls?.[0] : undefined;
}

/** Messages are plain objects, because LangChain's message classes would cost LangGraph more. */
export async function startGraph(
  { workload, startPostgres }: Kit,
  channel: BaseChannel<Message[], unknown>,
): Promise<Contestant> {
  const postgres = await startPostgres();
  const checkpointer = new PostgresSaver(new pg.Pool({ connectionString: postgres.url, max: 20 }));
  await checkpointer.setup();

  const graph = new StateGraph(Annotation.Root({ messages: channel }))
    .addNode('model', async ({ messages }) => ({ messages: [await workload.callModel(messages)] }))
    .addNode('tool', async ({ messages }, { configurable }) => {
      const call = pendingCall(messages);
      if (!call) throw new Error('the tool node was reached without a call');
      return { messages: [await workload.callTool(String(configurable?.thread_id), call)] };
    })
    .addEdge(START, 'model')
    .addConditionalEdges('model', ({ messages }) => (pendingCall(messages) ? 'tool' : END))
    .addEdge('tool', 'model')
    .compile({ checkpointer });

  return {
    async run({ id, messages }) {
      const config = { configurable: { thread_id: id }, durability: 'sync', recursionLimit: 100_000 } as const;
      return (await graph.invoke({ messages }, config)).messages.at(-1)?.content;
    },
    storedBytes: postgres.storedBytes,
    stop: () => checkpointer.end(),
  };
}
