import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { parseOutsideJson, stringifyJson } from '@keelson/contracts';
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client';
import { withoutSecrets } from '../commands/output.ts';
import { launch, terminate, type Workplace } from '../workplace.ts';

const NEWLINE = 0x0a;
const MESSAGE_BYTES = 16 * 1024 * 1024;

/**
 * MCP over a program's standard streams. The SDK's own transport rounds large integers, and shares the runner's
 * process group, where Ctrl-C would end the server in the middle of a call.
 */
export class PipeTransport implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** Why the server is gone, if it is. */
  ending: Error | undefined;
  readonly #command: readonly string[];
  readonly #workplace: Workplace;
  #child: ChildProcessWithoutNullStreams | undefined;
  #line: Buffer[] = [];
  #lineBytes = 0;

  constructor(command: readonly string[], workplace: Workplace) {
    this.#command = command;
    this.#workplace = workplace;
  }

  async start(): Promise<void> {
    const child = (this.#child = await launch(this.#command, this.#workplace));
    child.stdout.on('data', (chunk: Buffer) => this.#receive(chunk));
    void this.#relay(withoutSecrets(child.stderr, this.#workplace.hidden));
    child.once('exit', () => terminate(child));
    child.once('close', (code, signal) => {
      this.ending ??= new Error(`The MCP server ended with ${signal ?? `the code ${code}`}.`);
      this.#child = undefined;
      this.onclose?.();
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (!this.#child) throw this.ending ?? new Error('The MCP server has not started.');
    this.#child.stdin.write(`${stringifyJson(message)}\n`);
  }

  async close(): Promise<void> {
    const child = this.#child;
    if (!child) return;
    child.stdin.end();
    child.stdout.destroy();
    child.stderr.destroy();
    terminate(child);
    await once(child, 'close');
  }

  async #relay(chunks: AsyncIterable<Buffer>): Promise<void> {
    for await (const chunk of chunks) process.stderr.write(chunk);
  }

  #receive(chunk: Buffer): void {
    let rest = chunk;
    for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
      this.#pass(Buffer.concat([...this.#line, rest.subarray(0, end)]).toString());
      [this.#line, this.#lineBytes, rest] = [[], 0, rest.subarray(end + 1)];
    }
    this.#line.push(rest);
    this.#lineBytes += rest.length;
    if (this.#lineBytes <= MESSAGE_BYTES) return;
    this.ending = new TooLarge(`The answer has more than ${MESSAGE_BYTES} bytes, so it was not read.`);
    void this.close();
  }

  #pass(line: string): void {
    let message: unknown;
    try {
      message = parseOutsideJson(line);
    } catch {
      // Many servers print a banner or a log line there.
      return;
    }
    this.onmessage?.(message as JSONRPCMessage);
  }
}

export class TooLarge extends Error {}
