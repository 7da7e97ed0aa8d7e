import type { Socket } from 'node:net';
import { gate, type Gate } from './gate.ts';
import { startProxy, type Proxy } from './proxy.ts';

export interface PostgresProxy extends Proxy {
  /**
   * Lets the next statement that contains the bytes run to its end, then cuts its connection instead of answering.
   * A prepared statement's text travels only once, so match its name or one of its values. With `after`, the
   * statement before it on the same connection must contain that.
   */
  loseNextAnswer(bytes: string | Buffer, after?: string): Promise<void>;
  /** Resolves when the next statement that contains the text is on its way, and leaves it alone. */
  nextStatement(text: string): Promise<void>;
}

interface Trap {
  bytes: Buffer;
  after: string;
  sprung: Gate;
}

/** How `ReadyForQuery` begins. The server sends it last, after any commit, with one more byte for its status. */
const READY_FOR_QUERY = Buffer.from('Z\0\0\0\x05', 'latin1');

function relay(client: Socket, server: Socket, traps: Trap[], watches: Map<Gate, string>): void {
  let trap: Trap | undefined;
  let answered = Buffer.alloc(0);
  let unanswered = Buffer.alloc(0);
  let swallowed = Buffer.alloc(0);
  client.on('data', (chunk) => {
    unanswered = Buffer.concat([unanswered, chunk]);
    const isCaught = ({ bytes, after }: Trap): boolean => unanswered.includes(bytes) && answered.includes(after);
    const index = trap ? -1 : traps.findIndex(isCaught);
    if (index >= 0) [trap] = traps.splice(index, 1);
    server.write(chunk);
    for (const [seen, text] of watches) if (unanswered.includes(text) && watches.delete(seen)) seen.open();
  });
  server.on('data', (chunk) => {
    if (unanswered.length > 0) [answered, unanswered] = [unanswered, Buffer.alloc(0)];
    if (!trap) return void client.write(chunk);
    swallowed = Buffer.concat([swallowed, chunk]);
    if (swallowed.subarray(-6, -1).equals(READY_FOR_QUERY)) server.destroy();
  });
  server.on('close', () => trap?.sprung.open());
}

export async function startPostgresProxy(databaseUrl: string): Promise<PostgresProxy> {
  const traps: Trap[] = [];
  const watches = new Map<Gate, string>();
  const proxy = await startProxy(databaseUrl, (client, server) => relay(client, server, traps, watches));
  return {
    ...proxy,
    loseNextAnswer: (bytes, after = '') => {
      const sprung = gate();
      traps.push({ bytes: Buffer.from(bytes), after, sprung });
      return sprung;
    },
    nextStatement: (text) => {
      const seen = gate();
      watches.set(seen, text);
      return seen;
    },
  };
}
