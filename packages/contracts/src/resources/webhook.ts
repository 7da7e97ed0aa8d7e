import { z } from 'zod';
import { waitKind } from '../api/waits.ts';
import { CAPS } from '../caps.ts';
import { outcome } from '../events.ts';
import { strict } from '../problem.ts';
import { name } from '../values.ts';
import { headers, httpUrl, secretRef } from './secret.ts';

export const noticeType = z.enum([
  'wait.opened',
  'wait.escalated',
  'wait.edited',
  'wait.closed',
  ...outcome.options.map((status) => `run.${status}` as const),
  'budget.threshold',
  'budget.exhausted',
]);
export type NoticeType = z.infer<typeof noticeType>;

const details = z.boolean().default(false).describe('Also show arguments, questions and outputs');

const http = strict({
  url: httpUrl,
  secrets: z.array(secretRef).min(1).max(5).describe('Each signs every request; list two during a rotation'),
  headers: headers
    .refine(
      (given) => !Object.keys(given).some((header) => /^(webhook-.*|content-type)$/i.test(header)),
      'Keelson sets Content-Type and the Webhook- headers itself',
    )
    .optional(),
});

const slack = strict({ url: secretRef.describe('The secret that holds the URL of an incoming webhook'), details });

const email = strict({
  to: z.array(z.email().max(CAPS.nameLength).toLowerCase()).max(50).default([]),
  groups: z.array(name).max(100).default([]).describe('The members of these reviewer groups'),
  reviewers: z.boolean().default(false).describe('For a wait, the members whom it names or has escalated to'),
  details,
}).refine(
  ({ to, groups, reviewers }) => to.length > 0 || groups.length > 0 || reviewers,
  'Name the recipients with to, groups or reviewers: true',
);

export const webhookResource = strict({
  kind: z.literal('Webhook'),
  name,
  description: z.string().optional(),
  events: z
    .array(z.enum([...noticeType.options, 'wait.*', 'run.*', 'budget.*', '*']))
    .min(1)
    .max(50),
  agents: z.array(name).min(1).max(1000).optional().describe("Leaves out other agents' runs, waits and allowances"),
  waitKinds: z.array(waitKind).min(1).max(10).optional().describe('Leaves out waits of other kinds'),
  http: http.optional(),
  slack: slack.optional(),
  email: email.optional(),
})
  .refine(
    (webhook) => [webhook.http, webhook.slack, webhook.email].filter(Boolean).length === 1,
    'A webhook has exactly one destination: http, slack or email',
  )
  .meta({ id: 'Webhook' });
export type WebhookResource = z.infer<typeof webhookResource>;
