import type { Permission } from '@keelson/runtime';
import { applyDecorators, HttpCode, SetMetadata } from '@nestjs/common';
import { ApiBearerAuth, ApiExtension, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { z } from 'zod';

export type Access = Permission | 'public';

export const ACCESS = Symbol('Access');
export const URGENT = Symbol('Urgent');

interface RouteSpec {
  summary: string;
  access: Access;
  /** Without one, the answer is 204. */
  returns?: z.ZodType;
  status?: 201;
  /** It stops work, so it is answered even when the tenant is past its request rate. */
  urgent?: true;
  /** The method's name by default. */
  operationId?: string;
}

/** Declares who may call a route and what it answers, to the guard and to the OpenAPI document alike. */
export function Route({ summary, access, returns, status, urgent, operationId }: RouteSpec): MethodDecorator {
  const code = status ?? (returns ? 200 : 204);
  return applyDecorators(
    SetMetadata(ACCESS, access),
    SetMetadata(URGENT, urgent),
    HttpCode(code),
    ApiOperation({ summary, ...(operationId && { operationId }) }),
    ApiExtension('x-access', access),
    ApiResponse({ status: code, description: summary, ...(returns && { standardSchema: returns }) }),
    ...(access === 'public' ? [] : [ApiBearerAuth()]),
  );
}
