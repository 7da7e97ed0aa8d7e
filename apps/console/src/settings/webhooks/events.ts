import type { Schemas } from '@keelson/sdk';

export const EVENTS = [
  'wait.opened',
  'wait.escalated',
  'wait.edited',
  'wait.closed',
  'run.completed',
  'run.refused',
  'run.exhausted',
  'run.failed',
  'run.cancelled',
  'budget.threshold',
  'budget.exhausted',
] satisfies Schemas['Delivery']['event'][];
