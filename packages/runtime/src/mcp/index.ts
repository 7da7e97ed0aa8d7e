export { acceptChanges } from './accept-changes.ts';
export { liftToolChanges } from './held-calls.ts';
export { readMcpStatus } from './status.ts';
