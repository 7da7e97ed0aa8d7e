import { isDeepStrictEqual } from 'node:util';
import {
  linksOf,
  toolsOfSkill,
  TRANSPORTS,
  type Issue,
  type Price,
  type Resource,
  type ResourceOf,
  type Rule,
} from '@keelson/contracts';
import { priceOf } from '@keelson/models';
import { fitsPattern } from '@keelson/policy';
import type { Catalog } from './catalog.ts';
import type { Configuration } from './configuration.ts';
import { referencesOf, type Reference } from './references.ts';

type Tool = ResourceOf<'Tool'>;

const TIGHTENING_LABELS = new Set(['external', 'irreversible']);

const SAFEGUARDS = [
  'preconditions',
  'unchanged',
  'dryRun',
  'dedupeKey',
  'assertions',
  'readBack',
  'shape',
  'reconcile',
  'items',
  'breaker',
  'maxConcurrency',
  'rateLimit',
] as const satisfies (keyof Tool)[];

/** On their word a write that was approved once leaves a second time. */
const REPEATERS = ['reconcile', 'items'] as const satisfies (keyof Tool)[];

/** A write that these call failed or undone gives back its share of a policy's totals, and frees its `dedupeKey`. */
const JUDGES = ['assertions', 'job', 'compensate'] as const satisfies (keyof Tool)[];

/** These decide what a read answers, and so what a safeguard that consults it finds. */
const ANSWERERS = ['bind', 'job', 'shape', 'fallback'] as const satisfies (keyof Tool)[];

const HARMLESS_OVERRIDES = ['description', 'details', 'examples', 'timeoutSeconds', 'retries', 'maxResultBytes'];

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
  if (old ? old.effect !== tool.effect : tool.effect !== 'write') {
    issues.push(needsAdmin('effect', old ? "change a tool's effect" : 'declare a tool a read or idempotent'));
  }
  const labelsKept = old
    ? isDeepStrictEqual(new Set(old.labels), new Set(tool.labels))
    : tool.labels.every((label) => TIGHTENING_LABELS.has(label));
  if (!labelsKept) issues.push(needsAdmin('labels', "change a tool's labels"));
  const differs = (field: keyof Tool): boolean => !isDeepStrictEqual(old?.[field], tool[field]);
  for (const way of isAllowed(tool, current) ? TRANSPORTS.filter(differs) : []) {
    issues.push(needsAdmin(way, 'set where a tool points that runs without approval'));
  }
  for (const field of SAFEGUARDS.filter((one) => old?.[one] !== undefined && differs(one))) {
    issues.push(needsAdmin(field, 'change or remove a safeguard'));
  }
  for (const field of REPEATERS.filter((one) => old?.[one] === undefined && differs(one))) {
    issues.push(needsAdmin(field, 'say when a call may be sent again'));
  }
  if (tool.cache && differs('cache')) issues.push(needsAdmin('cache', 'say how old a read may be'));
  const usesTokens = (old?.credential ?? tool.credential) !== undefined;
  if (usesTokens && (differs('credential') || TRANSPORTS.some(differs)))
    issues.push(needsAdmin('credential', "say which calls carry end users' tokens"));
  if (Object.entries(old?.bind ?? {}).some(([key, source]) => tool.bind?.[key] !== source)) {
    issues.push(needsAdmin('bind', 'change or remove a bound argument'));
  }
  return issues;
}

/** Changes that leave the safeguards standing, and mislead them. */
function misleadings(tool: Tool, current: Catalog): Issue[] {
  const old = current.find('Tool', tool.name);
  if (!old) return [];
  const refuse = (fields: readonly (keyof Tool)[], what: string): Issue[] =>
    fields.filter((field) => !isDeepStrictEqual(old[field], tool[field])).map((field) => needsAdmin(field, what));
  if (old.effect !== 'read') {
    const isCounted = old.dedupeKey !== undefined || isAllowed(old, current);
    // A probe that looks while the write is still under way finds nothing, and has it sent again.
    const isHurried = old.reconcile !== undefined && tool.timeoutSeconds < old.timeoutSeconds;
    return [
      ...(isCounted ? refuse(JUDGES, 'say whether this write has had its effect') : []),
      ...(isHurried ? [needsAdmin('timeoutSeconds', 'have a probe look sooner')] : []),
    ];
  }
  const checked = current
    .ofKind('Tool')
    .find((other) => other.effect !== 'read' && linksOf(other).some((link) => link.isProbe && link.tool === old.name));
  return checked ? refuse(ANSWERERS, `change the answers of a read that checks "${checked.name}"`) : [];
}

/** What the tools that are taken later would inherit too, with no apply to check it. */
function serverLoosenings(server: ResourceOf<'McpServer'>, current: Catalog): Issue[] {
  const old = current.find('McpServer', server.name);
  const guarded = ({ overrides = {} }: Partial<typeof server> = {}): unknown[] =>
    Object.entries(overrides).flatMap(([pattern, fields]) =>
      Object.entries(fields).flatMap(([field, value]) =>
        HARMLESS_OVERRIDES.includes(field) ? [] : { pattern, field, value },
      ),
    );
  const moved = (['url', 'headers', 'oauth'] as const).filter(
    (field) => old && !isDeepStrictEqual(old[field], server[field]),
  );
  const issues = moved.map((field) => needsAdmin(field, 'change how an MCP server is reached'));
  if (server.trustAnnotations !== (old?.trustAnnotations ?? false)) {
    issues.push(needsAdmin('trustAnnotations', "decide whether a server's annotations are trusted"));
  }
  if (!isDeepStrictEqual(guarded(old), guarded(server))) {
    issues.push(needsAdmin('overrides', `override more than ${HARMLESS_OVERRIDES.join(', ')}`));
  }
  return issues;
}

/** A check takes a reviewer's place, and a shared memory carries what one end user said to the others. */
function memoryLoosenings({ name, memory }: ResourceOf<'Agent'>, current: Catalog): Issue[] {
  if (!memory || memory.readOnly) return [];
  const old = current.find('Agent', name)?.memory;
  const kept = old?.name === memory.name && !old?.readOnly ? old : undefined;
  return [
    ...(memory.check && !isDeepStrictEqual(memory.check, kept?.check)
      ? [needsAdmin('memory.check', 'say what leaves quarantine without a person')]
      : []),
    ...(memory.shared && !kept?.shared ? [needsAdmin('memory.shared', 'let an agent write to a shared memory')] : []),
  ];
}

function contextLoosenings({ name, labels }: ResourceOf<'Context'>, current: Catalog): Issue[] {
  const had = current.find('Context', name)?.labels ?? [];
  return labels.every((label) => had.includes(label))
    ? []
    : [needsAdmin('labels', 'label a context trusted or public')];
}

function destinationOf(resource: Resource): string {
  if (resource.kind === 'Tool') return resource.http ? new URL(resource.http.url).origin : '';
  if (resource.kind === 'McpServer') {
    // The token that an OAuth secret buys goes to the server, so both are its destination.
    return [resource.oauth?.issuer ?? [], resource.url]
      .flat()
      .map((url) => new URL(url).origin)
      .join(' for ');
  }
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

/** The tools themselves, and those that Keelson may call on their behalf. */
function reachOf(names: readonly string[], current: Catalog): Set<string> {
  const reach = new Set(names);
  for (const name of reach) {
    const tool = current.find('Tool', name);
    for (const link of tool ? linksOf(tool) : []) reach.add(link.tool);
  }
  return reach;
}

/** A policy for other agents that restricts a tool which would otherwise run without approval. */
function policyEscaped(name: string, current: Catalog, agent?: string): string | undefined {
  const tool = current.find('Tool', name);
  if (!tool || !isAllowed(tool, current, agent)) return undefined;
  const restricts = ({ verdict, tools }: Rule): boolean =>
    verdict !== 'allow' && tools.some((pattern) => fitsPattern(pattern, name));
  return current
    .ofKind('Policy')
    .find(({ agents, rules }) => agents && !agents.includes(agent ?? '') && rules.some(restricts))?.name;
}

/** Those that a resource names, and those that come with its skills. */
function toolsUsedBy(user: Resource | undefined, current: Catalog): Pick<Reference, 'path' | 'name'>[] {
  if (user?.kind === 'Skill') return toolsOfSkill(user).map((name) => ({ path: 'tools', name }));
  return (user ? referencesOf(user) : []).flatMap(({ kind, path, name }) => {
    if (kind === 'Skill') return toolsUsedBy(current.find(kind, name), current).map((tool) => ({ ...tool, path }));
    return kind === 'Tool' ? [{ path, name }] : [];
  });
}

/** Neither a copy of an agent nor a link from another tool may be a way out from under the policies that name an agent. */
function escapes(resource: Resource, current: Catalog): Issue[] {
  const had = reachOf(
    toolsUsedBy(current.find(resource.kind, resource.name), current).map(({ name }) => name),
    current,
  );
  return toolsUsedBy(resource, current).flatMap(({ path, name: used }) =>
    [...reachOf([used], current)].flatMap((name) => {
      const policy =
        !had.has(name) && policyEscaped(name, current, resource.kind === 'Agent' ? resource.name : undefined);
      return policy ? needsAdmin(path, `give "${name}" to an agent that the policy "${policy}" does not cover`) : [];
    }),
  );
}

const isGovernance = ({ kind }: Resource): boolean => ['Policy', 'Budget', 'Webhook', 'Service'].includes(kind);

/** The parts of a change that a developer may not make, because they would loosen the gate. */
export function beyondDeveloper(resource: Resource, current: Configuration): Issue[] {
  if (isGovernance(resource)) return [needsAdmin('', `change a ${resource.kind.toLowerCase()}`)];
  return [
    ...(resource.kind === 'Tool' ? [...loosenings(resource, current), ...misleadings(resource, current)] : []),
    ...(resource.kind === 'McpServer' ? serverLoosenings(resource, current) : []),
    ...(resource.kind === 'Agent' ? memoryLoosenings(resource, current) : []),
    ...(resource.kind === 'Context' ? contextLoosenings(resource, current) : []),
    ...escapes(resource, current),
    ...(lowersPrice(resource, current) ? [needsAdmin('price', 'lower a price that a budget counts')] : []),
    ...newSecretRoutes(resource, current),
  ];
}

/** Deleting a tool and making it anew must not be a way to shed its labels, bindings, safeguards or price. */
export function developerMayDelete(resource: Resource): boolean {
  if (resource.kind !== 'Tool') return !isGovernance(resource);
  return (
    resource.labels.length === 0 &&
    [...SAFEGUARDS, 'bind' as const, 'price' as const, 'credential' as const].every((field) => !resource[field])
  );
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
