import type { EventData, EventType, JsonObject, Verdict } from '@keelson/contracts';
import { hadNoEffect } from '@keelson/engine';
import { narrow, type EarlierCall } from '@keelson/policy';
import type { ArchivedEvent } from './archive.ts';

export const VERDICT_EVENTS: readonly EventType[] = [
  'run.created',
  'invocation.started',
  'tool.proposed',
  'tool.split',
  'approval.edited',
];
export const HISTORY_EVENTS: readonly EventType[] = [...VERDICT_EVENTS, 'tool.started', 'tool.finished'];

export interface ReplayedCall {
  version: number | undefined;
  /** Of the whole batch. */
  args: JsonObject;
  wasSent: boolean;
  /** A read that Keelson made itself is no part of the run's history. */
  isProbe: boolean;
  /** As the rules on a later call see it. */
  view: EarlierCall;
}

/** A verdict that the gate gave on arguments that were new to it. */
export interface Recorded {
  event: ArchivedEvent;
  run: EventData<'run.created'>;
  agentVersion: number;
  call: Pick<ReplayedCall, 'version' | 'args'> & { id: string; tool: string };
  verdict: Verdict;
  earlier: readonly EarlierCall[];
}

/** Follows the calls of one run after another, from the few events that concern them. */
export class Replay {
  run: EventData<'run.created'> | undefined;
  readonly #keepsHistory: boolean;
  #agentVersion = 0;
  #calls: ReplayedCall[] = [];

  constructor(keepsHistory: boolean) {
    this.#keepsHistory = keepsHistory;
  }

  /** Gives the call that the event is about, as it is now. One whose arguments were invalid is none. */
  follow(event: ArchivedEvent): ReplayedCall | undefined {
    if (event.type === 'run.created') [this.run, this.#calls] = [event.data, []];
    else if (event.type === 'invocation.started') this.#agentVersion = event.data.agentVersion;
    else if (event.type === 'tool.proposed') return this.#propose(event.data);
    else if ('callId' in event.data) {
      const { callId } = event.data;
      const call = this.#calls.findLast(({ view }) => view.id === callId);
      if (call) this.#change(call, event);
      return call;
    }
    return undefined;
  }

  /** Follows the event, and gives the verdict in it if there is one. */
  verdictIn(event: ArchivedEvent): Recorded | undefined {
    const call = this.follow(event);
    const verdict = event.type === 'tool.proposed' || event.type === 'approval.edited' ? event.data.verdict : undefined;
    if (!call || !verdict || !this.run) return undefined;
    const { version, args, view } = call;
    return {
      event,
      run: this.run,
      agentVersion: this.#agentVersion,
      call: { id: view.id, tool: view.tool, version, args },
      verdict,
      earlier: this.#keepsHistory ? this.#beside(call) : [],
    };
  }

  #beside(call: ReplayedCall): EarlierCall[] {
    const position = this.#calls.lastIndexOf(call);
    return this.#calls
      .filter(({ wasSent }, index) => index < position || (index > position && wasSent))
      .map(({ view }) => view);
  }

  #propose({ callId: id, tool, version, args, serves, effect }: EventData<'tool.proposed'>): ReplayedCall | undefined {
    if (!args) return undefined;
    const view: EarlierCall = { id, tool, args, outcome: 'pending', result: undefined, weight: 'ahead' };
    const call = { version, args, wasSent: false, isProbe: serves !== undefined && effect === 'read', view };
    this.#calls.push(call);
    return call;
  }

  #change(call: ReplayedCall, event: ArchivedEvent): void {
    if (event.type === 'tool.split') {
      const { each, parts } = event.data;
      const split = parts.map(({ callId: id, items, againAt }): ReplayedCall => ({
        ...call,
        wasSent: call.wasSent && againAt === undefined,
        view: {
          ...call.view,
          id,
          args: narrow(call.args, { each, items }),
          ...(againAt !== undefined && { weight: 'ahead' }),
        },
      }));
      this.#calls.splice(this.#calls.lastIndexOf(call), 1, ...split);
    } else if (event.type === 'approval.edited') {
      call.args = event.data.args;
      call.view = { ...call.view, args: call.args };
    } else if (event.type === 'tool.started') {
      call.wasSent = true;
      call.view = { ...call.view, weight: 'sent' };
    } else if (event.type === 'tool.finished') {
      const { outcome, result } = event.data;
      const weight = call.wasSent && !hadNoEffect(event.data) ? 'sent' : 'none';
      call.view = { ...call.view, outcome, result, weight };
      if (call.isProbe) this.#calls.splice(this.#calls.lastIndexOf(call), 1);
    }
  }
}
