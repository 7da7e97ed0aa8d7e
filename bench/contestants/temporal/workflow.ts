import { continueAsNew, proxyActivities, workflowInfo } from '@temporalio/workflow';
import type { Task, Workload } from '../../harness/workload.ts';

// Local activities are quicker, but Temporal does not record each one before the next begins.
const { callModel, callTool } = proxyActivities<Omit<Workload, 'url'>>({ startToCloseTimeout: '5 minutes' });

export async function agent({ id, messages }: Task): Promise<string | null> {
  // The history keeps the input of every model call, so a long run outgrows its limit unless it starts a new one.
  while (!workflowInfo().continueAsNewSuggested) {
    const reply = await callModel(messages);
    if (!reply.tool_calls) return reply.content;
    messages.push(reply, await callTool(id, reply.tool_calls[0]));
  }
  return continueAsNew<typeof agent>({ id, messages });
}
