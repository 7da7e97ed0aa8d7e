import { FileReader, HttpTransport, runnerTransport } from '@keelson/tools';
import { contextTransports } from '../contexts/serve-tools.ts';
import { credentialGuard } from '../credentials/guard.ts';
import { callbackGuard } from '../effects/callbacks.ts';
import { breakerGuard } from '../guards/breaker.ts';
import { cacheGuard } from '../guards/cache.ts';
import { dedupeGuard } from '../guards/dedupe.ts';
import { trafficGuard } from '../guards/traffic.ts';
import { mcpTransport } from '../mcp/transport.ts';
import { memoryTransports } from '../memory/transports.ts';
import type { Runtime } from '../runtime.ts';
import { skillTransports } from '../skills/transports.ts';
import { Dispatcher } from './dispatcher.ts';

export function openDispatcher(runtime: Runtime): Dispatcher {
  const transports = {
    http: new HttpTransport(runtime.egress, runtime.signer, runtime.files),
    runner: runnerTransport,
    mcp: mcpTransport(runtime),
    read_file: new FileReader(runtime.files),
    ...memoryTransports(runtime),
    ...contextTransports(runtime),
    ...skillTransports(runtime),
  };
  // What is answered without the tool comes before what spares the tool.
  const guards = [
    credentialGuard(runtime),
    callbackGuard(runtime),
    dedupeGuard(runtime),
    cacheGuard(runtime),
    breakerGuard(runtime),
    trafficGuard(runtime),
  ];
  return new Dispatcher({ transports, guards }, runtime.logger);
}
