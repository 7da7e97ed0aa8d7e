/** One attempt's side of `fetch`. */
export interface Carrier {
  /** Has no effect the second time. */
  finishBody(written: string): string;
  send(url: string, headers: Record<string, string>, body: string): Promise<Response>;
}

/**
 * An SDK client is shared between attempts, and the signal is all that it hands from a call to its `fetch`. A map from
 * signals, weak or not, would keep each attempt with its whole request until a full collection.
 */
const CARRIER = Symbol('carrier');

type Carrying = AbortSignal & { [CARRIER]?: Carrier };

export function carry(signal: Carrying, carrier: Carrier): void {
  signal[CARRIER] = carrier;
}

function partsOf(init: RequestInit | undefined): { carrier: Carrier; body: string } {
  const carrier = (init?.signal as Carrying | undefined)?.[CARRIER];
  if (!carrier || typeof init?.body !== 'string') throw new Error('The SDK made a request that belongs to no attempt');
  return { carrier, body: carrier.finishBody(init.body) };
}

export const exchangeFetch: typeof fetch = (url, init) => {
  const { carrier, body } = partsOf(init);
  return carrier.send(url as string, init?.headers as Record<string, string>, body);
};

export function finishingBody(next: typeof fetch): typeof fetch {
  return (url, init) => next(url, { ...init, body: partsOf(init).body });
}
