import { messageOf } from '@keelson/contracts';
import { redact, type Egress } from '@keelson/egress';
import type { Delivery } from '@keelson/engine';
import type { CallSigner } from '../call-signer.ts';
import { contentOf } from '../files/content.ts';
import type { FileStore } from '../files/file-store.ts';
import { deliveryOfFileFailure } from '../files/open-file.ts';
import type { HttpCall, ToolOver, Transport } from '../transport.ts';
import { attachFiles, type Attached } from './attachments.ts';
import { deliveryOfAnswer, deliveryOfFailure, type Interruption } from './delivery.ts';
import { requestFor, type ToolRequest } from './request.ts';
import { sourceOf } from './response.ts';
import { TimeLimit } from './time-limit.ts';

export class HttpTransport implements Transport<ToolOver<'http'>> {
  readonly #egress: Egress;
  readonly #identity: CallSigner;
  readonly #files: FileStore;

  constructor(egress: Egress, identity: CallSigner, files: FileStore) {
    this.#egress = egress;
    this.#identity = identity;
    this.#files = files;
  }

  send(call: HttpCall): Promise<Delivery> {
    return attachFiles(call, this.#files).then((attached) => this.#send(call, attached), deliveryOfFileFailure);
  }

  #send(call: HttpCall, attached: Attached): Promise<Delivery> {
    return requestFor(call, attached, this.#identity).then(
      (request) => this.#exchange(call, request),
      (error: unknown) => ({ status: 'unsent', text: messageOf(error), transient: false }),
    );
  }

  async #exchange(call: HttpCall, { url, method, headers, body, hidden }: ToolRequest): Promise<Delivery> {
    const limit = new TimeLimit(call);
    const explain = (error: unknown): Interruption =>
      limit.reached ?? { outcome: 'error', text: redact(messageOf(error), hidden) };
    try {
      const response = await this.#egress.request({
        url,
        method,
        headers,
        body,
        signal: limit.signal,
        sendBy: call.sendBy,
      });
      const store = response.status < 300 ? this.#files : undefined;
      const source = { ...sourceOf(response), asFile: call.tool.http.result === 'file' };
      const content = await contentOf(source, { call, hidden, store }).catch(explain);
      return deliveryOfAnswer(call, response, content, hidden);
    } catch (error) {
      return deliveryOfFailure(call, error, explain(error));
    } finally {
      limit.release();
    }
  }
}
