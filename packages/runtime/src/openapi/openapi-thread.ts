import { parentPort, workerData } from 'node:worker_threads';
import { Problem, type OpenApiImport, type OpenApiImportBody } from '@keelson/contracts';
import { convertDocument } from './convert-document.ts';

/** An error loses its class and its own fields between threads. */
export type Answer = OpenApiImport | Pick<Problem, 'code' | 'message' | 'issues'>;

function answer(): Answer {
  try {
    return convertDocument(workerData as OpenApiImportBody);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { code: error.code, message: error.message, issues: error.issues };
  }
}

parentPort?.postMessage(answer(), []);
