import { DBOS } from '@dbos-inc/dbos-sdk';
import type { Contestant, Kit } from '../harness/contestant.ts';
import type { Task, Workload } from '../harness/workload.ts';

async function runAgent(workload: Workload, { id, messages }: Task): Promise<string | null> {
  const history = [...messages];
  for (;;) {
    const reply = await DBOS.runStep(() => workload.callModel(history), { name: 'model' });
    if (!reply.tool_calls) return reply.content;
    const [call] = reply.tool_calls;
    history.push(reply, await DBOS.runStep(() => workload.callTool(id, call), { name: 'tool' }));
  }
}

export default async function start({ workload, startPostgres }: Kit): Promise<Contestant> {
  const postgres = await startPostgres();
  const agent = DBOS.registerWorkflow((task: Task) => runAgent(workload, task), { name: 'agent' });
  DBOS.setConfig({
    name: 'benchmark',
    systemDatabaseUrl: postgres.url,
    systemDatabasePoolSize: 20,
    enableOTLP: false,
    tracingEnabled: false,
    logLevel: 'error',
  });
  await DBOS.launch();

  return {
    async run(task) {
      // A DBOS queue would make each run wait for a poll, so runs take the faster, direct way in.
      const handle = await DBOS.startWorkflow(agent, { workflowID: task.id })(task);
      return handle.getResult();
    },
    storedBytes: postgres.storedBytes,
    stop: () => DBOS.shutdown(),
  };
}
