import type { Contestant, Kit } from '../harness/contestant.ts';

/** Nothing is recorded, so this is the cost of the workload alone. */
export default function start({ workload }: Kit): Contestant {
  return {
    async run({ id, messages }) {
      for (;;) {
        const reply = await workload.callModel(messages);
        if (!reply.tool_calls) return reply.content;
        messages.push(reply, await workload.callTool(id, reply.tool_calls[0]));
      }
    },
  };
}
