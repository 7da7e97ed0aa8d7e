import { applyBody, issuesOf, Problem } from '@keelson/contracts';
import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import type { z } from 'zod';
import { RawBody } from './body.ts';

/** Nest's own pipe would silently drop keys such as `__proto__` from users' data. */
export class ValidationPipe implements PipeTransform {
  transform(given: unknown, { type, schema, data }: ArgumentMetadata): unknown {
    if (!schema) return given;
    const value = given instanceof RawBody ? given.read({ yaml: schema === applyBody }) : given;
    const parsed = (schema as z.ZodType).safeParse(type === 'body' && value === undefined ? {} : value);
    if (parsed.success) return parsed.data;
    throw Problem.of(
      'invalid_request',
      issuesOf(parsed.error).map((issue) => ({ ...issue, path: data ?? issue.path })),
    );
  }
}
