import type { Server } from 'node:http';
import { Problem } from '@keelson/contracts';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { requestOf } from './request.ts';

const READMIT_MS = 30_000;

/** The long polls and streams that each server has open. */
const held = new WeakMap<Server, Set<AbortController>>();

/** A signal for when the client leaves, loses its access, or the server stops. */
export const HangUp = createParamDecorator((_: unknown, context): AbortSignal => {
  const { raw, server } = context.switchToHttp().getResponse<FastifyReply>();
  const open = held.get(server.server);
  if (!open || raw.destroyed) return AbortSignal.abort();
  const controller = new AbortController();
  open.add(controller);
  const { admit } = requestOf(context);
  const readmit = setInterval(() => {
    // An outage is no reason to hang up.
    admit?.().catch((error: unknown) => error instanceof Problem && raw.destroy());
  }, READMIT_MS);
  raw.once('close', () => {
    clearInterval(readmit);
    open.delete(controller);
    if (!raw.writableFinished) controller.abort();
  });
  return controller.signal;
});

/** Lets the server hold requests open, and gives the function that ends all of them. */
export function allowHolding(server: Server): () => void {
  const open = new Set<AbortController>();
  held.set(server, open);
  return () => {
    held.delete(server);
    for (const controller of open) controller.abort();
  };
}
