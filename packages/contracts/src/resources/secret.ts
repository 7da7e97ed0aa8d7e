import { z } from 'zod';
import { strict } from '../problem.ts';
import { name } from '../values.ts';

export const secretRef = strict({ secret: name }).meta({ id: 'SecretRef' });

const headerText = z
  .string()
  .max(8192)
  .regex(/^[\t\x20-\x7e]*$/, 'A header holds only printable ASCII');

const RESERVED_HEADERS =
  /^(host|connection|content-length|transfer-encoding|upgrade|expect|keep-alive|idempotency-key|keelson-.*)$/i;

export const headerName = z
  .string()
  .regex(/^[\w!#$%&'*+.^`|~-]+$/, 'Not a valid header name')
  .refine((header) => !RESERVED_HEADERS.test(header), 'Keelson sets this header itself');

export const headers = z.record(
  headerName,
  z.union([headerText, strict({ secret: name, prefix: headerText.optional() })], {
    error: 'Expected text, or { secret: NAME, prefix?: "Bearer " }',
  }),
);
export type HeaderSpecs = z.infer<typeof headers>;

export const httpUrl = z
  .string()
  .max(8192)
  .refine((url) => /^https?:\/\//i.test(url) && URL.canParse(url), {
    error: 'Expected a URL that starts with http:// or https://',
    abort: true,
  })
  .refine(
    (url) => !new URL(url).username && !new URL(url).password,
    'Put credentials in a secret header, not in the URL',
  );

export const secretsOfHeaders = (specs: HeaderSpecs = {}): string[] =>
  Object.values(specs).flatMap((value) => (typeof value === 'string' ? [] : [value.secret]));

/** The values to send, given a way to read the tenant's secrets. */
export function resolveHeaders(specs: HeaderSpecs = {}, reveal: (secret: string) => string): Record<string, string> {
  return Object.fromEntries(
    Object.entries(specs).map(([header, value]) => [
      header.toLowerCase(),
      typeof value === 'string' ? value : (value.prefix ?? '') + reveal(value.secret),
    ]),
  );
}
