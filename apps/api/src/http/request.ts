import type { Caller } from '@keelson/runtime';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { v7 as uuid } from 'uuid';

/** What the guard and the interceptor have learnt of a request. */
export interface ApiRequest extends FastifyRequest {
  caller?: Caller;
  /** Checks the key or the session as it stands now. */
  admit?: () => Promise<Caller>;
  /** Set when the request has an `Idempotency-Key`, and then the same for each repeat. */
  requestId?: string;
}

export const requestOf = (context: ExecutionContext): ApiRequest => context.switchToHttp().getRequest();

export const Who = createParamDecorator((_: unknown, context) => requestOf(context).caller);

export const RequestId = createParamDecorator((_: unknown, context) => requestOf(context).requestId ?? uuid());
