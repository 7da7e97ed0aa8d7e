export { checkModel } from './check.ts';
export { ModelClient } from './client.ts';
export { priceOf } from './price.ts';
