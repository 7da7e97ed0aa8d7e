import { postJson, type Headers } from '../../harness/http.ts';
import { USER } from './policy.ts';
import { AGENT } from './resources.ts';
import type { KeelsonServer } from './server.ts';

export interface Run {
  id: string;
  status: string;
  output: unknown;
  waitingOn: { id: string }[];
}

export interface Tenant {
  headers: Headers;
  /** Resolves once the run waits or has ended, or at once with `wait` 0. */
  start: (input: string, wait?: number) => Promise<Run>;
}

const bearer = (key: string): Headers => ({ authorization: `Bearer ${key}` });

export async function createTenant({ url, operatorKey }: KeelsonServer, resources: object[]): Promise<Tenant> {
  const { apiKey } = await postJson<{ apiKey: string }>(`${url}/v1/tenants`, { name: 'bench' }, bearer(operatorKey));
  const headers = bearer(apiKey);
  await postJson(`${url}/v1/apply`, { resources }, headers);
  return {
    headers,
    start: (input, wait = 300) =>
      postJson(`${url}/v1/runs?wait=${wait}`, { agent: AGENT, input, onBehalfOf: USER }, headers),
  };
}
