import type { Issue, Kind, Resource, ResourceOf } from '@keelson/contracts';

export const titleOf = ({ kind, name }: { kind: string; name: string }): string => `${kind}/${name}`;

/** Says which resource an issue is about, and where that stands in the request if it does. */
export function placedIn(given: readonly Resource[], { about, ...issue }: Issue & { about: Resource }): Issue {
  const index = given.indexOf(about);
  return { resource: titleOf(about), index: index < 0 ? undefined : index, ...issue };
}

/** Resources by kind and name. Of two with the same, the later one stands. */
export class Catalog<Extra = unknown> {
  readonly #byTitle: ReadonlyMap<string, Resource & Extra>;

  constructor(resources: readonly (Resource & Extra)[]) {
    this.#byTitle = new Map(resources.map((resource) => [titleOf(resource), resource]));
  }

  find<K extends Kind>(kind: K, name: string): (ResourceOf<K> & Extra) | undefined {
    return this.#byTitle.get(titleOf({ kind, name })) as (ResourceOf<K> & Extra) | undefined;
  }

  all(): (Resource & Extra)[] {
    return [...this.#byTitle.values()];
  }

  ofKind<K extends Kind>(kind: K): (ResourceOf<K> & Extra)[] {
    return this.all().filter((resource) => resource.kind === kind) as unknown as (ResourceOf<K> & Extra)[];
  }

  namesOf(kind: Kind): string[] {
    return this.ofKind(kind).map((resource) => resource.name);
  }
}

/** An agent's model, then each fallback with its own fallbacks, once each. Names that lead nowhere are left out. */
export function modelChain<Extra>(catalog: Catalog<Extra>, first: string): (ResourceOf<'Model'> & Extra)[] {
  const chain = new Set<ResourceOf<'Model'> & Extra>();
  const visit = (name: string): void => {
    const model = catalog.find('Model', name);
    if (!model || chain.has(model)) return;
    chain.add(model);
    model.fallback.forEach(visit);
  };
  visit(first);
  return [...chain];
}
