export { optional } from './optional.ts';
export { MIGRATIONS, ROOT, sharedData } from './paths.ts';
