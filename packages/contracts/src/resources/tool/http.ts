import { z } from 'zod';
import { strict } from '../../problem.ts';
import { headers, httpUrl } from '../secret.ts';

export const httpTarget = strict({
  url: httpUrl,
  method: z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']).default('POST'),
  headers: headers.optional(),
  signed: z.boolean().default(false).describe('Send a Keelson-Token header that proves the run, user and call'),
});
export type HttpTarget = z.infer<typeof httpTarget>;
