import { setTimeout as sleep } from 'node:timers/promises';
import type { PostgresProxy } from '../postgres-proxy.ts';
import type { Exit } from '../program.ts';
import type { ServerProcess } from '../stack.ts';

/** One place in the cluster, for an API or a worker, and the processes that have held it. */
export class Server {
  readonly name: string;
  /** Its own way to the database. */
  readonly proxy: PostgresProxy;
  /** How processes ended that no fault had killed, unless it was in order. */
  readonly crashes: string[] = [];
  /** Resolves once the process is not frozen. */
  thawed: Promise<unknown> = Promise.resolve();
  readonly #spawn: () => Promise<ServerProcess>;
  readonly #history: ServerProcess[] = [];
  #process: ServerProcess | undefined;

  constructor(name: string, proxy: PostgresProxy, spawn: () => Promise<ServerProcess>) {
    this.name = name;
    this.proxy = proxy;
    this.#spawn = spawn;
  }

  /** Absent while there is no process. */
  get url(): string | undefined {
    return this.#process?.url;
  }

  get output(): string {
    return this.#history.map(({ output }) => output).join('');
  }

  async start(): Promise<void> {
    const started = await this.#spawn();
    this.#process = started;
    this.#history.push(started);
    void started.exited.then((exit) => {
      if (this.#process !== started) return;
      this.#process = undefined;
      this.#note('ended by itself', exit);
    });
  }

  /** A process that the faults have left hanging shows here, even if the others did its work. */
  async stop(): Promise<void> {
    const stopping = this.#process;
    this.#process = undefined;
    const exit = await stopping?.stop();
    if (exit && exit.code !== 0) this.#note('did not stop in order', exit);
  }

  async kill(): Promise<void> {
    const doomed = this.#process;
    this.#process = undefined;
    await doomed?.kill();
  }

  async freezeFor(durationMs: number): Promise<void> {
    const frozen = this.#process;
    await frozen?.kill('SIGSTOP');
    this.thawed = sleep(durationMs).then(() => frozen?.kill('SIGCONT'));
    await this.thawed;
  }

  #note(what: string, { code, signal, stderr }: Exit): void {
    this.crashes.push(`${this.name} ${what} (${signal ?? code}): ${stderr.slice(-1000)}`);
  }
}
