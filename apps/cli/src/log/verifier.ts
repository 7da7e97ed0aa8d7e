import { createHash, hash, type Hash } from 'node:crypto';
import { linkText, logLine, statementOf, type LogLine, type LogLineOf } from '@keelson/contracts';
import { SigningKey } from './signing-key.ts';

export interface Finding {
  line: number;
  runId: string | null;
  seq: number | null;
  problem: string;
}

export interface Report {
  intact: boolean;
  tenantId: string;
  /** Of an export of one run. */
  runId: string | null;
  exportedAt: number;
  fingerprint: string;
  runs: number;
  erased: number;
  events: number;
  /** Events past their run's last end of an invocation, for which only the export's signatures vouch. */
  unsealed: number;
  problems: number;
  /** The first of the problems; one for each run. */
  findings: Finding[];
}

/** The run whose lines are being read. */
interface Chain {
  runId: string;
  seq: number;
  hash: string;
  sealedSeq: number;
  erased: boolean;
  faulty: boolean;
}

const MOST_FINDINGS = 1000;

function parseLine(text: string): LogLine | undefined {
  try {
    return logLine.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Checks an export line by line, and keeps nothing of a run but the end of its chain. */
class Verifier {
  readonly #report: Report;
  readonly #key: SigningKey;
  readonly #digest: Hash;
  #chain: Chain | undefined;
  #lastRun: string | null = null;
  #line = 0;
  #closed = false;

  constructor(header: LogLineOf<'export'>, line: number, pinned: string | undefined) {
    const { tenantId, runId, at: exportedAt } = header;
    this.#key = new SigningKey(header.publicKey);
    this.#digest = createHash('sha256').update(statementOf(tenantId, header));
    this.#line = line;
    const { fingerprint } = this.#key;
    const counts = { runs: 0, erased: 0, events: 0, unsealed: 0, problems: 0 };
    this.#report = { intact: true, tenantId, runId, exportedAt, fingerprint, ...counts, findings: [] };
    if (pinned !== undefined && !this.#key.isNamedBy(pinned))
      this.#find('It is signed with another key than the given one');
  }

  read(line: LogLine | undefined, number: number): void {
    this.#line = number;
    if (!line || line.kind === 'export') this.#find('This is not a line that an export has here');
    else if (this.#closed) this.#find('This line follows the manifest');
    else if (line.kind === 'manifest') this.#manifest(line);
    else if (line.kind === 'event') this.#event(this.#chainOf(line.runId), line);
    else if (line.kind === 'tombstone') this.#tombstone(this.#chainOf(line.runId), line);
    else this.#head(this.#chainOf(line.runId), line);
  }

  finish(): Report {
    this.#dropChain();
    if (!this.#closed) this.#find('The manifest is missing: the export was cut short');
    return this.#report;
  }

  #event(chain: Chain, event: LogLineOf<'event'>): void {
    const next = chain.seq + 1;
    this.#report.events++;
    if (event.seq !== next)
      this.#fault(chain, next, `The event is missing or out of order: ${event.seq} is in its place`);
    else if (event.hash !== hash('sha256', linkText(chain.hash, event)))
      this.#fault(chain, next, 'The event was altered');
    else if (event.signature && !this.#isSigned(event))
      this.#fault(
        chain,
        next,
        'The signature does not fit: the chain up to here was recomputed, or signed with another key',
      );
    else if (event.signature) chain.sealedSeq = next;
    else if (event.type === 'run.finished') this.#fault(chain, next, 'The signature was removed');
    chain.seq = event.seq;
    chain.hash = event.hash;
  }

  #tombstone(chain: Chain, tombstone: LogLineOf<'tombstone'>): void {
    this.#report.erased++;
    chain.erased = true;
    if (!this.#isSigned(tombstone)) this.#fault(chain, tombstone.seq, 'The tombstone was altered or forged');
  }

  #head(chain: Chain, head: LogLineOf<'head'>): void {
    const next = chain.seq + 1;
    if (!this.#isSigned(head)) this.#fault(chain, head.seq, "The run's head was altered, or its signature removed");
    else {
      this.#checkOrder(head.after);
      if (chain.seq < head.seq) this.#fault(chain, next, `The events from here to ${head.seq} were removed`);
      else if (chain.hash !== head.hash) this.#fault(chain, head.seq, 'The chain is not the one that was exported');
      else if (head.recorded === null && !chain.erased)
        this.#fault(chain, chain.seq, 'The run has neither a recorded head nor a tombstone');
      else if (chain.seq < (head.recorded ?? 0) && !chain.erased)
        this.#fault(chain, next, `The log ends before this event, but the run's recorded head is ${head.recorded}`);
    }
    this.#digest.update(statementOf(this.#report.tenantId, head));
    this.#report.unsealed += chain.seq - chain.sealedSeq;
    this.#lastRun = chain.runId;
    this.#chain = undefined;
  }

  #manifest(manifest: LogLineOf<'manifest'>): void {
    this.#dropChain();
    this.#closed = true;
    if (!this.#isSigned(manifest)) return this.#find('The manifest was altered, or its signature removed');
    this.#checkOrder(manifest.after);
    // Any other finding already explains a different digest.
    if (this.#report.intact && manifest.digest !== this.#digest.digest('hex'))
      this.#find('The manifest is of another export: the first line or a whole run was replaced');
  }

  #checkOrder(after: string | null): void {
    if (after !== this.#lastRun) this.#find('The run is missing or out of order', after ?? this.#lastRun);
  }

  #chainOf(runId: string): Chain {
    if (this.#chain?.runId === runId) return this.#chain;
    this.#dropChain();
    this.#report.runs++;
    return (this.#chain = { runId, seq: 0, hash: runId, sealedSeq: 0, erased: false, faulty: false });
  }

  #dropChain(): void {
    if (!this.#chain) return;
    this.#fault(this.#chain, this.#chain.seq, 'The run stops here, without its head');
    this.#lastRun = this.#chain.runId;
    this.#chain = undefined;
  }

  #isSigned(line: Exclude<LogLine, { kind: 'export' }>): boolean {
    return this.#key.hasSigned(statementOf(this.#report.tenantId, line), line.signature ?? '');
  }

  #fault(chain: Chain, seq: number, problem: string): void {
    if (!chain.faulty) this.#find(problem, chain.runId, seq);
    chain.faulty = true;
  }

  #find(problem: string, runId: string | null = null, seq: number | null = null): void {
    this.#report.intact = false;
    if (++this.#report.problems <= MOST_FINDINGS) this.#report.findings.push({ line: this.#line, runId, seq, problem });
  }
}

/** `pinned` is the public key that must have signed, or its fingerprint. Without it, the export's own is believed. */
export async function verifyLog(lines: AsyncIterable<string>, pinned?: string): Promise<Report> {
  let verifier: Verifier | undefined;
  let number = 0;
  for await (const text of lines) {
    number++;
    if (text.trim() === '') continue;
    const line = parseLine(text);
    if (verifier) verifier.read(line, number);
    else if (line?.kind === 'export') verifier = new Verifier(line, number, pinned);
    else throw new Error(`Line ${number} is not the first line that "keelson log export" writes, or it was altered`);
  }
  if (!verifier) throw new Error('There is nothing to verify: the input is empty');
  return verifier.finish();
}
