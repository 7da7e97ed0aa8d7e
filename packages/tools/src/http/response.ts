import { redact, type EgressResponse } from '@keelson/egress';
import { parse as parseDisposition } from 'content-disposition';
import type { Source } from '../files/content.ts';

const LONGEST_HEADER_SHOWN = 200;

function headerOf({ headers }: EgressResponse, name: string): string {
  const value = headers[name] ?? '';
  return typeof value === 'string' ? value : (value[0] ?? '');
}

export const showHeader = (response: EgressResponse, name: string, hidden: string[]): string =>
  redact(headerOf(response, name), hidden, LONGEST_HEADER_SHOWN);

export function sourceOf(response: EgressResponse): Source {
  const disposition = headerOf(response, 'content-disposition');
  return {
    body: response.body,
    mediaType: headerOf(response, 'content-type'),
    name: disposition ? parseDisposition(disposition).parameters.filename : undefined,
    bytes: Number(/^\d{1,15}$/.exec(headerOf(response, 'content-length'))?.[0] ?? 0),
  };
}
