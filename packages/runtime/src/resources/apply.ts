import { setImmediate as yieldToOthers } from 'node:timers/promises';
import {
  Problem,
  stringifyJson,
  type ApplyBody,
  type ApplyResult,
  type Issue,
  type Kind,
  type Resource,
  type Versioned,
} from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import { recordChange } from '../audit/trail.ts';
import { allowancesOf } from '../budgets/allowances.ts';
import { openAccounts } from '../budgets/open-accounts.ts';
import { checkCredential } from '../credentials/destinations.ts';
import { removeCollections } from '../documents/collection.ts';
import { requirePgvector } from '../documents/embeddings.ts';
import { forgetListing } from '../mcp/listings.ts';
import { madeBy, toolsFrom } from '../mcp/pinning.ts';
import { takeTools } from '../mcp/take-tools.ts';
import { checkPolicies } from '../policies/check-policies.ts';
import { unfitRetrievalModels } from '../retrieval/check-models.ts';
import type { Runtime } from '../runtime.ts';
import { checkLinks } from '../tools/check-tool.ts';
import { beyondDeveloper, beyondOperator, developerMayDelete } from './authority.ts';
import { Catalog, placedIn, titleOf } from './catalog.ts';
import { changeConfiguration, type Plan } from './change.ts';
import { checkMemoryProbe } from './check-agent.ts';
import { brokenReferences, ownFaults, unpricedModels, warningsOf } from './checks.ts';
import type { Configuration } from './configuration.ts';
import { requireVersions } from './expected-versions.ts';
import { parseResources } from './parse.ts';
import { requireUnused } from './references.ts';

interface NewVersion {
  kind: Kind;
  name: string;
  version: number;
  action: 'created' | 'updated' | 'deleted';
  /** Absent for a deletion. */
  resource?: Resource;
}

export interface Edit {
  /** As the caller sent them. */
  given: Resource[];
  /** The tools that follow from MCP servers. */
  made: Resource[];
  dropped: Versioned[];
}

const deletionsOf = (dropped: readonly Versioned[]): NewVersion[] =>
  dropped.map(({ kind, name, version }) => ({ kind, name, version: version + 1, action: 'deleted' }));

function writeVersions(
  caller: Caller,
  current: Configuration,
  versions: readonly NewVersion[],
): Plan<unknown>['write'] {
  const { tenantId, principal } = caller;
  const touched = versions.filter(({ kind }) => kind === 'Budget');
  const untouched = current.ofKind('Budget').filter(({ name }) => !touched.some((version) => version.name === name));
  const budgets = [...untouched, ...touched.flatMap(({ resource }) => (resource?.kind === 'Budget' ? resource : []))];
  return async (tables, revision) => {
    const stamp = { tenantId, revision, appliedBy: principal.name };
    await tables.resourceVersion.createMany({
      data: versions.map(({ kind, name, version, resource }) => ({
        ...stamp,
        kind,
        name,
        version,
        spec: resource && stringifyJson(resource),
      })),
    });
    const changes = versions.map(({ action, version, ...named }) => ({
      action: `resource.${action}`,
      target: titleOf(named),
      detail: { version },
    }));
    await recordChange(tables, caller, ...changes);
    for (const { kind, name: service, resource } of versions)
      if (kind === 'Service' && !resource) await tables.userCredential.deleteMany({ where: { tenantId, service } });
    for (const { kind, name, resource } of versions)
      if (kind === 'McpServer' && !resource) await forgetListing(tables, tenantId, name);
    for (const { resource, ...named } of versions)
      if (named.kind === 'Context' && !resource) await removeCollections(tables, titleOf(named));
    if (touched.length > 0) await openAccounts(tables, tenantId, allowancesOf(budgets, current.caps));
  };
}

/** Deleted resources count, since a name that is used again goes on from its last version. */
async function lastVersions({ database }: Runtime, tenantId: string): Promise<Map<string, number>> {
  const rows = await database.inTenant(tenantId, (tables) =>
    tables.resourceVersion.groupBy({ by: ['kind', 'name'], where: { tenantId }, _max: { version: true } }),
  );
  return new Map(rows.map((row) => [titleOf(row), row._max.version ?? 0]));
}

function isChanged(resource: Resource, current: Configuration): boolean {
  const old = current.find(resource.kind, resource.name);
  return !old || stringifyJson({ ...resource, version: old.version }) !== stringifyJson(old);
}

function requireAuthority(caller: Caller, given: Resource[], changed: Resource[], current: Configuration): void {
  const beyond = (resource: Resource): Issue[] => {
    if (caller.principalKind === 'operator') return beyondOperator(resource);
    return caller.role === 'admin' ? [] : beyondDeveloper(resource, current);
  };
  const forbidden = changed.flatMap((about) => beyond(about).map((issue) => placedIn(given, { ...issue, about })));
  if (forbidden.length > 0) throw Problem.of('forbidden', forbidden);
}

/** The resources as they are after the edit. Throws unless what it drops may go. */
function catalogAfter(caller: Caller, { given, made, dropped }: Edit, current: Configuration): Catalog {
  const next = new Catalog([...current.all().filter((resource) => !dropped.includes(resource)), ...given, ...made]);
  for (const resource of dropped) {
    if (caller.role !== 'admin' && !developerMayDelete(resource)) {
      throw new Problem('forbidden', `Only an admin can delete ${titleOf(resource)}`);
    }
    requireUnused(next, resource.kind, resource.name);
  }
  return next;
}

/** Throws if the change may not be made, and gives its warnings. */
async function vet(caller: Caller, edit: Edit, changed: Resource[], current: Configuration): Promise<Issue[]> {
  const { given } = edit;
  requireAuthority(caller, given, changed, current);
  const next = catalogAfter(caller, edit, current);
  const secrets = [...current.secrets.keys()];
  const isOperator = caller.principalKind === 'operator';
  const placed = (issue: Issue & { about: Resource }): Issue => placedIn(given, issue);
  const about = <Checked extends Resource>(resources: Checked[], check: (resource: Checked) => Issue[]): Issue[] =>
    resources.flatMap((resource) => check(resource).map((issue) => placed({ ...issue, about: resource })));

  const faults = [
    ...about(next.ofKind('Agent'), (agent) => unpricedModels(agent, next)),
    ...about(next.ofKind('Agent'), (agent) => checkMemoryProbe(agent, next)),
    ...about(next.all(), (resource) => unfitRetrievalModels(resource, next)),
    ...about(next.ofKind('Tool'), (tool) => checkLinks(tool, next)),
    ...about(next.ofKind('Tool'), (tool) => checkCredential(tool, next)),
  ];
  for (const resource of changed) {
    faults.push(...about([resource], ownFaults));
    // The operator's rules name the tools and agents of any tenant.
    if (!isOperator) faults.push(...about([resource], () => brokenReferences(resource, next, secrets)));
    await yieldToOthers();
  }
  if (faults.length > 0) throw Problem.of('invalid_resources', faults);
  const findings = await checkPolicies(changed, next, { isOperator });
  if (findings.faults.length > 0) throw Problem.of('invalid_resources', findings.faults.map(placed));
  return [
    ...(isOperator ? [] : about(given, (resource) => warningsOf(resource, next))),
    ...findings.warnings.map(placed),
  ];
}

/** Throws if the edit may not be made. */
export async function planEdit(
  runtime: Runtime,
  caller: Caller,
  current: Configuration,
  edit: Edit,
): Promise<Plan<ApplyResult>> {
  const wanted = [...edit.given, ...edit.made];
  const changed = wanted.filter((resource) => isChanged(resource, current));
  const warnings = await vet(caller, edit, changed, current);
  if (changed.some((resource) => resource.kind === 'Context' && resource.embedding))
    await runtime.database.inTenant(caller.tenantId, requirePgvector);
  const last = await lastVersions(runtime, caller.tenantId);
  const versions = deletionsOf(edit.dropped);
  const changes = wanted.map((resource): ApplyResult['changes'][number] => {
    const { kind, name } = resource;
    const old = current.find(kind, name);
    if (old && !changed.includes(resource)) return { kind, name, action: 'unchanged', version: old.version };
    const version = (last.get(titleOf(resource)) ?? 0) + 1;
    const action = old ? 'updated' : 'created';
    versions.push({ kind, name, version, action, resource });
    return { kind, name, action, version };
  });
  return {
    result: { dryRun: false, changes: [...changes, ...deletionsOf(edit.dropped)], warnings },
    write: versions.length === 0 ? undefined : writeVersions(caller, current, versions),
  };
}

/** Makes a new version of each resource that differs from the current one, all or none. */
export function applyResources(
  runtime: Runtime,
  caller: Caller,
  { resources, expectedVersions = {}, discover = true }: ApplyBody,
  dryRun: boolean,
): Promise<ApplyResult> {
  const given = parseResources(resources);
  return changeConfiguration(runtime, caller, async (current) => {
    requireVersions(given, expectedVersions, current);
    const servers = new Catalog(given).ofKind('McpServer').filter((server) => isChanged(server, current));
    // Asking a server for its tools already sends it its secrets.
    requireAuthority(caller, given, servers, current);
    const taken = await takeTools(runtime, current, { given, servers, discover });
    const { result, write } = await planEdit(runtime, caller, current, { given, ...taken });
    return {
      result: { ...result, dryRun, warnings: [...taken.warnings, ...result.warnings] },
      write:
        dryRun || !write ? undefined : (tables, revision) => write(tables, revision).then(() => taken.keep(tables)),
    };
  });
}

/** Deletion is a version too, so runs that are pinned to an earlier one still find it. */
export function deleteResource(runtime: Runtime, caller: Caller, kind: Kind, name: string): Promise<void> {
  return changeConfiguration(runtime, caller, (current) => {
    const resource = current.require(kind, name);
    if (resource.kind === 'Tool' && resource.mcp) throw new Problem('in_use', madeBy(resource.mcp.server));
    const dropped = [resource, ...(kind === 'McpServer' ? toolsFrom(current, name) : [])];
    catalogAfter(caller, { given: [], made: [], dropped }, current);
    return { result: undefined, write: writeVersions(caller, current, deletionsOf(dropped)) };
  });
}
