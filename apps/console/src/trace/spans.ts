import type { RunEvent } from '@keelson/sdk';
import { formatPlural, formatWord } from '@/kit/format.ts';
import type { EventOf } from './log.ts';
import { add, close, statusOf, type Span } from './span.ts';

type Purpose = NonNullable<EventOf<'tool.proposed'>['data']['serves']>['purpose'];

export const PURPOSES: Record<Purpose, string> = {
  precondition: 'Precondition',
  reread: 'Reread',
  confirmation: 'Memory check',
  preview: 'Dry run',
  poll: 'Poll',
  reconcile: 'Probe',
  read_back: 'Read-back',
  fallback: 'Fallback',
  compensation: 'Undo',
};

class Tree {
  readonly spans = new Map<string, Span>();
  #turns = 0;
  #turn?: Span;
  #request?: Span;
  #answered = true;
  readonly #sends = new Map<string, Span[]>();

  #open(event: RunEvent, kind: Span['kind'], label: string, parent?: Span, id = `event-${event.seq}`): Span {
    const depth = parent ? parent.depth + 1 : 0;
    const open = !['message', 'turn', 'note'].includes(kind);
    const empty = { children: [], events: [], tokens: 0, costNanos: 0 };
    const span: Span = { id, kind, label, parent, depth, open, first: event, last: event, ...empty };
    parent?.children.push(span);
    this.spans.set(id, span);
    add(span, event);
    return span;
  }

  /** A turn begins with whatever is done to prepare its request. */
  #comingTurn(event: RunEvent): Span | undefined {
    if (this.#answered) {
      this.#turns += 1;
      this.#turn = this.#open(event, 'turn', `Turn ${this.#turns}`, undefined, `turn-${this.#turns}`);
    }
    this.#answered = false;
    return this.#turn;
  }

  #ask(event: EventOf<'model.requested'>): void {
    const { model, summary } = event.data;
    const turn = this.#comingTurn(event);
    if (!summary) add(turn, event);
    this.#request = this.#open(event, 'model', summary ? `Summary · ${model}` : model, turn);
  }

  #answer(event: EventOf<'model.responded' | 'model.failed'>): void {
    const { input, cacheRead = 0, cacheWrite = 0, output } = event.data.usage;
    add(this.#request, event, input + cacheRead + cacheWrite + output, event.data.costNanos);
    close(this.#request, event, event.type === 'model.failed' ? event.data.code : undefined);
    this.#answered = event.type === 'model.responded' && !event.data.summary;
    if (this.#answered) add(this.#turn, event);
  }

  /** A call that Keelson made for the sake of another stands inside that one. */
  #propose(event: EventOf<'tool.proposed'>): Span {
    const { callId, tool, serves } = event.data;
    if (!serves) return this.#open(event, 'call', tool, this.#turn, callId);
    return this.#open(event, 'call', `${PURPOSES[serves.purpose]} · ${tool}`, this.spans.get(serves.callId), callId);
  }

  #check(event: EventOf<'tool.checked'>): void {
    const call = this.spans.get(event.data.callId);
    add(event.data.purpose === 'callback' ? call : call?.children.findLast(({ kind }) => kind === 'call'), event);
  }

  /** A call that is sent once needs no row for the send, so these are made only when one is repeated. */
  #retry(event: EventOf<'tool.retrying'>): void {
    const call = this.spans.get(event.data.callId);
    const sent = call?.events.findLast(({ type }) => type === 'tool.started') ?? event;
    const sends = this.#sends.get(event.data.callId) ?? [this.#open(sent, 'send', 'Attempt 1', call)];
    this.#sends.set(event.data.callId, sends);
    close(sends.at(-1), event, 'error');
  }

  #send(event: EventOf<'tool.started'>): void {
    const call = this.spans.get(event.data.callId);
    add(call, event, 0, event.data.charge?.costNanos);
    const sends = this.#sends.get(event.data.callId);
    sends?.push(this.#open(event, 'send', `Attempt ${sends.length + 1}`, call));
  }

  #finish(event: EventOf<'tool.finished'>): void {
    const { callId, outcome, accepted } = event.data;
    const send = this.#sends.get(callId)?.at(-1);
    if (send?.open) close(send, event, outcome);
    close(this.spans.get(callId), event, accepted ? 'accepted' : outcome);
  }

  #split(event: EventOf<'tool.split'>): void {
    const call = this.spans.get(event.data.callId);
    close(call, event, 'split');
    for (const [index, { callId, items }] of event.data.parts.entries())
      this.#open(event, 'call', `Part ${index + 1} · ${formatPlural(items.length, 'item')}`, call, callId);
  }

  #wait(event: EventOf<'approval.requested' | 'wait.opened'>): void {
    const label = event.type === 'wait.opened' ? formatWord(event.data.kind) : 'Approval';
    const wait = this.#open(event, 'wait', label, this.spans.get(event.data.callId ?? ''), event.data.waitId);
    wait.status = statusOf('pending');
  }

  #vote(event: EventOf<'approval.decided'>): void {
    const { waitId, decision, votesNeeded } = event.data;
    if (decision === 'deny') close(this.spans.get(waitId), event, 'denied');
    else if (votesNeeded === 0) close(this.spans.get(waitId), event, 'approved');
    else add(this.spans.get(waitId), event);
  }

  take(event: RunEvent): unknown {
    switch (event.type) {
      case 'run.created':
      case 'invocation.started':
        return undefined;
      case 'message.received':
        return close(this.#open(event, 'message', 'Message'), event, event.data.provenance.trusted ? '' : 'untrusted');
      case 'model.requested':
        return this.#ask(event);
      case 'model.responded':
      case 'model.failed':
        return this.#answer(event);
      case 'context.compacted':
        return this.#open(event, 'note', 'Compaction', this.#comingTurn(event));
      case 'calls.forced':
        return this.#open(event, 'note', 'Forced calls', this.#comingTurn(event));
      case 'context.noted':
        return this.#open(event, 'note', `Note on ${event.data.about}`);
      case 'state.changed':
        return this.#open(
          event,
          'note',
          `State · ${event.data.class}/${event.data.id}`,
          event.actor.startsWith('lease:') ? this.#turn : undefined,
        );
      case 'answer.rejected':
        return close(this.#open(event, 'note', 'Answer', this.#turn), event, 'rejected');
      case 'tool.proposed':
        return this.#propose(event);
      case 'tool.checked':
        return this.#check(event);
      case 'tool.judged':
      case 'tool.deferred':
      case 'tool.claimed':
      case 'tool.accepted':
      case 'tool.called_back':
      case 'tool.late_result':
        return add(this.spans.get(event.data.callId), event);
      case 'tool.split':
        return this.#split(event);
      case 'tool.started':
        return this.#send(event);
      case 'tool.retrying':
        return this.#retry(event);
      case 'tool.finished':
        return this.#finish(event);
      case 'approval.requested':
      case 'wait.opened':
        return this.#wait(event);
      case 'approval.edited':
        add(this.spans.get(event.data.callId), event);
        return add(this.spans.get(event.data.waitId), event);
      case 'approval.claimed':
      case 'wait.escalated':
        return add(this.spans.get(event.data.waitId), event);
      case 'approval.decided':
        return this.#vote(event);
      case 'wait.resolved':
        return close(this.spans.get(event.data.waitId), event, event.data.resolution);
      case 'run.finished':
        return close(this.#open(event, 'note', 'Outcome'), event, event.data.status);
      default:
        return this.#open(event, 'note', formatWord(event.type.replace('.', ' ')));
    }
  }
}

const withInner = (span: Span): Span[] => [span, ...span.children.flatMap(withInner)];

/** Every span of a log, each followed by those inside it. */
export function spansOf(events: RunEvent[]): Span[] {
  const tree = new Tree();
  for (const event of events) tree.take(event);
  return [...tree.spans.values()].filter(({ parent }) => !parent).flatMap(withInner);
}
