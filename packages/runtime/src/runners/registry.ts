import {
  Problem,
  stringifyJson,
  suggestion,
  type AcceptToolsBody,
  type ApplyResult,
  type Issue,
  type Offer,
  type Page,
  type PageQuery,
  type RegisterRunnerBody,
  type RunnerView,
} from '@keelson/contracts';
import { v7 as uuid, validate as isUuid } from 'uuid';
import { mayServe, type Caller } from '../access/caller.ts';
import { liftHeldCalls } from '../mcp/held-calls.ts';
import { mapPage, pageOf, uuidCursor } from '../pages.ts';
import { applyResources } from '../resources/apply.ts';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';
import { acceptedTool, faultsOfOffer, serves, viewOffer } from './offers.ts';
import { connectedSince, readOffers } from './presence.ts';

interface RunnerRow {
  id: string;
  name: string;
  offers: string;
  createdAt: Date;
  seenAt: Date;
  key: { id: string; name: string; revokedAt: Date | null };
}

const WITH_KEY = { key: { select: { id: true, name: true, revokedAt: true } } };

const forgottenBefore = (): Date => new Date(Date.now() - 86_400_000);

export const noSuchRunner = (): Problem => new Problem('not_found', 'There is no such runner');

function viewRunner({ id, name, offers, createdAt, seenAt, key }: RunnerRow, configuration: Configuration): RunnerView {
  return {
    id,
    name,
    key: { id: key.id, name: key.name },
    connected: seenAt > connectedSince() && key.revokedAt === null,
    since: createdAt.toISOString(),
    seenAt: seenAt.toISOString(),
    tools: [...readOffers(offers).values()].map((offer) => viewOffer(offer, configuration.find('Tool', offer.name))),
  };
}

function vetOffers(caller: Caller, offers: Offer[]): void {
  const about = (check: (offer: Offer) => Issue[]): Issue[] =>
    offers.flatMap((offer, index) =>
      check(offer).map((issue) => ({ resource: `Tool/${offer.name}`, index, ...issue })),
    );
  const message = `This key serves only: ${caller.tools?.join(', ')}`;
  const forbidden = about(({ name }) => (mayServe(caller, name) ? [] : [{ path: '', message }]));
  if (forbidden.length > 0) throw Problem.of('forbidden', forbidden);
  const faults = about(faultsOfOffer);
  if (faults.length > 0) throw Problem.of('invalid_resources', faults);
}

/** Changes no Tool, so that nothing on a runner's machine can loosen the gate or reach a model unseen. */
export async function registerRunner(runtime: Runtime, caller: Caller, body: RegisterRunnerBody): Promise<RunnerView> {
  const { tenantId, keyId } = caller;
  const { name, tools } = body;
  if (!keyId) throw new Problem('forbidden', 'A runner takes a key, not a session');
  vetOffers(caller, tools);
  const data = { tenantId, id: uuid(), keyId, name, tools: tools.map((tool) => tool.name) };
  const row = await runtime.database.inTenant(tenantId, async (tables) => {
    const longGone = { seenAt: { lt: forgottenBefore() } };
    const replaced = { keyId, name, seenAt: { lt: connectedSince() } };
    await tables.runner.deleteMany({ where: { tenantId, OR: [longGone, replaced] } });
    return tables.runner.create({ data: { ...data, offers: stringifyJson(tools) }, include: WITH_KEY });
  });
  return viewRunner(row, await runtime.configurations.at(tenantId, caller.revision));
}

export async function findRunner({ database }: Runtime, tenantId: string, id: string): Promise<RunnerRow> {
  const row =
    isUuid(id) &&
    (await database.inTenant(tenantId, (tables) =>
      tables.runner.findFirst({ where: { tenantId, id }, include: WITH_KEY }),
    ));
  if (!row) throw noSuchRunner();
  return row;
}

export async function readRunner(runtime: Runtime, { tenantId, revision }: Caller, id: string): Promise<RunnerView> {
  return viewRunner(await findRunner(runtime, tenantId, id), await runtime.configurations.at(tenantId, revision));
}

export async function listRunners(
  { database, configurations }: Runtime,
  { tenantId, revision }: Caller,
  { limit, cursor }: PageQuery,
): Promise<Page<RunnerView>> {
  const where = { tenantId, id: { gt: uuidCursor(cursor) }, seenAt: { gt: forgottenBefore() } };
  const rows = await database.inTenant(tenantId, (tables) =>
    tables.runner.findMany({ where, include: WITH_KEY, orderBy: { id: 'asc' }, take: limit + 1 }),
  );
  const configuration = await configurations.at(tenantId, revision);
  return mapPage(
    pageOf(rows, limit, (row) => row.id),
    (row) => viewRunner(row, configuration),
  );
}

/** Ends the runner's open poll. The calls that it has taken can still be answered. */
export async function removeRunner({ database, hints }: Runtime, caller: Caller, id: string): Promise<void> {
  const { tenantId } = caller;
  const where = { tenantId, id, keyId: caller.role === 'admin' ? undefined : caller.keyId };
  const removed = isUuid(id) && (await database.inTenant(tenantId, (tables) => tables.runner.deleteMany({ where })));
  if (!removed || removed.count === 0) throw noSuchRunner();
  hints.publish({ kind: 'runner_left', about: tenantId, runnerId: id });
}

/** An ordinary apply, with the caller's own authority. A runner's offers never change, so these are the ones seen. */
export async function acceptTools(
  runtime: Runtime,
  caller: Caller,
  id: string,
  { tools: names }: AcceptToolsBody,
): Promise<ApplyResult> {
  const offers = readOffers((await findRunner(runtime, caller.tenantId, id)).offers);
  const configuration = await runtime.configurations.at(caller.tenantId, caller.revision);
  const resources = [...new Set(names ?? offers.keys())].flatMap((name) => {
    const [offer, tool] = [offers.get(name), configuration.find('Tool', name)];
    if (offer) return serves(offer, tool) ? [] : [{ ...acceptedTool(offer, tool), name }];
    throw new Problem('not_found', `The runner has no tool "${name}".${suggestion(name, [...offers.keys()])}`);
  });
  if (resources.length === 0) return { dryRun: false, changes: [], warnings: [] };
  // A safeguard that someone adds meanwhile must not be lost.
  const versions = resources.map(({ name }) => [`Tool/${name}`, configuration.find('Tool', name)?.version ?? null]);
  const result = await applyResources(
    runtime,
    caller,
    { resources, expectedVersions: Object.fromEntries(versions) },
    false,
  );
  await liftHeldCalls(runtime, caller.tenantId);
  return result;
}
