import { Problem } from '@keelson/contracts';
import {
  authenticate,
  authenticateSession,
  meterRequest,
  requirePermission,
  type Caller,
  type Runtime,
} from '@keelson/runtime';
import { Inject, Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyReply } from 'fastify';
import { RUNTIME } from './bus.ts';
import { requireOwnOrigin } from './origin.ts';
import { requestOf, type ApiRequest } from './request.ts';
import { ACCESS, URGENT, type Access } from './route.ts';

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    @Inject(RUNTIME) private readonly runtime: Runtime,
    private readonly reflector: Reflector,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.get<Access | undefined>(ACCESS, context.getHandler());
    if (access === undefined) throw new Error('The route does not declare who may call it');
    const request = requestOf(context);
    if (access === 'public') {
      if (request.method === 'POST') requireOwnOrigin(request, this.runtime.settings);
      return true;
    }

    const admit = async (): Promise<Caller> => {
      const caller = await this.#callerOf(request, context);
      requirePermission(caller, access);
      return caller;
    };
    request.admit = admit;
    request.caller = await admit();
    if (!this.reflector.get<true | undefined>(URGENT, context.getHandler()))
      await meterRequest(this.runtime, request.caller);
    return true;
  }

  /** A cookie counts only beside `Keelson-Tenant`, a header that no other site can make a browser send. */
  #callerOf(request: ApiRequest, context: ExecutionContext): Promise<Caller> {
    const { authorization = '', cookie = '', 'keelson-tenant': tenant } = request.headers;
    const key = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
    if (key) return authenticate(this.runtime, key);
    if (typeof tenant !== 'string')
      throw new Problem('unauthenticated', 'Send a key in the header Authorization: Bearer KEY');
    requireOwnOrigin(request, this.runtime.settings);
    // Caches know to leave alone what a key was sent for, but not what a cookie was.
    context.switchToHttp().getResponse<FastifyReply>().header('cache-control', 'no-store');
    return authenticateSession(this.runtime, cookie, tenant);
  }
}
