import { dataOf, KeelsonError, type Schemas } from '@keelson/sdk';
import { connect } from '../client/connect.ts';

interface Download {
  key: Schemas['LogKey'];
  chunks: AsyncIterable<Uint8Array>;
}

async function* chunksOf(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  try {
    yield* body;
  } catch (cause) {
    throw new KeelsonError('unreachable', 'The connection was lost before the export ended', { cause });
  }
}

export async function downloadLog(runId: string | undefined): Promise<Download> {
  const { api } = await connect();
  const key = await dataOf(api.GET('/v1/log/key'));
  const body = await dataOf(api.GET('/v1/log', { params: { query: { runId } }, parseAs: 'stream' }));
  if (!body) throw new KeelsonError('unexpected_response', 'The export came without a body');
  return { key, chunks: chunksOf(body) };
}
