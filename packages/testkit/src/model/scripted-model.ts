import type { ServerResponse } from 'node:http';
import { MountServer, sendReply, type Arrival, type HttpReply } from '../mount-server.ts';
import { readChatBody, type ChatBody, type ChatMessage } from './chat-request.ts';
import { sendCompletion, streamCompletion, type Completion } from './completion.ts';

export interface ModelRequest extends Arrival {
  body: ChatBody;
  messages: ChatMessage[];
  /** The number of assistant messages so far. A retry has the same turn. */
  turn: number;
}

export type Reply = Completion | HttpReply;

/** `index` counts the accepted requests from 0, retries included. */
export type Script = (request: ModelRequest, index: number) => Reply | Promise<Reply>;

export interface ServedModel {
  baseUrl: string;
  /** The requests that reached the script, each recorded before it is answered. */
  requests: ModelRequest[];
  /** Why each of the others got a 400. */
  rejections: string[];
}

function refuse(response: ServerResponse, status: number, message: string): void {
  sendReply(response, { status, body: { error: { message, type: 'invalid_request_error', param: null, code: null } } });
}

function accept(arrival: Arrival): ModelRequest | string {
  try {
    const body = readChatBody(arrival.raw);
    const turn = body.messages.filter((message) => message.role === 'assistant').length;
    return { ...arrival, body, messages: body.messages, turn };
  } catch (error) {
    return (error as Error).message;
  }
}

/** A server of OpenAI's chat completions that answers from a script, and is as strict as the provider. */
export class ScriptedModel {
  readonly #server: MountServer;

  private constructor(server: MountServer) {
    this.#server = server;
  }

  static async start(): Promise<ScriptedModel> {
    return new ScriptedModel(await MountServer.start());
  }

  serve(script: Script): ServedModel {
    const requests: ModelRequest[] = [];
    const rejections: string[] = [];
    const url = this.#server.mount(async (arrival, response) => {
      const route = `${arrival.method} ${arrival.path}`;
      if (route !== 'POST /v1/chat/completions') return refuse(response, 404, `Unknown route: ${route}`);
      const request = accept(arrival);
      if (typeof request === 'string') {
        rejections.push(request);
        return refuse(response, 400, request);
      }
      const reply = await script(request, requests.push(request) - 1);
      if ('status' in reply) return sendReply(response, reply);
      return (request.body.stream ? streamCompletion : sendCompletion)(response, request.body, reply);
    });
    return { baseUrl: `${url}/v1`, requests, rejections };
  }

  stop(): Promise<void> {
    return this.#server.stop();
  }
}
