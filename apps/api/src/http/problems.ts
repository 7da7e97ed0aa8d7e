import { STATUS_CODES } from 'node:http';
import {
  CAPS,
  messageOf,
  NotNow,
  Problem,
  stringifyJson,
  type ProblemCode,
  type ProblemDetails,
} from '@keelson/contracts';
import { isOutage, type Runtime } from '@keelson/runtime';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';

const STATUS: Record<ProblemCode, number> = {
  invalid_request: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  already_exists: 409,
  in_use: 409,
  version_conflict: 409,
  not_held: 409,
  already_decided: 409,
  claimed: 409,
  approval_changed: 409,
  run_ended: 409,
  run_busy: 409,
  not_resumable: 409,
  not_compensable: 409,
  idempotency_in_progress: 409,
  too_large: 413,
  unsupported_media_type: 415,
  invalid_resources: 422,
  edit_refused: 422,
  idempotency_mismatch: 422,
  too_many_attempts: 429,
  rate_limited: 429,
  backlog_full: 429,
  internal: 500,
  unavailable: 503,
};

/** Nest and Fastify refuse some requests before any route sees them. */
function refusalOf(error: unknown): Problem | undefined {
  const status =
    error instanceof HttpException ? error.getStatus() : (error as { statusCode?: number } | null)?.statusCode;
  if (status === undefined || status >= 500) return undefined;
  if (status === 404) return new Problem('not_found', 'There is no such route; /docs lists them');
  if (status === 413) return new Problem('too_large', `A body may have at most ${CAPS.requestBodyBytes} bytes`);
  return new Problem(status === 415 ? 'unsupported_media_type' : 'invalid_request', messageOf(error).slice(0, 300));
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly logger: Runtime['logger']) {}

  catch(error: unknown, host: ArgumentsHost): void {
    this.answer(error, host.switchToHttp().getResponse());
  }

  /** Answers with RFC 9457 problem details. */
  answer(error: unknown, reply: FastifyReply): void {
    const { code, message, issues } = this.#problemOf(error);
    const status = STATUS[code];
    const title = STATUS_CODES[status] ?? code;
    const details: ProblemDetails = {
      type: `urn:keelson:problem:${code}`,
      title,
      status,
      code,
      detail: message,
      issues,
    };
    if (status === 401) reply.header('www-authenticate', 'Bearer');
    if (status === 503 || code === 'idempotency_in_progress') reply.header('retry-after', '1');
    if (error instanceof NotNow) reply.header('retry-after', `${error.retryAfterSeconds}`);
    reply
      .code(status)
      .type('application/problem+json; charset=utf-8')
      .send(Buffer.from(stringifyJson(details)));
  }

  #problemOf(error: unknown): Problem {
    const problem = error instanceof Problem ? error : refusalOf(error);
    if (problem) return problem;
    if (isOutage(error)) {
      this.logger.warn({ reason: messageOf(error) }, 'A request found the database out of reach');
      return new Problem(
        'unavailable',
        'The database is out of reach. Repeat the request, with the same Idempotency-Key',
      );
    }
    this.logger.error({ err: error }, 'A request failed');
    return new Problem('internal', "An internal error; the server's log has it");
  }
}
