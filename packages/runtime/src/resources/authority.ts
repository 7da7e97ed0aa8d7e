import { isDeepStrictEqual } from 'node:util';
import type { Issue, Resource, ResourceOf } from '@keelson/contracts';
import { fitsPattern } from '@keelson/policy';
import type { Catalog } from './catalog.ts';
import { referencesOf } from './references.ts';

type Tool = ResourceOf<'Tool'>;

const TIGHTENING_LABELS = new Set(['external', 'irreversible']);

const needsAdmin = (path: string, what: string): Issue => ({ path, message: `Only an admin can ${what}` });

/** Whether a call to the tool can leave without a reviewer. */
function isAllowed(tool: Tool, current: Catalog): boolean {
  const rules = current.ofKind('Policy').flatMap((policy) => policy.rules);
  const allows = rules.some(
    (rule) => rule.verdict === 'allow' && rule.tools.some((pattern) => fitsPattern(pattern, tool.name)),
  );
  return allows || tool.effect === 'read';
}

function loosenings(tool: Tool, current: Catalog): Issue[] {
  const old = current.find('Tool', tool.name);
  const issues: Issue[] = [];
  if (old ? old.effect !== tool.effect : tool.effect === 'read') {
    issues.push(needsAdmin('effect', old ? "change a tool's effect" : 'declare a tool a read'));
  }
  const labelsKept = old
    ? isDeepStrictEqual(new Set(old.labels), new Set(tool.labels))
    : tool.labels.every((label) => TIGHTENING_LABELS.has(label));
  if (!labelsKept) issues.push(needsAdmin('labels', "change a tool's labels"));
  if (isAllowed(tool, current) && !isDeepStrictEqual(old?.http, tool.http)) {
    issues.push(needsAdmin('http', 'set where a tool points that runs without approval'));
  }
  if (Object.entries(old?.bind ?? {}).some(([key, source]) => tool.bind?.[key] !== source)) {
    issues.push(needsAdmin('bind', 'change or remove a bound argument'));
  }
  return issues;
}

function destinationOf(resource: Resource): string {
  if (resource.kind === 'Tool') return new URL(resource.http.url).origin;
  if (resource.kind !== 'Model') return '';
  return resource.baseUrl
    ? new URL(resource.baseUrl).origin
    : [resource.provider, resource.aws?.region].join(' ').trim();
}

const secretRoutes = (resource: Resource): string[] =>
  referencesOf(resource).flatMap(({ kind, name }) =>
    kind === 'Secret' ? `"${name}" to ${destinationOf(resource)}` : [],
  );

function newSecretRoutes(resource: Resource, current: Catalog): Issue[] {
  const routes = secretRoutes(resource);
  const known = new Set(routes.length > 0 ? current.all().flatMap(secretRoutes) : []);
  return routes.filter((route) => !known.has(route)).map((route) => needsAdmin('', `send the secret ${route}`));
}

const isGovernance = ({ kind }: Resource): boolean => kind === 'Policy' || kind === 'Budget';

/** The parts of a change that a developer may not make, because they would loosen the gate. */
export function beyondDeveloper(resource: Resource, current: Catalog): Issue[] {
  if (isGovernance(resource)) return [needsAdmin('', `change a ${resource.kind.toLowerCase()}`)];
  return [...(resource.kind === 'Tool' ? loosenings(resource, current) : []), ...newSecretRoutes(resource, current)];
}

/** Deleting a tool and making it anew must not be a way to shed its labels or bindings. */
export function developerMayDelete(resource: Resource): boolean {
  if (resource.kind === 'Tool') return resource.labels.length === 0 && !resource.bind;
  return !isGovernance(resource);
}
