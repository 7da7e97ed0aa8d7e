import { Agent, request, type Dispatcher } from 'undici';

export type Headers = Record<string, string>;

const dispatcher = new Agent({ keepAliveTimeout: 60_000 });

async function send<T>(url: string, options: Omit<Dispatcher.RequestOptions, 'origin' | 'path'>): Promise<T> {
  const { statusCode, body } = await request(url, { dispatcher, ...options });
  if (statusCode >= 300) throw new Error(`${url} answered ${statusCode}: ${await body.text()}`);
  return body.json() as Promise<T>;
}

export const getJson = <T>(url: string, headers?: Headers): Promise<T> => send(url, { method: 'GET', headers });

export const postJson = <T>(url: string, value: unknown, headers?: Headers): Promise<T> =>
  send(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(value),
  });

/** For health checks, whose body need not be JSON. */
export async function expectOk(url: string, headers?: Headers): Promise<void> {
  const { statusCode, body } = await request(url, { dispatcher, headers });
  const text = await body.text();
  if (statusCode !== 200) throw new Error(`${url} answered ${statusCode}: ${text}`);
}
