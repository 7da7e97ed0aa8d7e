export { checkModel } from './check.ts';
export { ModelClient } from './client.ts';
export { priceOf, windowOf } from './price.ts';
