import type { Page, RunnerToolView } from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import type { Runtime } from '../runtime.ts';
import { connectedRunners, namesServing } from './presence.ts';

/** Every tool that needs a runner, with those that serve it and its open calls. */
export async function listRunnerTools(runtime: Runtime, { tenantId, revision }: Caller): Promise<Page<RunnerToolView>> {
  const tools = (await runtime.configurations.at(tenantId, revision)).ofKind('Tool').filter(({ runner }) => runner);
  const names = tools.map(({ name }) => name);
  const runners = await connectedRunners(runtime, tenantId, names);
  const where = { tenantId, status: 'pending', kind: { in: ['runner', 'tool_change'] } };
  const groups = await runtime.database.inTenant(tenantId, (tables) =>
    tables.wait.groupBy({ by: ['tool', 'kind', 'claimed'], where, _count: true }),
  );
  const counts = new Map(groups.map(({ tool, kind, claimed, _count }) => [`${tool} ${kind} ${claimed}`, _count]));
  const items = tools.map((tool) => ({
    name: tool.name,
    runners: namesServing(runners, tool),
    waiting: counts.get(`${tool.name} runner false`) ?? 0,
    running: counts.get(`${tool.name} runner true`) ?? 0,
    held: counts.get(`${tool.name} tool_change false`) ?? 0,
  }));
  return { items, nextCursor: null };
}
