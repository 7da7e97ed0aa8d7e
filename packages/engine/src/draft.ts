import type { EventData, EventType, RunEvent } from '@keelson/contracts';
import { evolve, type RunState } from './state.ts';

/** The events of one commit while they are being decided. Each step sees the state that the steps before it left. */
export class Draft {
  readonly before: RunState;
  readonly now: number;
  readonly actor: string;
  readonly events: RunEvent[] = [];
  state: RunState;

  constructor(state: RunState, now: number, actor: string) {
    this.before = state;
    this.state = state;
    this.now = now;
    this.actor = actor;
  }

  add<Type extends EventType>(type: Type, data: EventData<Type>): void {
    const event = { seq: this.state.seq + 1, type, at: this.now, actor: this.actor, data } as RunEvent;
    this.events.push(event);
    this.state = evolve(this.state, event);
  }
}
