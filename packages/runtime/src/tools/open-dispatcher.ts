import { FileReader, HttpTransport } from '@keelson/tools';
import { credentialGuard } from '../credentials/guard.ts';
import { callbackGuard } from '../effects/callbacks.ts';
import type { Runtime } from '../runtime.ts';
import { Dispatcher } from './dispatcher.ts';

export function openDispatcher(runtime: Runtime): Dispatcher {
  const transports = {
    http: new HttpTransport(runtime.egress, runtime.signer, runtime.files),
    read_file: new FileReader(runtime.files),
  };
  const guards = [credentialGuard(runtime), callbackGuard(runtime)];
  return new Dispatcher({ transports, guards }, runtime.logger);
}
