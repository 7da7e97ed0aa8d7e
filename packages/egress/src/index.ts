export { Egress, type EgressRequest, type EgressResponse } from './egress.ts';
export { EgressError } from './error.ts';
export { readCapped } from './read-capped.ts';
export { redact } from './redact.ts';
export { maskBytes, reachOf, redactBytes } from './redact-bytes.ts';
export { retryAfterMs } from './retry-after.ts';
