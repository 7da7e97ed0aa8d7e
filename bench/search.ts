// Uploads 100,000 chunks to one context and searches them. Run `npm run setup` in the root, then `node bench/search.ts`.
/* oxlint-disable no-restricted-imports -- This folder is outside the workspace, so the test kit has no name here. */
import { availableParallelism, loadavg } from 'node:os';
import startDatabaseServer from '../packages/testkit/src/global-setup.ts';
import { startStack } from '../packages/testkit/src/index.ts';

const DOCUMENTS = 1000;
const CHUNKS_PER_DOCUMENT = 100;
const WORDS_PER_CHUNK = 120;
const VOCABULARY = 100_000;
const SEARCHES = 100;

let seed = 1;
const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;

/** None is a stop word, so even the commonest, which nearly every chunk has, must be searched for. */
const wordAt = (rank: number): string => `w${Math.floor(rank)}x`;
/** By Zipf's law, as in natural text. */
const anyWord = (): string => wordAt(VOCABULARY ** random());
const between = (least: number, most: number) => (): string => wordAt(least + random() * (most - least));
const words = (count: number, word: () => string): string => Array.from({ length: count }, word).join(' ');

const QUERIES: Record<string, () => string> = {
  'one rare word': between(20_000, VOCABULARY),
  'three rare words': () => words(3, between(20_000, VOCABULARY)),
  'three middling words': () => words(3, between(100, 2000)),
  'one very common word': between(1, 6),
  'five very common words': () => words(5, between(1, 11)),
  'a question of ten words': () => words(10, anyWord),
};

async function request(method: string, url: string, key: string, body?: string): Promise<unknown> {
  const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
  const response = await fetch(url, { method, headers, body });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return response.json();
}

async function upload(context: string, key: string): Promise<void> {
  for (let document = 0; document < DOCUMENTS; document++) {
    const sections = Array.from(
      { length: CHUNKS_PER_DOCUMENT },
      () => `# ${anyWord()}\n${words(WORDS_PER_CHUNK, anyWord)}`,
    );
    await request('PUT', `${context}/document?path=${document}.md`, key, sections.join('\n'));
  }
}

async function measure(context: string, key: string, query: () => string): Promise<object> {
  const latencies: number[] = [];
  let hits = 0;
  for (let search = 0; search < SEARCHES; search++) {
    const startMs = performance.now();
    const result = await request('GET', `${context}/search?query=${encodeURIComponent(query())}`, key);
    latencies.push(performance.now() - startMs);
    hits += (result as { hits: unknown[] }).hits.length;
  }
  latencies.sort((one, other) => one - other);
  const at = (share: number): number => Math.round(latencies[Math.ceil(share * SEARCHES) - 1] ?? 0);
  return { 'p50 ms': at(0.5), 'p95 ms': at(0.95), 'max ms': at(1), hits: hits / SEARCHES, load: loadavg()[0] };
}

const stopDatabaseServer = await startDatabaseServer();
const stack = await startStack();
try {
  const { url } = await stack.start('api');
  const { apiKey } = (await request('POST', `${url}/v1/tenants`, stack.operatorKey, '{"name":"Bench"}')) as {
    apiKey: string;
  };
  await request('POST', `${url}/v1/apply`, apiKey, '{"resources":[{"kind":"Context","name":"large"}]}');
  const context = `${url}/v1/contexts/large`;
  const startMs = performance.now();
  await upload(context, apiKey);
  const seconds = Math.round((performance.now() - startMs) / 1000);
  await stack.query('VACUUM ANALYZE');
  const [size] = await stack.query<{ chunks: number }>('SELECT chunks FROM collections');
  console.log(
    `${availableParallelism()} cores, Node ${process.version}; ${size?.chunks} chunks uploaded in ${seconds} s`,
  );
  const rows: Record<string, object> = {};
  for (const [name, query] of Object.entries(QUERIES)) rows[name] = await measure(context, apiKey, query);
  console.table(rows);
} finally {
  await stack.stop();
  await stopDatabaseServer();
}
