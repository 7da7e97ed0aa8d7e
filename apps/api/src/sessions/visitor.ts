import type { Visitor } from '@keelson/runtime';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { requestOf } from '../http/request.ts';

/** The browser, for a route whose answer depends on its cookies, and so must not be stored. */
export const From = createParamDecorator((_: unknown, context): Visitor => {
  const { headers, ip } = requestOf(context);
  const reply = context.switchToHttp().getResponse<FastifyReply>().header('cache-control', 'no-store');
  return { cookie: headers.cookie ?? '', ip, setCookies: (cookies) => void reply.header('set-cookie', cookies) };
});
