import { Problem } from '@keelson/contracts';
import { answerQuestion, argsOf, callById, movementsOf, wakeDelayMs } from '../src/index.ts';
import { ALICE, answers, reviewer, Run, says } from './run.ts';
import { POLICIES, SWITCHES, TOTALS } from './scenarios.ts';

const TOOLS = [
  { name: 'look', effect: 'read' },
  { name: 'pay' },
  { name: 'put', effect: 'idempotent', price: { usd: 0.001 } },
  { name: 'ask_human' },
];

/** The same tools, with all that can follow a call up. Their probe is `look`. */
const look = { tool: 'look', args: { n: '0' } };
const FOLLOWED = {
  pay: {
    preconditions: [{ ...look, assert: 'result.yes' }],
    dryRun: look,
    reconcile: { ...look, happened: 'result.yes' },
    compensate: { tool: 'put', args: { n: '0', ids: '[2]' } },
  },
  put: {
    job: { poll: look, callback: true, done: 'result.yes', timeoutSeconds: 60 },
    readBack: { ...look, assert: 'result.yes' },
  },
};

const FORCED = { forced: [{ tool: 'look', args: { n: '0' }, when: 'interval', turns: 2 }] };

const tookEffect = ({ arrived, refused }) => arrived && !refused;

const ENDED = ['completed', 'refused', 'exhausted', 'failed', 'cancelled'];

/**
 * Plays a scenario against one run, with a worker, a ledger and a tool server around it. The worker can be made to
 * die at one commit: `before` it is written, once it is `written`, or once its calls are `sent`.
 */
export class Simulation {
  /** Each request to the tool server that may have arrived, and each request to the model. */
  deliveries = [];
  requests = [];
  /** Each `tool.started` and `model.requested`, with the policy and switches that were in force. */
  starts = [];
  asks = [];
  ledger = { spent: 0, held: 0, peak: 0 };
  accepted = ['Go'];
  commits = 0;
  #flights = [];
  #landed = [];
  #woken = false;
  #policy = POLICIES[0];

  constructor({ limits, deadline, budgetTokens, followed, forced, actions }, crash = undefined) {
    this.budgetTokens = budgetTokens;
    this.crash = crash;
    this.run = new Run({
      agent: { limits, onFailure: followed ? 'compensate' : undefined, ...(forced && FORCED) },
      deadline,
      user: { id: 'u' },
      tools: TOOLS.map((tool) => ({ ...tool, ...(followed && FOLLOWED[tool.name]) })),
      totals: TOTALS,
      rules: this.#policy.rules,
      models: [{ retries: 1 }, { retries: 0 }],
    });
    this.#work();
    for (const { action, lag } of actions) {
      this.#act(action);
      if (!lag) this.#work();
    }
    this.#finish();
  }

  #act(action) {
    const { run } = this;
    try {
      if (action.kind === 'answer') this.#answer(action);
      else if (action.kind === 'review') this.#review(action);
      else if (action.kind === 'message') this.#message(action);
      else if (action.kind === 'time') run.now += action.ms;
      else if (action.kind === 'policy') run.setRules((this.#policy = POLICIES[action.index % POLICIES.length]).rules);
      else if (action.kind === 'resume')
        run.resume(Object.fromEntries(Object.entries(run.view.limits).map(([name, limit]) => [name, limit * 2 + 1])));
      else if (action.kind === 'switch') this.#setSwitches(SWITCHES[action.index % SWITCHES.length]);
      else if (action.kind === 'cancel') run.cancel();
      else if (action.kind === 'compensate') run.compensate();
      else if (action.kind === 'callback') this.#callBack(action);
      else this.#die();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
  }

  #answer({ index, modelResult, delivery }) {
    const [flight] = this.#flights.splice(index % Math.max(1, this.#flights.length), 1);
    if (!flight) return;
    if (flight.callId === undefined) return void this.#landed.push({ of: 'model', result: modelResult });
    flight.arrived = delivery.status !== 'unsent' && delivery.status !== 'deferred';
    flight.refused = delivery.outcome === 'error' && delivery.status === 'finished';
    this.#landed.push({ of: 'call', callId: flight.callId, delivery: this.#truthful(flight, delivery) });
  }

  /** A probe does not lie about whether a write has happened. */
  #truthful({ serves }, delivery) {
    if (serves?.purpose !== 'reconcile' || delivery.outcome !== 'ok') return delivery;
    return answers({ yes: this.deliveries.some((one) => one.callId === serves.callId && tookEffect(one)) });
  }

  #callBack({ index }) {
    const jobs = this.deliveries.filter((one) => one.tool === 'put' && tookEffect(one));
    const job = jobs[index % jobs.length];
    if (job && this.run.definition.toolNamed('put').resource.job) this.run.callBack(job.callId, { yes: true });
  }

  #review({ index, decision, terms = {}, resolution }) {
    const { waitingOn } = this.run.view;
    const wait = waitingOn[index % waitingOn.length];
    if (wait?.kind === 'approval')
      this.run.review(wait.callId, decision, reviewer(ALICE), decision === 'approve' ? terms : {});
    else if (wait?.kind === 'question')
      this.run.command((draft) => answerQuestion(draft, wait.id, 'Yes', reviewer(ALICE)));
    else if (wait?.kind === 'unknown_outcome') this.run.settle(wait.callId, resolution);
  }

  /** Lifting a switch wakes the runs that it parked. */
  #setSwitches(switches) {
    this.run.switches = switches;
    this.#woken = true;
  }

  #message({ interrupt }) {
    const text = `Message ${this.accepted.length}`;
    this.run.say(text, { interrupt });
    this.accepted.push(text);
  }

  #die() {
    this.#flights = [];
    this.#landed = this.run.takeOver();
  }

  /** Commits for as long as the run is due, as a worker that trusts the wake-up time would. */
  #work() {
    const { run } = this;
    while (this.#woken || this.#landed.length > 0 || wakeDelayMs(run.state, run.now) === 0) {
      const left = this.budgetTokens - this.ledger.spent;
      run.standings = [{ budget: 'b', meter: 'tokens', left, held: 0 }];
      const settling = this.#landed.some((fact) => fact.of === 'model') && this.budgetTokens < 1e9;
      const draft = run.draft(this.#landed, settling);
      if (draft.events.length === 0) {
        if (this.#flights.length === 0 && !this.#woken) throw new Error('The run is due, and yet has nothing to do');
        this.#woken = false;
        return;
      }
      this.#commit(draft);
    }
  }

  #commit(draft) {
    const phase = this.crash?.commit === this.commits++ ? this.crash.phase : undefined;
    if (phase === 'before') return this.#die();
    this.run.commit(draft);
    this.#landed = [];
    for (const { held, spent } of movementsOf(draft.before, draft.events)) {
      this.ledger.held += held.tokens;
      this.ledger.spent += spent.tokens;
      this.ledger.peak = Math.max(this.ledger.peak, this.ledger.spent + this.ledger.held);
    }
    for (const event of draft.events) {
      const call = event.type === 'tool.started' ? callById(draft.state, event.data.callId) : undefined;
      const forces = { seq: event.seq, policy: this.#policy, switches: this.run.switches };
      if (call) this.starts.push({ ...forces, callId: call.id, tool: call.tool, args: argsOf(call) });
      else if (event.type === 'model.requested') this.asks.push({ ...forces, model: event.data.model });
      if (phase !== 'written') this.#perform(event);
    }
    if (phase) this.#die();
  }

  #perform({ type, seq, data }) {
    if (type === 'model.requested') {
      this.requests.push(this.run.request);
      this.#flights.push({});
    } else if (type === 'tool.started') {
      const { tool, proposalId, serves } = callById(this.run.state, data.callId);
      const flight = { seq, callId: data.callId, tool, proposalId, serves, arrived: true, refused: false };
      this.deliveries.push(flight);
      this.#flights.push(flight);
    }
  }

  /** From here on the world is kind, so the run must come to an end. */
  #finish() {
    const { run } = this;
    this.#setSwitches([]);
    for (let round = 0; round < 200; round++) {
      this.#work();
      const { status, waitingOn } = run.view;
      if (ENDED.includes(status)) return;
      if (this.#flights.length > 0)
        this.#answer({ index: 0, modelResult: says('Done'), delivery: answers({ yes: true }) });
      else if (
        status === 'waiting' &&
        waitingOn.every(
          ({ expiresAt, kind }) => kind === 'unknown_outcome' || (kind !== 'job' && Date.parse(expiresAt) > run.now),
        )
      ) {
        this.#review({ index: 0, decision: 'approve', resolution: 'happened' });
      } else run.now += wakeDelayMs(run.state, run.now);
    }
    throw new Error(`The run hangs as ${run.view.status}`);
  }
}
