export { exportLog } from './export-log.ts';
export { readLogKey } from './log-key.ts';
