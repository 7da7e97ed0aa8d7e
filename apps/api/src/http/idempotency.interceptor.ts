import { hash } from 'node:crypto';
import { Problem } from '@keelson/contracts';
import { once, type Runtime } from '@keelson/runtime';
import { Inject, Injectable, type CallHandler, type ExecutionContext, type NestInterceptor } from '@nestjs/common';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { RawBody } from './body.ts';
import { RUNTIME } from './bus.ts';
import { requestOf } from './request.ts';

const LONGEST_KEY = 255;

@Injectable()
export class IdempotencyInterceptor implements NestInterceptor {
  constructor(@Inject(RUNTIME) private readonly runtime: Runtime) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const request = requestOf(context);
    const header = request.headers['idempotency-key'];
    const { caller } = request;
    if (request.method !== 'POST' || !caller || typeof header !== 'string') return next.handle();

    const key = header.replace(/^"(.*)"$/, '$1');
    if (key === '' || key.length > LONGEST_KEY) {
      throw new Problem('invalid_request', `An Idempotency-Key has 1 to ${LONGEST_KEY} characters`);
    }
    // How long to hold the answer is no part of what is asked for, so a retry may change it.
    const { wait: _, ...query } = request.query as Record<string, unknown>;
    const body = hash('sha256', request.body instanceof RawBody ? request.body.bytes : '');
    const content = [request.routeOptions.url, request.params, query, body];
    return from(
      once(this.runtime, { caller, key, content }, (requestId) => {
        request.requestId = requestId;
        return lastValueFrom(next.handle());
      }),
    );
  }
}
