import type { Deadline } from '@keelson/contracts';
import type { Pin } from '@keelson/engine';
import type { Caller } from '../access/caller.ts';
import type { Configuration } from '../resources/configuration.ts';

export const timeOf = (deadline: Deadline): number =>
  typeof deadline === 'number' ? Date.now() + Math.ceil(deadline * 1000) : Date.parse(deadline);

/** The terms on which a caller starts an invocation. */
export function pinOf(
  { keyId }: Caller,
  configuration: Configuration,
  agent: string,
  deadline: Deadline | undefined,
): Pin {
  const { revision } = configuration;
  return {
    agent: configuration.require('Agent', agent),
    revision,
    keyId,
    deadline: deadline === undefined ? undefined : timeOf(deadline),
  };
}
