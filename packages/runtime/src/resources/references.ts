import {
  contextsOf,
  linksOf,
  Problem,
  secretsOfHeaders,
  secretsOfMcpServer,
  secretsOfModel,
  secretsOfQuery,
  type Kind,
  type Resource,
} from '@keelson/contracts';
import { BUILT_IN_TOOLS } from '@keelson/engine';
import { retrievalModelsOf } from '../retrieval/check-models.ts';
import { titleOf, type Catalog } from './catalog.ts';

export interface Reference {
  path: string;
  kind: Kind | 'Secret';
  name: string;
}

const each = (kind: Reference['kind'], path: string, names: readonly string[]): Reference[] =>
  names.map((name, index) => ({ kind, name, path: `${path}[${index}]` }));

const tools = (path: string, names: readonly string[]): Reference[] =>
  each('Tool', path, names).filter(({ name }) => !name.includes('*') && !BUILT_IN_TOOLS.has(name));

const secrets = (path: string, names: readonly string[]): Reference[] =>
  names.map((name) => ({ kind: 'Secret', name, path }));

/** What must exist for as long as the resource does. */
export function referencesOf(resource: Resource): Reference[] {
  switch (resource.kind) {
    case 'Model':
      return [...each('Model', 'fallback', resource.fallback), ...secrets('', secretsOfModel(resource))];
    case 'Tool':
      return [
        ...secrets('http.headers', secretsOfHeaders(resource.http?.headers)),
        ...secrets('http.query', secretsOfQuery(resource.http)),
        ...(resource.credential ? [{ kind: 'Service' as const, name: resource.credential, path: 'credential' }] : []),
        ...retrievalModelsOf(resource),
        ...linksOf(resource).map(({ path, tool }): Reference => ({ kind: 'Tool', name: tool, path })),
      ];
    case 'McpServer':
      return secrets('', secretsOfMcpServer(resource));
    case 'Skill':
      return each('Tool', 'tools', resource.tools);
    case 'Agent':
      return [
        { kind: 'Model', name: resource.model, path: 'model' },
        ...each(
          'Context',
          'contexts',
          contextsOf(resource).map(({ name }) => name),
        ),
        ...tools('tools', resource.tools),
        ...each('Skill', 'skills', resource.skills ?? []),
        ...(resource.memory?.check?.tool
          ? [{ kind: 'Tool' as const, name: resource.memory.check.tool, path: 'memory.check.tool' }]
          : []),
        ...tools('forced', resource.forced?.map(({ tool }) => tool) ?? []),
      ];
    case 'Context':
      return retrievalModelsOf(resource);
    case 'Policy':
      return [
        ...resource.rules.flatMap((rule, index) => tools(`rules[${index}].tools`, rule.tools)),
        ...(resource.totals ?? []).flatMap((total, index) => tools(`totals[${index}].tools`, total.tools)),
      ];
    case 'Budget':
      return [];
    case 'Service':
      return secrets('oauth.clientSecret', resource.oauth?.clientSecret ? [resource.oauth.clientSecret.secret] : []);
    case 'Webhook':
      return [
        ...each('Secret', 'http.secrets', resource.http?.secrets.map(({ secret }) => secret) ?? []),
        ...secrets('http.headers', secretsOfHeaders(resource.http?.headers)),
        ...secrets('slack.url', resource.slack ? [resource.slack.url.secret] : []),
      ];
  }
}

export function requireUnused(catalog: Catalog, kind: Reference['kind'], name: string): void {
  const users = catalog
    .all()
    .filter((user) => user.kind !== kind || user.name !== name)
    .filter((user) => referencesOf(user).some((reference) => reference.kind === kind && reference.name === name));
  if (users.length === 0) return;
  throw new Problem('in_use', `${titleOf({ kind, name })} is used by ${users.slice(0, 10).map(titleOf).join(', ')}`);
}
