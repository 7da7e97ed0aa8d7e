export { checkModel } from './check.ts';
export { ModelClient } from './client.ts';
export { priceOf, windowOf } from './price.ts';
export { embed, rerank, servesRetrieval, type RetrievalAttempt, type Retrieved } from './retrieval.ts';
