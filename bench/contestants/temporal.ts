import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@temporalio/client';
import { DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker';
import type { Contestant, Kit } from '../harness/contestant.ts';
import { directoryBytes } from '../harness/disk.ts';
import { startDevServer } from './temporal/dev-server.ts';

const taskQueue = 'agent';

export default async function start(kit: Kit): Promise<Contestant> {
  const { workload, concurrency, dir } = kit;
  const data = join(dir, 'temporal');
  mkdirSync(data);
  const address = await startDevServer(kit, data);

  Runtime.install({ logger: new DefaultLogger('ERROR'), shutdownSignals: [] });
  const connection = await NativeConnection.connect({ address });
  const client = new Client({ connection });
  const worker = await Worker.create({
    connection,
    taskQueue,
    workflowsPath: join(import.meta.dirname, 'temporal', 'workflow.ts'),
    activities: { callModel: workload.callModel, callTool: workload.callTool },
    maxConcurrentActivityTaskExecutions: 2 * concurrency,
    maxConcurrentWorkflowTaskExecutions: 2 * concurrency,
    maxCachedWorkflows: 4 * concurrency,
  });
  const working = worker.run();

  return {
    run: (task) =>
      client.workflow.execute('agent', { taskQueue, workflowId: task.id, args: [task], requestEagerStart: true }),
    storedBytes: () => directoryBytes(data),
    async stop() {
      worker.shutdown();
      await working;
      await connection.close();
    },
  };
}
