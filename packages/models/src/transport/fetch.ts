/** One attempt's side of `fetch`. */
export interface Carrier {
  /** Has no effect the second time. */
  finishBody(written: string): string;
  send(url: string, headers: Record<string, string>, body: string): Promise<Response>;
}

/** An SDK client is shared between attempts, and the signal is all that it hands from a call to its `fetch`. */
const carriers = new Map<AbortSignal, Carrier>();

export function carry(signal: AbortSignal, carrier: Carrier): void {
  carriers.set(signal, carrier);
}

/** A weak map would keep each attempt, with its whole request, until a full collection. */
export function release(signal: AbortSignal): void {
  carriers.delete(signal);
}

function partsOf(init: RequestInit | undefined): { carrier: Carrier; body: string } {
  const carrier = init?.signal && carriers.get(init.signal);
  if (!carrier || typeof init.body !== 'string') throw new Error('The SDK made a request that belongs to no attempt');
  return { carrier, body: carrier.finishBody(init.body) };
}

export const exchangeFetch: typeof fetch = (url, init) => {
  const { carrier, body } = partsOf(init);
  return carrier.send(url as string, init?.headers as Record<string, string>, body);
};

export function finishingBody(next: typeof fetch): typeof fetch {
  return (url, init) => next(url, { ...init, body: partsOf(init).body });
}
