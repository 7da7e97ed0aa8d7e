export { eraseEndUser } from './erase-end-user.ts';
export { eraseRun } from './erase-runs.ts';
export { applyRetention, putRetention, readRetention } from './retention.ts';
