import type { ToolOver, Transport } from '../transport.ts';

/** Sends nothing. The call becomes a wait, which holds no worker, and leaves when a runner claims it. */
export const runnerTransport: Transport<ToolOver<'runner'>> = {
  send: async ({ tool }) => ({
    status: 'deferred',
    text: `A runner has to take the call to ${tool.name}`,
    wait: { kind: 'runner', forMs: tool.runner.waitSeconds * 1000 },
  }),
};
