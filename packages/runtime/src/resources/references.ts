import { Problem, secretsOfHeaders, secretsOfModel, type Kind, type Resource } from '@keelson/contracts';
import { GIVE_UP } from '@keelson/engine';
import { titleOf, type Catalog } from './catalog.ts';

export interface Reference {
  path: string;
  kind: Kind | 'Secret';
  name: string;
}

const each = (kind: Reference['kind'], path: string, names: readonly string[]): Reference[] =>
  names.map((name, index) => ({ kind, name, path: `${path}[${index}]` }));

const secrets = (path: string, names: readonly string[]): Reference[] =>
  names.map((name) => ({ kind: 'Secret', name, path }));

/** What must exist for as long as the resource does. */
export function referencesOf(resource: Resource): Reference[] {
  switch (resource.kind) {
    case 'Model':
      return [...each('Model', 'fallback', resource.fallback), ...secrets('', secretsOfModel(resource))];
    case 'Tool':
      return secrets('http.headers', secretsOfHeaders(resource.http.headers));
    case 'Agent':
      return [{ kind: 'Model', name: resource.model, path: 'model' }, ...each('Tool', 'tools', resource.tools)];
    case 'Policy':
      return resource.rules
        .flatMap((rule, index) => each('Tool', `rules[${index}].tools`, rule.tools))
        .filter(({ name }) => !name.includes('*') && name !== GIVE_UP.traits.name);
    case 'Budget':
      return [];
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
