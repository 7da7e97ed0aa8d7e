import { once } from 'node:events';
import { createServer } from 'node:http2';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { createEndpointHandler, workflow, type LoggerTransport, type WorkflowContext } from '@restatedev/restate-sdk';
import type { Contestant, Kit } from '../harness/contestant.ts';
import { directoryBytes } from '../harness/disk.ts';
import { postJson } from '../harness/http.ts';
import { MissingProgram } from '../harness/programs.ts';
import type { Message, Workload } from '../harness/workload.ts';

const SERVER_PACKAGE = `@restatedev/restate-server-${process.platform}-${process.arch}`;

function findServer(): string {
  try {
    return createRequire(import.meta.url).resolve(`${SERVER_PACKAGE}/bin/restate-server`);
  } catch {
    throw new MissingProgram(
      'restate-server',
      `Run "npm ci --include=optional" in bench/ to install ${SERVER_PACKAGE}.`,
    );
  }
}

async function runAgent(workload: Workload, ctx: WorkflowContext, messages: Message[]): Promise<string | null> {
  for (;;) {
    const reply = await ctx.run('model', () => workload.callModel(messages));
    if (!reply.tool_calls) return reply.content;
    const [call] = reply.tool_calls;
    messages.push(reply, await ctx.run('tool', () => workload.callTool(ctx.key, call)));
  }
}

const logProblemsOnly: LoggerTransport = ({ level }, ...message: unknown[]) => {
  if (['warn', 'error'].includes(level)) console.error(...message);
};

/** Resolves to the address that takes runs. */
async function startRestate({ freePort, startServer }: Kit, data: string, endpointUrl: string): Promise<string> {
  const address = async (): Promise<string> => `127.0.0.1:${await freePort()}`;
  const [node, admin, ingress] = [await address(), await address(), await address()];
  await startServer({
    name: 'restate',
    command: findServer(),
    args: ['--no-logo', '--base-dir', data],
    env: {
      RESTATE_DISABLE_TELEMETRY: 'true',
      RESTATE_LOG_FILTER: 'warn',
      RESTATE_LISTEN_MODE: 'tcp',
      RESTATE_BIND_IP: '127.0.0.1',
      RESTATE_ADVERTISED_HOST: '127.0.0.1',
      RESTATE_BIND_ADDRESS: node,
      RESTATE_ADVERTISED_ADDRESS: `http://${node}`,
      RESTATE_ADMIN__BIND_ADDRESS: admin,
      RESTATE_INGRESS__BIND_ADDRESS: ingress,
      // Restate's 24 partitions are meant for a cluster; on one machine, one per core makes larger batches.
      RESTATE_DEFAULT_NUM_PARTITIONS: String(availableParallelism()),
    },
    bypassesLibc: true,
    ready: () => postJson(`http://${admin}/deployments`, { uri: endpointUrl }),
  });
  return ingress;
}

export default async function start(kit: Kit): Promise<Contestant> {
  const agent = workflow({
    name: 'agent',
    handlers: { run: (ctx: WorkflowContext, messages: Message[]) => runAgent(kit.workload, ctx, messages) },
  });
  const port = await kit.freePort();
  const endpoint = createServer(createEndpointHandler({ services: [agent], logger: logProblemsOnly }));
  await once(endpoint.listen(port, '127.0.0.1'), 'listening');

  const data = join(kit.dir, 'restate');
  const ingress = await startRestate(kit, data, `http://127.0.0.1:${port}`);
  return {
    run: ({ id, messages }) => postJson(`http://${ingress}/agent/${id}/run`, messages),
    storedBytes: () => directoryBytes(data),
    stop: () => endpoint.close(),
  };
}
