import { Journal } from '@keelson/stage';

const LEAVERS = 120;
const PRIVILEGED = 8;
const JOB_MS = 1500;

/** The first is always refused. The second fails once, and then works. */
const ON_LEGAL_HOLD = 'user-017';
const BUSY_AT_FIRST = 'user-042';

export const ACCOUNTS: string[] = Array.from({ length: LEAVERS }, (_, index) => {
  const kind = (index + 1) % (LEAVERS / PRIVILEGED) === 0 ? 'admin' : 'user';
  return `${kind}-${String(index + 1).padStart(3, '0')}`;
});

export interface Job {
  account: string;
  status: 'done' | 'failed';
  error?: string;
  retryable?: boolean;
}

export interface Batch {
  id: number;
  runId: string;
  action: 'deactivate' | 'reactivate';
  endsAt: number;
  jobs: Job[];
}

/** A directory that does its work later, a job for each account. Each run has its own copy. */
export class IdentityService {
  readonly #batches: Journal<Batch>;

  constructor(file: string) {
    this.#batches = new Journal(file);
  }

  /** It knows no idempotency keys: what is sent twice is done twice. */
  submit(runId: string, action: Batch['action'], accounts: readonly string[]): Batch {
    const jobs = accounts.map((account) => this.#jobFor(runId, account));
    return this.#batches.add({ id: this.#batches.lines.length + 1, runId, action, endsAt: Date.now() + JOB_MS, jobs });
  }

  find(id: number): Batch | undefined {
    return this.#batches.lines[id - 1];
  }

  batchesOf(runId: string): Batch[] {
    return this.#batches.lines.filter((batch) => batch.runId === runId);
  }

  #jobFor(runId: string, account: string): Job {
    const fails = (error: string, retryable: boolean): Job => ({ account, status: 'failed', error, retryable });
    if (!ACCOUNTS.includes(account)) return fails('There is no such account', false);
    if (account === ON_LEGAL_HOLD) return fails('The account is on legal hold', false);
    const isFirst = !this.batchesOf(runId).some(({ jobs }) => jobs.some((job) => job.account === account));
    return account === BUSY_AT_FIRST && isFirst ? fails('The directory was busy', true) : { account, status: 'done' };
  }
}
