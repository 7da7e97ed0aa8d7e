import {
  agentResource,
  modelResource,
  parseJson,
  policyResource,
  stringifyJson,
  toolResource,
} from '@keelson/contracts';
import { Rulebook } from '@keelson/policy';
import * as engine from '../src/index.ts';

export const ALICE = { id: 'reviewer-a', name: 'Reviewer A' };
export const BOB = { id: 'reviewer-b', name: 'Reviewer B' };

export const reviewer = (by, more = {}) => ({ kind: 'reviewer', by, groups: [], aliases: [], ...more });
export const endUser = (userId) => ({ kind: 'user', by: { id: `user:${userId}`, name: userId }, userId });

const input = { type: 'object', properties: { n: { type: 'number' } } };
const TOOLS = [
  { name: 'look', effect: 'read' },
  { name: 'pay', effect: 'write' },
  { name: 'put', effect: 'idempotent' },
];

const ALLOW_ALL = [{ id: 'all', verdict: 'allow' }];

export const says = (text, more = {}) => ({
  ok: true,
  parts: [{ type: 'text', text }],
  stop: 'end',
  usage: { input: 100, output: 10 },
  ...more,
});

/** Each call is `[tool, n]`, or `[tool, rawArguments]`. */
export const proposes = (...calls) =>
  says('', {
    stop: 'calls',
    parts: calls.map(([name, n]) => ({
      type: 'call',
      wireId: 'id',
      name,
      arguments: typeof n === 'string' ? n : `{"n":${n ?? 1}}`,
    })),
  });

export const fails = (code, more = {}) => ({
  ok: false,
  code,
  message: code,
  retryable: true,
  billable: false,
  ...more,
});

export const OK = { status: 'finished', outcome: 'ok', text: 'done' };
export const answers = (value) => ({ ...OK, text: JSON.stringify(value) });
export const ACCEPTED = { status: 'accepted', text: '{"job":7}' };
export const DROPPED = { status: 'unknown', outcome: 'error', text: 'The connection broke' };
export const REFUSED = { status: 'unsent', text: 'Connection refused', transient: true };

const message = (id, text, trusted = true) => ({
  id,
  content: [{ type: 'text', text }],
  provenance: { source: 'user', trusted },
});

function define({ tools = TOOLS, models = [{}], agent = {}, version = 1 }) {
  const priced = models.map((model, index) => {
    const resource = modelResource.parse({
      kind: 'Model',
      name: `m${index}`,
      provider: 'openai',
      model: `m${index}`,
      ...model,
    });
    return engine.priceModel({ ...resource, version: 1 }, resource.price ?? { input: 1, output: 2 });
  });
  const gated = tools.map(
    (tool) =>
      engine.BUILT_IN_TOOLS.get(tool.name) ??
      engine.defineTool({
        ...toolResource.parse({ kind: 'Tool', input, http: { url: 'http://tool.test' }, ...tool }),
        version,
      }),
  );
  const names = tools.map(({ name }) => name);
  return engine.defineAgent(
    { ...agentResource.parse({ kind: 'Agent', name: 'a', model: 'm0', tools: names, ...agent }), version: 1 },
    priced,
    (name) => gated.find(({ traits }) => traits.name === name),
  );
}

/** One run with its log in memory. Each method makes one commit, and returns the types of its events. */
export class Run {
  log = [];
  state = engine.initialState('run');
  now = Date.UTC(2027, 0, 1);
  epoch = 1;
  elsewhere = 0;
  standings = [];
  switches = [];
  revision = 0;

  constructor({
    rules = ALLOW_ALL,
    totals = undefined,
    trusted = true,
    user = undefined,
    deadline = undefined,
    terms = {},
    ...resources
  } = {}) {
    this.definition = define(resources);
    this.totals = totals;
    this.setRules(rules);
    this.command((draft) =>
      engine.startRun(
        draft,
        { agent: 'a', mode: 'live', user, ...terms },
        { ...this.pin(), deadline: deadline && this.now + deadline },
        message('first', 'Go', trusted),
      ),
    );
  }

  pin() {
    return { agent: this.definition.agent, revision: 1 };
  }

  setRules(rules) {
    const policy = {
      ...policyResource.parse({ kind: 'Policy', name: 'p', rules, totals: this.totals }),
      version: ++this.revision,
    };
    this.rulebook = new Rulebook([policy], this.revision);
  }

  /** Events pass through their stored form, as they do between workers. */
  commit(draft) {
    this.log.push(...parseJson(stringifyJson(draft.events)));
    this.state = draft.state;
    return draft.events.map((event) => event.type);
  }

  /** The end user's totals are those of this run, on top of `elsewhere`. */
  get world() {
    const { definition, rulebook, standings, switches } = this;
    const own = engine.talliesOf(this.log);
    const keys = this.state.lifecycle.run.user ? rulebook.countersFor('a', this.now) : [];
    const counters = new Map(keys.map((key) => [key, (own.get(key) ?? 0) + this.elsewhere * 1e6]));
    return { definition, rulebook, standings, switches, counters };
  }

  draft(facts = [], paused = false) {
    const draft = new engine.Draft(this.state, this.now, engine.leaseActor(this.epoch));
    return engine.decide(draft, facts, { ...this.world, paused });
  }

  step(...facts) {
    return this.commit(this.draft(facts));
  }

  command(act) {
    const draft = new engine.Draft(this.state, this.now, engine.principalActor('someone'));
    act(draft);
    return this.commit(draft);
  }

  /** Lets time pass until a request is in flight, and answers it. */
  model(result) {
    if (!this.state.turn.attempt) this.wake();
    return this.step({ of: 'model', result });
  }

  tool(callId, delivery = OK) {
    return this.step({ of: 'call', callId, delivery });
  }

  /** Lets time pass until a call to the tool is in flight, and answers it. Gives its arguments. */
  serve(tool, delivery = OK) {
    const inFlight = () => this.state.calls.current.find((call) => call.tool === tool && call.phase === 'sending');
    if (!inFlight()) this.wake();
    const call = inFlight();
    if (!call) throw new Error(`No call to ${tool} is due`);
    this.tool(call.id, delivery);
    return engine.argsOf(call);
  }

  wake() {
    this.now += engine.wakeDelayMs(this.state, this.now) ?? 0;
    return this.step();
  }

  /** Another worker takes over, from a snapshot and the rest of the log. */
  takeOver() {
    this.epoch++;
    const cut = this.log.length >> 1;
    const snapshot = structuredClone(engine.flatten(engine.fold(engine.initialState('run'), this.log.slice(0, cut))));
    this.state = engine.fold(engine.unflatten(snapshot), this.log.slice(cut));
    return engine.lostWork(this.state);
  }

  crash() {
    return this.step(...this.takeOver());
  }

  waitOf(callId) {
    return this.view.waitingOn.find((wait) => wait.callId === callId).id;
  }

  review(callId, decision, voter = reviewer(ALICE), more = {}) {
    return this.command((draft) =>
      engine.decideApproval(draft, this.waitOf(callId), { decision, ...more }, voter, this.world),
    );
  }

  settle(callId, resolution, result = undefined) {
    return this.command((draft) => engine.settleUnknown(draft, this.waitOf(callId), { resolution, result }, ALICE));
  }

  say(text, { id = text, interrupt = false, trusted = true, ...more } = {}) {
    return this.command((draft) =>
      engine.receiveMessage(draft, { ...message(id, text, trusted), ...more }, { interrupt, pin: () => this.pin() }),
    );
  }

  cancel() {
    return this.command((draft) => engine.cancelRun(draft, { by: ALICE }));
  }

  compensate(callIds = undefined) {
    return this.command((draft) => engine.compensateRun(draft, ALICE, callIds, this.definition));
  }

  callBack(callId, report) {
    return this.command((draft) => engine.receiveCallback(draft, callId, JSON.stringify(report)));
  }

  resume(limits, deadline = undefined) {
    return this.command((draft) => engine.resumeRun(draft, limits, deadline));
  }

  get view() {
    return engine.viewRun(this.state);
  }

  get effects() {
    return this.view.effects.map((effect) => effect.state);
  }

  /** The request in flight, as one text. */
  get seen() {
    return JSON.stringify(this.request.messages);
  }

  get offered() {
    return this.request.tools.map(({ name }) => name);
  }

  get waits() {
    return this.view.waitingOn.map((wait) => wait.kind);
  }

  /** The tool of each send, in order. */
  get sent() {
    const tools = new Map(this.all('tool.proposed').map(({ callId, tool }) => [callId, tool]));
    return this.all('tool.started').map(({ callId }) => tools.get(callId.replace(/(p\d+)+$/, '')));
  }

  get request() {
    return engine.currentRequest(this.state, this.definition).request;
  }

  /** What the request in flight tells the model of the latest calls, without the marks around untrusted text. */
  get observations() {
    return this.request.messages
      .findLast(({ role }) => role === 'tool')
      .results.map(({ text }) => text.replaceAll(/<untrusted-.*>\n|\n<\/untrusted-.*>/g, ''));
  }

  all(type) {
    return this.log.filter((event) => event.type === type).map((event) => event.data);
  }
}
