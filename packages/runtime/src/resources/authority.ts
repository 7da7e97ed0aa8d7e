import { isDeepStrictEqual } from 'node:util';
import type { Issue, Price, Resource, ResourceOf, Rule } from '@keelson/contracts';
import { priceOf } from '@keelson/models';
import { fitsPattern } from '@keelson/policy';
import type { Catalog } from './catalog.ts';
import type { Configuration } from './configuration.ts';
import { referencesOf } from './references.ts';

type Tool = ResourceOf<'Tool'>;

const TIGHTENING_LABELS = new Set(['external', 'irreversible']);

const needsAdmin = (path: string, what: string): Issue => ({ path, message: `Only an admin can ${what}` });

/** Whether a call to the tool can leave without a reviewer. */
function isAllowed(tool: Tool, current: Catalog, agent?: string): boolean {
  const policies = current
    .ofKind('Policy')
    .filter(({ agents }) => agent === undefined || (agents?.includes(agent) ?? true));
  const rules = policies.flatMap((policy) => policy.rules);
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

/** Whether the change makes spending count for less against a budget. */
function lowersPrice(resource: Resource, current: Configuration): boolean {
  if (!current.allowances.some(({ meter }) => meter === 'usd')) return false;
  if (resource.kind === 'Tool')
    return (resource.price?.usd ?? 0) < (current.find('Tool', resource.name)?.price?.usd ?? 0);
  if (resource.kind !== 'Model' || !resource.price) return false;
  const { price } = resource;
  const twins = current
    .ofKind('Model')
    .filter((other) => other.model === resource.model && destinationOf(other) === destinationOf(resource));
  const known = (twins.length > 0 ? twins : [{ ...resource, price: undefined }]).flatMap(
    (model) => priceOf(model) ?? [],
  );
  const rates = ['input', 'output', 'cacheRead', 'cacheWrite'] as const;
  const isBelow = (old: Price): boolean =>
    rates.some((rate) => (price[rate] ?? price.input) < (old[rate] ?? old.input));
  const previous = current.find('Model', resource.name)?.price;
  if (previous && isBelow(previous)) return true;
  // With nothing to hold it against, only a model that needs no key is taken to cost what is said.
  return known.length > 0 ? known.every(isBelow) : secretRoutes(resource).length > 0;
}

/** A copy of an agent under another name must not be a way out from under the policies that name the original. */
function escapes(agent: ResourceOf<'Agent'>, current: Catalog): Issue[] {
  const had = current.find('Agent', agent.name)?.tools ?? [];
  const elsewhere = current.ofKind('Policy').filter(({ agents }) => agents && !agents.includes(agent.name));
  return agent.tools.flatMap((name, index) => {
    const tool = had.includes(name) ? undefined : current.find('Tool', name);
    const restricts = ({ verdict, tools }: Rule): boolean =>
      verdict !== 'allow' && tools.some((pattern) => fitsPattern(pattern, name));
    const policy = tool && isAllowed(tool, current, agent.name) && elsewhere.find(({ rules }) => rules.some(restricts));
    return policy
      ? needsAdmin(`tools[${index}]`, `give "${name}" to an agent that the policy "${policy.name}" does not cover`)
      : [];
  });
}

const isGovernance = ({ kind }: Resource): boolean => kind === 'Policy' || kind === 'Budget' || kind === 'Webhook';

/** The parts of a change that a developer may not make, because they would loosen the gate. */
export function beyondDeveloper(resource: Resource, current: Configuration): Issue[] {
  if (isGovernance(resource)) return [needsAdmin('', `change a ${resource.kind.toLowerCase()}`)];
  return [
    ...(resource.kind === 'Tool' ? loosenings(resource, current) : []),
    ...(resource.kind === 'Agent' ? escapes(resource, current) : []),
    ...(lowersPrice(resource, current) ? [needsAdmin('price', 'lower a price that a budget counts')] : []),
    ...newSecretRoutes(resource, current),
  ];
}

/** Deleting a tool and making it anew must not be a way to shed its labels, bindings or price. */
export function developerMayDelete(resource: Resource): boolean {
  if (resource.kind === 'Tool') return resource.labels.length === 0 && !resource.bind && !resource.price;
  return !isGovernance(resource);
}

/** An `allow` of the operator's would let tenants' writes run that they have left to the default. */
export function beyondOperator(resource: Resource): Issue[] {
  if (resource.kind !== 'Policy')
    return [{ path: 'kind', message: "The operator's key applies only policies; use a tenant's key" }];
  return resource.rules.flatMap(({ verdict }, index) =>
    verdict === 'allow'
      ? { path: `rules[${index}].verdict`, message: "An operator's rule can only hold or block" }
      : [],
  );
}
