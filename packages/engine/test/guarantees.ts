import assert from 'node:assert/strict';
import { EVENT_DATA, toNanos } from '@keelson/contracts';
import { fold, initialState, viewRun } from '../src/index.ts';

const ofCall = (run, callId, type) =>
  run.log.filter(
    (event) => event.type === type && event.data.callId !== undefined && isPartOf(event.data.callId, callId),
  );
const isPartOf = (callId, whole) => callId.startsWith(whole) && /^(p\d+)*$/.test(callId.slice(whole.length));
const HAPPENED = ['completed', 'accepted', 'compensated'];
const plain = (value) => JSON.parse(JSON.stringify(value));

/** Each checks a finished simulation from its log and from what the outside world saw. */
export const GUARANTEES = {
  'the log is the truth'({ run }) {
    assert.deepEqual(plain(viewRun(fold(initialState('run'), run.log))), plain(run.view));
    for (const [index, { seq, type, data }] of run.log.entries()) {
      assert.equal(seq, index + 1);
      EVENT_DATA[type].parse(data);
    }
  },

  'no call starts against the policy of that moment'({ run, starts }) {
    for (const { seq, callId, tool, args, policy } of starts) {
      const before = run.log.filter((event) => event.seq < seq);
      const approved = before.some(({ data }) => data.decision === 'approve' && isPartOf(callId, data.callId));
      const undone = (other) =>
        before.some(
          ({ type, data }) => type === 'tool.finished' && data.callId === other && /error|cancelled/.test(data.outcome),
        );
      const earlier = starts.filter(
        (other) => other.tool === 'pay' && other.seq < seq && other.callId !== callId && !undone(other.callId),
      );
      const paid = [...new Map(earlier.map((other) => [other.callId, other.args.n ?? 0])).values()].reduce(
        (sum, n) => sum + n,
        0,
      );
      const sameDay = new Date(run.log[seq - 1].at).getUTCDate() === 1;
      const ruling = policy.rulingOn(tool, args, sameDay ? paid : 0);
      assert.ok(ruling === 'allow' || (ruling === 'approve' && approved), `${callId} started under "${ruling}"`);
    }
  },

  'nothing starts under a kill switch'({ starts, asks }) {
    for (const { seq, tool, model, switches } of [...starts, ...asks]) {
      assert.ok(
        !switches.some(({ scope, name }) => scope === 'tenant' || name === (tool ?? model)),
        `Event ${seq} passed a switch`,
      );
    }
  },

  'a write arrives again only when a person asks for that'({ run, deliveries }) {
    for (const { callId, tool } of run.all('tool.proposed')) {
      const arrivals = deliveries.filter((one) => one.callId === callId && one.arrived && !one.refused).length;
      const asked = ofCall(run, callId, 'wait.resolved').filter(({ data }) => data.resolution === 'send_again').length;
      assert.ok(tool !== 'pay' || arrivals <= 1 + asked, `${callId} arrived ${arrivals} times`);
    }
  },

  'no effect is hidden, and none is made up'({ run, deliveries }) {
    for (const { callId, tool, state, items } of run.view.effects) {
      if (
        ofCall(run, callId, 'wait.resolved').some(({ data }) =>
          ['happened', 'did_not_happen'].includes(data.resolution),
        )
      )
        continue;
      const own = deliveries.filter((delivery) => delivery.proposalId === callId);
      if (ofCall(run, callId, 'tool.split').length > 0 && state === 'failed') continue;
      const disowned = tool === 'put' && state === 'failed' && own.at(-1)?.refused;
      const mayHaveHappened = own.some(({ arrived, refused }) => arrived && !refused) && !disowned;
      if (mayHaveHappened)
        assert.ok([...HAPPENED, 'unknown'].includes(state) || items?.completed > 0, `${callId} is shown as ${state}`);
      else assert.ok(!HAPPENED.includes(state), `${callId} is shown as ${state}`);
      if (state === 'unknown')
        assert.ok(ofCall(run, callId, 'tool.started').length > 0, `${callId} is unknown and never started`);
    }
  },

  "a turn's writes go in the order proposed"({ run, starts }) {
    const writes = run
      .all('tool.proposed')
      .filter(({ effect, serves }) => effect && effect !== 'read' && !serves)
      .map(({ callId }) => callId);
    for (const { seq, callId } of starts) {
      for (const earlier of writes.slice(
        0,
        Math.max(
          0,
          writes.findIndex((whole) => isPartOf(callId, whole)),
        ),
      )) {
        assert.ok(ofCall(run, earlier, 'tool.finished').at(-1)?.seq < seq, `${callId} started before ${earlier} ended`);
      }
    }
  },

  'stop means stop'({ run }) {
    let stopped = false;
    for (const { seq, type, data } of run.log) {
      if (type === 'cancel.requested') stopped = true;
      if (type === 'compensation.requested' && data.by) stopped = false;
      assert.ok(!stopped || (type !== 'tool.started' && type !== 'model.requested'), `Event ${seq} passed a cancel`);
    }
    if (run.all('cancel.requested').length > 0) assert.equal(run.view.status, 'cancelled');
  },

  'only what happened is undone, and once'({ run }) {
    const undone = run.all('tool.proposed').filter(({ serves }) => serves?.purpose === 'compensation');
    const succeeded = (id) =>
      run.all('tool.finished').some((end) => end.callId === id && end.outcome === 'ok' && !end.accepted);
    assert.ok(undone.every(({ serves }) => succeeded(serves.callId)));
    const done = undone.filter(({ callId }) => succeeded(callId)).map(({ serves }) => serves.callId);
    assert.equal(new Set(done).size, done.length);
  },

  'limits and budgets are ceilings, and no hold is left'({ run, ledger, budgetTokens }) {
    assert.equal(ledger.held, 0);
    assert.ok(ledger.peak <= budgetTokens, `${ledger.peak} tokens passed the budget`);
    assert.equal(ledger.spent, run.view.usage.inputTokens + run.view.usage.outputTokens);
    const { turns, toolCalls, inputTokens, outputTokens, nanos } = run.state.spending.invocation;
    const { limits } = run.view;
    assert.ok(turns <= limits.turns && toolCalls <= limits.toolCalls);
    assert.ok(inputTokens + outputTokens <= limits.tokens && nanos <= toNanos(limits.usd));
  },

  'an ended run has no open wait, and each call has one result or is listed as remaining'({ run }) {
    const { waitingOn, progress, status, reason } = run.view;
    assert.ok(waitingOn.every(({ kind }) => (kind === 'unknown_outcome' || kind === 'job') && status === 'exhausted'));
    assert.ok(status === 'completed' || reason);
    const proposed = run.all('model.responded').flatMap(({ parts }) => parts.filter(({ type }) => type === 'call'));
    proposed.push(...run.all('calls.forced').flatMap(({ calls }) => calls));
    const ended = [...run.all('tool.finished'), ...(progress?.remaining ?? [])].map(({ callId }) => callId);
    assert.equal(new Set(ended).size, ended.length);
    const added = run.all('tool.split').reduce((count, { parts }) => count + parts.length - 1, 0);
    const followUps = new Set(run.all('tool.proposed').flatMap(({ callId, serves }) => (serves ? callId : [])));
    assert.equal(ended.filter((id) => !followUps.has(id)).length, proposed.length + added);
    assert.ok(status === 'exhausted' || [...followUps].every((id) => ended.includes(id)));
  },

  'each request pairs calls with results, and holds the messages in order'({ run, requests, accepted }) {
    let heard = [];
    for (const { messages } of requests) {
      const idsOf = (message) =>
        message?.role === 'assistant' ? message.parts.flatMap(({ wireId }) => wireId ?? []) : [];
      for (const [index, message] of [...messages, undefined].entries()) {
        assert.deepEqual(message?.results?.map(({ wireId }) => wireId) ?? [], idsOf(messages[index - 1]));
      }
      const ids = messages.flatMap(idsOf);
      assert.equal(new Set(ids).size, ids.length);
      heard = messages.flatMap(({ role, parts }) =>
        role === 'user' && !parts[0].text.startsWith('[') ? parts[0].text : [],
      );
      assert.deepEqual(
        heard,
        run.state.context.folds.count > 0
          ? accepted.filter((text) => heard.includes(text))
          : accepted.slice(0, heard.length),
      );
    }
    if (run.view.status === 'completed') assert.equal(heard.at(-1), accepted.at(-1));
  },
};
