import { currentRequest, timeLeftMs, type Draft, type Fact, type ModelResult, type RunState } from '@keelson/engine';
import { askWithinLimits, isLimited } from '../guards/traffic.ts';
import type { Runtime } from '../runtime.ts';
import { outgoingCall, type Means } from '../tools/outgoing-call.ts';
import { TextRelay } from './text-relay.ts';

/** A timer may fire a moment before the clock agrees that its time is up. */
const TIMER_SLACK_MS = 5;

/** Performs one run's committed intents, and collects the facts that they bring back. */
export class Flights {
  /** In the order of arrival. The lease holder removes those that it has committed. */
  readonly landed: Fact[] = [];
  readonly #runtime: Runtime;
  readonly #onLanding: () => void;
  readonly #aborts = { model: new AbortController(), calls: new AbortController() };
  readonly #airborne = new Set<Promise<void>>();
  #relay: TextRelay | undefined;

  constructor(runtime: Runtime, onLanding: () => void) {
    this.#runtime = runtime;
    this.#onLanding = onLanding;
  }

  launch({ events, state }: Draft, means: Means): void {
    for (const event of events) {
      if (event.type === 'model.requested') this.#track(this.#askModel(state, event.seq, means));
      else if (event.type === 'tool.started') this.#track(this.#sendCall(state, event.data.callId, means));
    }
  }

  repeatText(): void {
    this.#relay?.repeat();
  }

  abort(): void {
    this.#aborts.model.abort();
    this.#aborts.calls.abort();
  }

  /** Gives up on the model, and waits for the calls, whose answers are worth having. */
  async settleCalls(): Promise<void> {
    this.#aborts.model.abort();
    await Promise.all(this.#airborne);
  }

  #track(flight: Promise<Fact>): void {
    const landing = flight.then((fact) => {
      this.#airborne.delete(landing);
      this.landed.push(fact);
      this.#onLanding();
    });
    this.#airborne.add(landing);
  }

  #askModel(state: RunState, seq: number, { tenantId, definition, secrets }: Means): Promise<Fact> {
    const { model, request } = currentRequest(state, definition);
    const relay = (this.#relay = new TextRelay(this.#runtime.hints, state.id, seq));
    const ownMs = Math.min(timeLeftMs(state), (state.lifecycle.invocation.deadline ?? Infinity) - Date.now());
    const timeoutMs = Math.ceil(Math.min(model.resource.timeoutSeconds * 1000, Math.max(0, ownMs) + TIMER_SLACK_MS));
    const ask = (): Promise<ModelResult> =>
      this.#runtime.models.call({
        model: model.resource,
        request,
        secrets,
        timeoutMs,
        signal: this.#aborts.model.signal,
        onText: state.turn.attempt?.summary ? () => {} : relay.add,
      });
    const answer = isLimited(model.resource)
      ? askWithinLimits(this.#runtime, { tenantId, target: model.resource, runId: state.id, id: `${seq}` }, ask)
      : ask();
    return answer.then((result) => {
      this.#relay = undefined;
      return { of: 'model', result };
    });
  }

  #sendCall(state: RunState, callId: string, means: Means): Promise<Fact> {
    return this.#runtime.dispatcher
      .send(outgoingCall(state, callId, means, this.#aborts.calls.signal))
      .then((delivery) => ({ of: 'call', callId, delivery }));
  }
}
