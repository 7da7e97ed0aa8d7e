import { z } from 'zod';
import { cause, outcome, runMode } from '../events.ts';
import { strict } from '../problem.ts';
import { budgetPeriod, budgetScope } from '../resources/budget.ts';
import { noticeType } from '../resources/webhook.ts';
import { count, instant, json, jsonObject, name } from '../values.ts';
import { pageFields } from './page.ts';
import { waitView } from './waits.ts';

const runEnding = z.object({
  id: z.string(),
  agent: z.string(),
  mode: runMode,
  status: outcome,
  output: json,
  reason: z.string().nullable(),
  cause: cause.nullable(),
  onBehalfOf: jsonObject.nullable(),
  metadata: jsonObject,
  externalId: z.string().nullable(),
  seq: count.describe('Of the run.finished event; a run that goes on ends more than once'),
});
export type RunEnding = z.infer<typeof runEnding>;

const amounts = z.object({ usd: z.number().optional(), tokens: count.optional() });

const budgetAlert = z.object({
  budget: z.string(),
  scope: budgetScope,
  subject: z.string().nullable().describe('The agent, end user or key'),
  period: budgetPeriod,
  during: z.string().describe('The day or month, or "all"'),
  limit: amounts,
  percent: z.number().optional().describe('The threshold that was reached'),
  spent: amounts.optional().describe('When the threshold was reached'),
});
export type BudgetAlert = z.infer<typeof budgetAlert>;

const deliveryEvent = z.enum([...noticeType.options, 'webhook.test']);

const notice = z
  .object({
    type: deliveryEvent,
    timestamp: instant,
    data: z.object({ wait: waitView.optional(), run: runEnding.optional(), allowance: budgetAlert.optional() }),
    url: z.string().optional().describe('Its page in the console'),
  })
  .meta({ id: 'Notice' });
export type Notice = z.infer<typeof notice>;

const attempt = z.object({
  at: instant,
  durationMs: count.nullable().describe('Null while it is under way, or if its worker died'),
  status: count.nullable().describe('Of HTTP, or of an SMTP refusal'),
  error: z.string().nullable(),
  response: z.string().nullable().describe('The start of the body of an HTTP refusal'),
});
export type DeliveryAttempt = z.infer<typeof attempt>;

const deliveryStatus = z.enum(['pending', 'delivered', 'failed']);

export const deliveryView = z
  .object({
    id: z.string().describe('Also the webhook-id header'),
    webhook: z.string(),
    channel: z.enum(['http', 'slack', 'email']),
    recipient: z.string().nullable().describe('Of an email'),
    event: deliveryEvent,
    runId: z.string().nullable(),
    status: deliveryStatus,
    attempts: z.array(attempt).describe('The latest 50, oldest first'),
    nextAttemptAt: instant.nullable(),
    createdAt: instant,
  })
  .meta({ id: 'Delivery' });
export type DeliveryView = z.infer<typeof deliveryView>;

export const deliveryDetail = deliveryView.extend({ notice }).meta({ id: 'DeliveryDetail' });
export type DeliveryDetail = z.infer<typeof deliveryDetail>;

export const listDeliveriesQuery = strict({
  webhook: name.optional(),
  status: deliveryStatus.optional(),
  event: deliveryEvent.optional(),
  runId: z.string().optional(),
  ...pageFields,
});
export type DeliveryFilter = z.infer<typeof listDeliveriesQuery>;

export const webhookStatus = z
  .object({ enabled: z.boolean(), disabledAt: instant.nullable().describe('When its endpoint answered 410') })
  .meta({ id: 'WebhookStatus' });
export type WebhookStatus = z.infer<typeof webhookStatus>;
