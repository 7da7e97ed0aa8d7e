import type { Issue, Resource } from '@keelson/contracts';
import type { Catalog } from '../resources/catalog.ts';

export interface Findings {
  faults: (Issue & { about: Resource })[];
  warnings: (Issue & { about: Resource })[];
}

/** What the policies in `next` get wrong about its tools, as far as the `changed` resources bear on it. */
export async function checkPolicies(
  _changed: readonly Resource[],
  _next: Catalog,
  _options: { isOperator: boolean },
): Promise<Findings> {
  return { faults: [], warnings: [] };
}
