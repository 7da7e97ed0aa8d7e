import type { Issue, Resource } from '@keelson/contracts';
import { priceOf, servesRetrieval } from '@keelson/models';
import type { Catalog } from '../resources/catalog.ts';
import type { Reference } from '../resources/references.ts';

const modelAt = (path: string, name: string | undefined): Reference[] => (name ? [{ kind: 'Model', name, path }] : []);

/** The models that a resource embeds or reranks with. */
export function retrievalModelsOf(resource: Resource): Reference[] {
  if (resource.kind === 'Tool') return modelAt('cache.semantic.model', resource.cache?.semantic?.model);
  if (resource.kind !== 'Context') return [];
  return [...modelAt('embedding', resource.embedding), ...modelAt('rerank', resource.rerank)];
}

export function unfitRetrievalModels(resource: Resource, catalog: Catalog): Issue[] {
  return retrievalModelsOf(resource).flatMap(({ path, name }) => {
    const model = catalog.find('Model', name);
    if (model && !servesRetrieval(model)) {
      return { path, message: `The model "${name}" needs the provider openai or openai-compatible for this` };
    }
    const message = `The model "${name}" has no known price. Give it one, such as price: { input: 0.02, output: 0 }`;
    return model && !priceOf(model) ? { path, message } : [];
  });
}
