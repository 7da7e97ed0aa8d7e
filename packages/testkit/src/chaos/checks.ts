import { isDeepStrictEqual } from 'node:util';
import { toNanos, toUsd, type RunEvent } from '@keelson/contracts';
import type { Projections } from '../projections.ts';
import { endOf, eventsOf, type Evidence, type LoggedRun } from './evidence.ts';
import type { LedgerEntry } from './outside.ts';
import { isPermitted, MODEL, PAY_NANOS, TOOLS, type PlannedRun, type TenantName } from './workload.ts';

/** Yields a sentence for each violation. */
type Check = (evidence: Evidence) => Iterable<string>;

/** The events of each call that the log has a proposal for, by the call's `ref`. */
function callsIn(runs: readonly LoggedRun[]): Map<unknown, Pick<LoggedRun, 'events'>> {
  const isOf = ({ data }: RunEvent, callId: string): boolean => 'callId' in data && data.callId === callId;
  return new Map(
    runs.flatMap((run) =>
      eventsOf(run, 'tool.proposed').map(({ data: { args, callId } }) => [
        args?.ref,
        { events: run.events.filter((event) => isOf(event, callId)) },
      ]),
    ),
  );
}

function* nothingAcknowledgedIsLost({ runs, acknowledged }: Evidence): Iterable<string> {
  const logged = new Set(runs.map(({ id }) => id));
  for (const [number, id] of acknowledged.runs) if (!logged.has(id)) yield `Run ${number} (${id}) is not in the log`;
  for (const { id, number } of runs)
    if ((acknowledged.runs.get(number) ?? id) !== id) yield `Run ${number} was started a second time, as ${id}`;

  const answers = new Map<string, string[]>();
  for (const { type, data } of runs.flatMap(({ events }) => events)) {
    if (type !== 'approval.decided' && type !== 'wait.resolved') continue;
    const answer = type === 'approval.decided' ? data.decision : data.resolution;
    answers.set(data.waitId, [...(answers.get(data.waitId) ?? []), answer]);
  }
  for (const [waitId, answer] of acknowledged.answers) {
    const found = answers.get(waitId) ?? [];
    if (!isDeepStrictEqual(found, [answer])) yield `${waitId} was answered ${answer}; the log has [${found.join()}]`;
  }
}

function* noWriteArrivesTwice({ ledger, workload }: Evidence): Iterable<string> {
  for (const [ref, entries] of ledger) {
    const effect = TOOLS[workload.find(ref).call.tool];
    const keys = new Set(entries.map(({ idempotencyKey }) => idempotencyKey));
    if (effect === 'write' && entries.length > 1) yield `The write ${ref} arrived ${entries.length} times`;
    if (effect === 'idempotent' && keys.size > 1) yield `The idempotent call ${ref} arrived under ${keys.size} keys`;
  }
}

/** Why the log does not account for these arrivals of one call, if it does not. */
function gapIn(call: Pick<LoggedRun, 'events'>, entries: readonly LedgerEntry[]): string | undefined {
  const [proposal] = eventsOf(call, 'tool.proposed');
  const starts = eventsOf(call, 'tool.started');
  const ruling = proposal?.data.verdict?.ruling;
  const approval = eventsOf(call, 'approval.decided').find(({ data }) => data.decision === 'approve');
  if (!ruling) return 'the log has no verdict on it';
  if (entries.some(({ args }) => !isDeepStrictEqual(args, proposal.data.args))) return 'other arguments were judged';
  if (entries.some(({ at }, index) => at < (starts[index]?.at ?? Infinity))) return 'no tool.started came before it';
  if (ruling === 'allow' || (ruling === 'approve' && approval && starts.every(({ seq }) => seq > approval.seq)))
    return undefined;
  return `the verdict is ${ruling}, and no approval came before it`;
}

function* everyCallHasItsVerdict({ ledger, runs, workload }: Evidence): Iterable<string> {
  const calls = callsIn(runs);
  for (const [ref, entries] of ledger) {
    const { call } = workload.find(ref);
    const gap = isPermitted(call) ? gapIn(calls.get(ref) ?? { events: [] }, entries) : `it was to be ${call.fate}`;
    if (gap) yield `The call ${ref} arrived, but ${gap}`;
  }
}

function* noEffectIsHiddenOrMadeUp({ ledger, runs, workload }: Evidence): Iterable<string> {
  for (const [ref, events] of callsIn(runs)) {
    const { call } = workload.find(ref);
    const outcome = eventsOf(events, 'tool.finished').at(-1)?.data.outcome;
    const arrived = ledger.has(call.args.ref);
    if (TOOLS[call.tool] === 'read' || arrived === (outcome === 'ok')) continue;
    yield `The call ${call.args.ref} ${arrived ? 'arrived' : 'never arrived'}, and its outcome is ${outcome}`;
  }
}

function chargeOf({ type, data }: RunEvent): number {
  if (type === 'tool.started') return data.charge?.costNanos ?? 0;
  return type === 'model.responded' || type === 'model.failed' ? data.costNanos : 0;
}

const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);

/** What the model's provider and the tool would bill for a run. */
function billFor({ number, turns }: PlannedRun, { ledger, modelAnswers }: Evidence): number {
  const paid = turns.flat().filter(({ tool, args }) => tool === 'pay' && ledger.has(args.ref));
  return paid.length * PAY_NANOS + (modelAnswers.get(number) ?? 0) * MODEL.answerNanos;
}

function* noBudgetIsPassed(evidence: Evidence): Iterable<string> {
  const { workload, runs, allowances } = evidence;
  const nameOf = (tenant: TenantName, user: string | null): string => (tenant === 'personal' ? `${user}` : tenant);
  const shown = new Map(allowances.map((own) => [nameOf(own.tenant, own.subject), own]));
  const tenants = new Map(workload.runs.map(({ tenant, user }) => [nameOf(tenant, user), tenant]));
  for (const [name, tenant] of tenants) {
    const own = workload.runs.filter((run) => nameOf(run.tenant, run.user) === name);
    const numbers = new Set(own.map(({ number }) => number));
    const billed = sum(own.map((run) => billFor(run, evidence)));
    const charged = sum(runs.flatMap(({ number, events }) => (numbers.has(number) ? events.map(chargeOf) : [])));
    const { spent, held } = shown.get(name) ?? { spent: { usd: 0 }, held: { usd: 0 } };
    const ceiling = workload.ceilings[tenant];
    if (Math.max(billed, charged) > ceiling)
      yield `${name} may spend ${toUsd(ceiling)} USD, and spent ${toUsd(Math.max(billed, charged))}`;
    if (billed > charged) yield `${name} was billed ${toUsd(billed)} USD, and the log has ${toUsd(charged)}`;
    if (toNanos(spent.usd) !== charged) yield `${name} shows ${spent.usd} USD, and the log has ${toUsd(charged)}`;
    if (held.usd !== 0) yield `${name} still holds ${held.usd} USD`;
  }
}

function* noRunIsStuck({ runs, workload }: Evidence): Iterable<string> {
  const byNumber = new Map(runs.map((run) => [run.number, run]));
  for (const { number, tenant, turns } of workload.runs) {
    const run = byNumber.get(number);
    const end = run && endOf(run);
    if (!run) yield `Run ${number} never started`;
    else if (!end) yield `Run ${number} (${run.id}) has not ended; its last event is ${run.events.at(-1)?.type}`;
    else if (end.status === 'completed') {
      const proposed = eventsOf(run, 'tool.proposed').length;
      if (proposed !== turns.flat().length) yield `Run ${number} proposed ${proposed} of ${turns.flat().length} calls`;
    } else if (end.cause?.code !== 'budget' || tenant === 'roomy')
      yield `Run ${number} (${run.id}) ended as ${end.status}: ${end.reason}`;
  }
}

function* everyChainIsValid({ verifications, runs }: Evidence): Iterable<string> {
  for (const { runId, seq, problem } of verifications.flatMap(({ findings }) => findings))
    yield `${runId} at ${seq}: ${problem}`;
  for (const { id, events } of runs) {
    const leased = events.filter(({ actor, type }) => actor.startsWith('lease:') && type !== 'tool.late_result');
    const epochs = leased.map(({ actor }) => Number(actor.split(':')[1]));
    const stale = leased.find((_, index) => (epochs[index] ?? 0) < (epochs[index - 1] ?? 0));
    if (stale) yield `${id} at ${stale.seq}: written under a lease that had passed on`;
  }
}

function* rebuiltProjectionsAreEqual({ projections: { live, rebuilt, failure } }: Evidence): Iterable<string> {
  if (failure !== undefined) yield `The rebuild failed: ${failure}`;
  const missing = (from: Projections, rows: Projections, table: string): string[] => {
    const present = new Set(from[table]?.map((row) => JSON.stringify(row)));
    return (rows[table] ?? []).map((row) => JSON.stringify(row)).filter((row) => !present.has(row));
  };
  for (const table of Object.keys(live)) {
    for (const row of missing(rebuilt, live, table)) yield `Only the live ${table} has ${row}`;
    for (const row of missing(live, rebuilt, table)) yield `Only the rebuilt ${table} has ${row}`;
  }
}

const CHECKS = {
  'no acknowledged run or decision lost': nothingAcknowledgedIsLost,
  'no write delivered twice': noWriteArrivesTwice,
  'no call without its verdict': everyCallHasItsVerdict,
  'no effect hidden or made up': noEffectIsHiddenOrMadeUp,
  'no budget passed': noBudgetIsPassed,
  'no run stuck': noRunIsStuck,
  'every chain valid': everyChainIsValid,
  'rebuilt projections equal': rebuiltProjectionsAreEqual,
  'no crash, hang or internal error': ({ surprises }) => surprises,
} satisfies Record<string, Check>;

/** The violations of each property. */
export function check(evidence: Evidence): Record<string, string[]> {
  return Object.fromEntries(Object.entries(CHECKS).map(([property, find]) => [property, [...find(evidence)]]));
}
