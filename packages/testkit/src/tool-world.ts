import type { ServerResponse } from 'node:http';
import { parseJson, stringifyJson, type Json } from '@keelson/contracts';
import { MountServer, sendReply, type Arrival, type HttpReply } from './mount-server.ts';

export interface Delivery extends Arrival {
  /** The JSON body, with large integers as `bigint`, or the query of a request that has no body. */
  args: Json | undefined;
}

/** Returns a JSON value, or what `reply`, `dropConnection` or `hang` makes. `index` counts deliveries from 0. */
export type ToolHandler = (delivery: Delivery, index: number) => unknown;

/** Tells a way of answering from a JSON value that happens to have a `status`. */
class Behaviour {
  readonly act: (response: ServerResponse) => void;

  constructor(act: Behaviour['act']) {
    this.act = act;
  }
}

export function reply(answer: HttpReply): Behaviour {
  return new Behaviour((response) => sendReply(response, answer));
}

export function dropConnection(): Behaviour {
  return new Behaviour((response) => response.destroy());
}

export function hang(): Behaviour {
  return new Behaviour(() => {});
}

function argumentsOf({ raw, query }: Arrival): Json | undefined {
  try {
    return raw === '' ? query : parseJson(raw);
  } catch {
    return undefined;
  }
}

/** The outside world of HTTP tools, with its own record of what reached it. */
export class ToolWorld {
  readonly #server: MountServer;

  private constructor(server: MountServer) {
    this.#server = server;
  }

  static async start(): Promise<ToolWorld> {
    return new ToolWorld(await MountServer.start());
  }

  /** The handler answers at `url` and at every path below it. */
  serve(handler: ToolHandler = () => ({ ok: true })): { url: string; calls: Delivery[] } {
    const calls: Delivery[] = [];
    const url = this.#server.mount(async (arrival, response) => {
      const delivery = { ...arrival, args: argumentsOf(arrival) };
      const answer = await handler(delivery, calls.push(delivery) - 1);
      if (answer instanceof Behaviour) answer.act(response);
      else response.writeHead(200, { 'content-type': 'application/json' }).end(stringifyJson(answer));
    });
    return { url, calls };
  }

  stop(): Promise<void> {
    return this.#server.stop();
  }
}
