import { Problem, type ContextResource } from '@keelson/contracts';
import type { TenantTables } from '@keelson/store';
import type { OutgoingCall } from '@keelson/tools';
import type { Caller } from '../access/caller.ts';
import type { Collection } from '../documents/collection.ts';
import { titleOf } from '../resources/catalog.ts';
import type { Configuration } from '../resources/configuration.ts';
import { readRunRow } from '../runs/read-run.ts';
import type { Runtime } from '../runtime.ts';

/** One owner's part of a context. */
export interface Place {
  configuration: Configuration;
  context: ContextResource;
  collection: Collection;
  inTenant: <Result>(work: (tables: TenantTables) => Promise<Result>) => Promise<Result>;
}

const OWNERS = { agent: 'agent', user: 'end user', run: 'run' };

function placeOf({ database }: Runtime, configuration: Configuration, context: ContextResource, id?: string): Place {
  return {
    configuration,
    context,
    collection: { name: titleOf(context), owner: { scope: context.scope, id } },
    inTenant: (work) => database.inTenant(configuration.tenantId, work),
  };
}

export async function placeOfCaller(runtime: Runtime, caller: Caller, name: string, owner?: string): Promise<Place> {
  const configuration = await runtime.configurations.at(caller.tenantId, caller.revision);
  const context = configuration.require('Context', name);
  const { scope } = context;
  if (scope === 'tenant') {
    if (owner === undefined) return placeOf(runtime, configuration, context);
    throw new Problem('invalid_request', `owner: The context "${name}" is shared by the whole tenant, and has none`);
  }
  if (owner === undefined) {
    throw new Problem('invalid_request', `owner: Each ${OWNERS[scope]} has its own documents in "${name}". Say which`);
  }
  if (scope === 'run') await readRunRow(runtime, caller, owner);
  return placeOf(runtime, configuration, context, scope === 'run' ? owner.toLowerCase() : owner);
}

/** The owner follows from the run. Nothing that the model says has a part in it. */
export function placeOfCall(runtime: Runtime, configuration: Configuration, name: string, call: OutgoingCall): Place {
  const context = configuration.require('Context', name);
  if (context.scope === 'user' && call.userId === undefined) {
    throw new Problem('invalid_request', `The context "${name}" is kept for each end user, and this run has none`);
  }
  const id = { tenant: undefined, agent: call.agent, user: call.userId, run: call.runId }[context.scope];
  return placeOf(runtime, configuration, context, id);
}
