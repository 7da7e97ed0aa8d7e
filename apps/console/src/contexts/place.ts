import type { Schemas } from '@keelson/sdk';

export type Context = Schemas['ContextVersion'];

/** One owner's part of a context. */
export interface Place {
  name: string;
  owner?: string;
}

export const CONTEXTS_PATH = '/contexts/';

export const SCOPES: Record<Context['scope'], string> = {
  tenant: 'Tenant',
  agent: 'Agent',
  user: 'End user',
  run: 'Run',
};

export function documentHref({ name, owner }: Place, path: string, version?: number): string {
  const query = { name, ...(owner && { owner }), path, ...(version && { at: String(version) }) };
  return `${CONTEXTS_PATH}?${new URLSearchParams(query)}`;
}
