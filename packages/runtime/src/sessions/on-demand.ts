import type { Runtime } from '../runtime.ts';
import type { Desk } from './desk.ts';

const desks = new WeakMap<Runtime, Promise<Desk>>();

/** Loads the libraries and connects at the first use, so that keys and workers pay for neither. */
export function deskOf(runtime: Runtime): Promise<Desk> {
  const desk = desks.get(runtime) ?? import('./desk.ts').then(({ openDesk }) => openDesk(runtime));
  desks.set(runtime, desk);
  return desk;
}

export async function closeSessions(runtime: Runtime): Promise<void> {
  await (await desks.get(runtime))?.close();
}
