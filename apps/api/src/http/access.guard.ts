import { Problem } from '@keelson/contracts';
import { authenticate, requirePermission, type Runtime } from '@keelson/runtime';
import { Inject, Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { RUNTIME } from './bus.ts';
import { requestOf } from './request.ts';
import { ACCESS, type Access } from './route.ts';

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    @Inject(RUNTIME) private readonly runtime: Runtime,
    private readonly reflector: Reflector,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.get<Access | undefined>(ACCESS, context.getHandler());
    if (access === undefined) throw new Error('The route does not declare who may call it');
    if (access === 'public') return true;

    const request = requestOf(context);
    const key = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (!key) throw new Problem('unauthenticated', 'Send a key in the header Authorization: Bearer KEY');
    request.caller = await authenticate(this.runtime, key);
    requirePermission(request.caller, access);
    return true;
  }
}
