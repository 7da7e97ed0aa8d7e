import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import { buildConnector } from 'undici';
import type { Guard } from './guard.ts';

export type Resolver = (hostname: string) => Promise<string[]>;

const CONNECT_TIMEOUT_MS = 10_000;

const systemResolver: Resolver = async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

/** The socket gets the very addresses that were checked, so a name cannot change its answer in between. */
function guardedLookup(guard: Guard, resolve: Resolver): LookupFunction {
  const admitted = async (hostname: string): Promise<string[]> => {
    const [first, ...others] = await resolve(hostname);
    if (first === undefined) throw new Error(`${hostname} has no address`);
    return guard.admit(hostname, [first, ...others]);
  };
  return (hostname, _options, callback) => {
    admitted(hostname).then(
      (addresses) =>
        callback(
          null,
          addresses.map((address) => ({ address, family: isIP(address) })),
        ),
      (error: Error) => callback(error, []),
    );
  };
}

/** Opens connections only to what the guard admits. A request on an open connection costs the guard nothing. */
export function guardedConnector(guard: Guard, resolve: Resolver = systemResolver): buildConnector.connector {
  const connect = buildConnector({
    lookup: guardedLookup(guard, resolve),
    // With this, Node always asks `lookup` for a list.
    autoSelectFamily: true,
    timeout: CONNECT_TIMEOUT_MS,
  });
  return (options, callback) => {
    try {
      // Node dials a literal address without a lookup.
      if (isIP(options.hostname)) guard.admit(options.hostname, [options.hostname]);
    } catch (error) {
      // undici is still in the middle of dispatching, and expects the answer later.
      return queueMicrotask(() => callback(error as Error, null));
    }
    connect(options, callback);
  };
}
