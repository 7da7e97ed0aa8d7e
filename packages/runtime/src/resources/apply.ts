import { setImmediate as yieldToOthers } from 'node:timers/promises';
import {
  Problem,
  stringifyJson,
  type ApplyResult,
  type Issue,
  type Json,
  type Kind,
  type Resource,
} from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import type { Runtime } from '../runtime.ts';
import { beyondDeveloper, developerMayDelete } from './authority.ts';
import { Catalog, titleOf } from './catalog.ts';
import { changeConfiguration, type Plan } from './change.ts';
import { brokenReferences, ownFaults, unpricedModels, warningsOf } from './checks.ts';
import type { Configuration } from './configuration.ts';
import { parseResources } from './parse.ts';
import { requireUnused } from './references.ts';

interface NewVersion {
  kind: Kind;
  name: string;
  version: number;
  spec: string | null;
}

function writeVersions({ tenantId, principal }: Caller, versions: readonly NewVersion[]): Plan<unknown>['write'] {
  return async (tables, revision) => {
    await tables.resourceVersion.createMany({
      data: versions.map((version) => ({ ...version, tenantId, revision, appliedBy: principal.name })),
    });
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

/** Throws if the change may not be made, and gives its warnings. */
async function vet(caller: Caller, given: Resource[], changed: Resource[], current: Configuration): Promise<Issue[]> {
  const next = new Catalog([...current.all(), ...given]);
  const secrets = [...current.secrets.keys()];
  const about = <Checked extends Resource>(resources: Checked[], check: (resource: Checked) => Issue[]): Issue[] =>
    resources.flatMap((resource) =>
      check(resource).map((issue) => {
        const index = given.indexOf(resource);
        return { resource: titleOf(resource), index: index < 0 ? undefined : index, ...issue };
      }),
    );

  const forbidden = caller.role === 'admin' ? [] : about(changed, (resource) => beyondDeveloper(resource, current));
  if (forbidden.length > 0) throw Problem.of('forbidden', forbidden);

  const faults: Issue[] = [];
  for (const resource of changed) {
    faults.push(...about([resource], ownFaults), ...about([resource], () => brokenReferences(resource, next, secrets)));
    await yieldToOthers();
  }
  faults.push(...about(next.ofKind('Agent'), (agent) => unpricedModels(agent, next)));
  if (faults.length > 0) throw Problem.of('invalid_resources', faults);
  return about(given, (resource) => warningsOf(resource, next));
}

/** Makes a new version of each resource that differs from the current one, all or none. */
export function applyResources(
  runtime: Runtime,
  caller: Caller,
  resources: readonly Json[],
  dryRun: boolean,
): Promise<ApplyResult> {
  const given = parseResources(resources);
  return changeConfiguration(runtime, caller, async (current) => {
    const changed = given.filter((resource) => isChanged(resource, current));
    const warnings = await vet(caller, given, changed, current);
    const last = await lastVersions(runtime, caller.tenantId);
    const versions: NewVersion[] = [];
    const changes = given.map((resource): ApplyResult['changes'][number] => {
      const { kind, name } = resource;
      const old = current.find(kind, name);
      if (old && !changed.includes(resource)) return { kind, name, action: 'unchanged', version: old.version };
      const version = (last.get(titleOf(resource)) ?? 0) + 1;
      versions.push({ kind, name, version, spec: stringifyJson(resource) });
      return { kind, name, action: old ? 'updated' : 'created', version };
    });
    const write = dryRun || versions.length === 0 ? undefined : writeVersions(caller, versions);
    return { result: { dryRun, changes, warnings }, write };
  });
}

/** Deletion is a version too, so runs that are pinned to an earlier one still find it. */
export function deleteResource(runtime: Runtime, caller: Caller, kind: Kind, name: string): Promise<void> {
  return changeConfiguration(runtime, caller, (current) => {
    const resource = current.require(kind, name);
    if (caller.role !== 'admin' && !developerMayDelete(resource)) {
      throw new Problem('forbidden', `Only an admin can delete ${titleOf(resource)}`);
    }
    requireUnused(current, kind, name);
    return {
      result: undefined,
      write: writeVersions(caller, [{ kind, name, version: resource.version + 1, spec: null }]),
    };
  });
}
