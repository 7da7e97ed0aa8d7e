import { contextsOf, type AgentResource } from '@keelson/contracts';
import type { Equipment } from '@keelson/engine';
import type { Catalog } from '../resources/catalog.ts';

const READS = ['context_search', 'context_ls', 'context_grep', 'context_cat'];

export function contextEquipment(agent: AgentResource, catalog: Catalog): Equipment {
  const grants = contextsOf(agent);
  if (grants.length === 0) return {};
  const lines = grants.map(({ name, writable }) => {
    const description = catalog.find('Context', name)?.description;
    return `- ${name}${writable ? ' (writable)' : ''}${description ? `: ${description}` : ''}`;
  });
  return {
    builtIns: grants.some(({ writable }) => writable) ? [...READS, 'context_write'] : READS,
    directives: ['You have these contexts of documents. When you rely on one, cite its path.', ...lines].join('\n'),
    forced: grants.map(({ name }) => ({ tool: 'context_open', args: { context: `"${name}"` }, when: 'start' })),
  };
}
