import { Problem, type FileRef, type RunView, type StartRunBody } from '@keelson/contracts';
import { Draft, giveRecords, principalActor, startRun as start, viewRun } from '@keelson/engine';
import type { CommitResult } from '@keelson/store';
import { mayUseAgent, type Caller } from '../access/caller.ts';
import { giveFiles } from '../files/give-files.ts';
import { throughOutages } from '../outages.ts';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';
import { announce } from './announce.ts';
import { quoted } from './filters.ts';
import { newRun, withEvents } from './loaded-run.ts';
import { pinOf } from './pin.ts';
import { commitOf } from './projection.ts';
import { readRun } from './read-run.ts';
import { requireAmong, userMessage } from './user-message.ts';

const PATIENCE_MS = 5000;

function firstEvents(
  caller: Caller,
  id: string,
  body: StartRunBody,
  files: FileRef[] | undefined,
  configuration: Configuration,
): Draft {
  const { agent, input, onBehalfOf: user, limits, metadata, externalId, tools, directives, state } = body;
  const pin = pinOf(caller, configuration, agent, body.deadline);
  for (const [index, name] of tools?.entries() ?? []) requireAmong(pin.agent.tools, `tools[${index}]`, name);
  requireAmong(tools ?? pin.agent.tools, 'toolChoice', body.toolChoice);
  const draft = new Draft(newRun(id).state, Date.now(), principalActor(caller.principal.id));
  const run = { agent, mode: 'live' as const, user, limits, metadata, externalId, tools, directives };
  start(draft, run, pin, userMessage(id, input, body, files));
  if (state) giveRecords(draft, configuration.definitionOf(agent).classes, state, body.trusted);
  return draft;
}

/** The run that took this one's external id, or its own id on an earlier try of the same request. */
async function existingRun(
  runtime: Runtime,
  caller: Caller,
  id: string,
  externalId: string | undefined,
): Promise<RunView> {
  const { tenantId } = caller;
  const where = externalId === undefined ? { tenantId, id } : { tenantId, externalId: quoted(externalId) };
  const row = await runtime.database.inTenant(tenantId, (tables) =>
    tables.run.findFirst({ where, select: { id: true, agent: true } }),
  );
  if (!row) throw new Problem('not_found', 'The run that this request started has been erased');
  if (!mayUseAgent(caller, row.agent))
    throw new Problem('already_exists', 'A run of another agent has this externalId');
  return readRun(runtime, caller, row.id);
}

/** Where this process is a worker with room, the run is born with its lease. */
async function commitFirst(
  runtime: Runtime,
  configuration: Configuration,
  draft: Draft,
  giveUpAt: number,
): Promise<CommitResult> {
  const { tenantId, revision, quota } = configuration;
  const unborn = newRun(draft.state.id);
  const commit = commitOf(runtime, draft, unborn.head, { configuration });
  const seat = quota.concurrency === undefined ? runtime.executor?.seat(tenantId) : undefined;
  commit.run.lease = seat?.lease;
  try {
    const result = await throughOutages(
      () => runtime.log.append(tenantId, commit),
      () => Date.now() < giveUpAt,
    );
    if (result !== 'committed') return result;
    announce(runtime, tenantId, draft, commit);
    seat?.take(withEvents(unborn, commit.events, draft.state), revision);
    return result;
  } finally {
    seat?.giveUp();
  }
}

/** The one way in which a run begins. `id` must be the same each time that a request is repeated. */
export async function startRun(runtime: Runtime, caller: Caller, id: string, body: StartRunBody): Promise<RunView> {
  const { tenantId } = caller;
  const { configurations } = runtime;
  if (!mayUseAgent(caller, body.agent))
    throw new Problem('forbidden', `This key may not run the agent "${body.agent}"`);

  const files = await giveFiles(runtime, caller, id, body.files);
  const giveUpAt = Date.now() + PATIENCE_MS;
  for (
    let configuration = await configurations.at(tenantId, caller.revision);
    ;
    configuration = await configurations.latest(tenantId)
  ) {
    const draft = firstEvents(caller, id, body, files, configuration);
    const result = await commitFirst(runtime, configuration, draft, giveUpAt);
    if (result === 'moved') return existingRun(runtime, caller, id, body.externalId);
    if (result === 'committed') return viewRun(draft.state);
  }
}
