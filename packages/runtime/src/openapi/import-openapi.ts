import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Problem, type OpenApiImport, type OpenApiImportBody } from '@keelson/contracts';
import type { Runtime } from '../runtime.ts';
import type { Answer } from './openapi-thread.ts';

const LONGEST_SECONDS = 60;
const MOST_MEGABYTES = 1024;
const MOST_THREADS = 2;

let threads = 0;

const tooCostly = (): Problem =>
  new Problem(
    'too_large',
    `An import may take ${LONGEST_SECONDS} s and ${MOST_MEGABYTES} MB. Choose fewer operations, or send the document as JSON`,
  );

/** On a thread of its own, since a large document takes seconds in which the process would answer nobody. */
export async function importOpenApi(
  _runtime: Runtime,
  body: OpenApiImportBody,
  hangUp: AbortSignal,
): Promise<OpenApiImport> {
  if (threads === MOST_THREADS) throw new Problem('unavailable', 'Other imports are under way; try again in a moment');
  const thread = new Worker(new URL('openapi-thread.js', import.meta.url), {
    workerData: body,
    resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES },
  });
  threads++;
  const deadline = AbortSignal.timeout(LONGEST_SECONDS * 1000);
  try {
    const [answer] = (await once(thread, 'message', { signal: AbortSignal.any([hangUp, deadline]) })) as [Answer];
    if ('code' in answer) throw new Problem(answer.code, answer.message, answer.issues);
    return answer;
  } catch (error) {
    if (hangUp.aborted) throw new Problem('unavailable', 'The import was stopped');
    throw deadline.aborted || (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY'
      ? tooCostly()
      : error;
  } finally {
    threads--;
    void thread.terminate();
  }
}
