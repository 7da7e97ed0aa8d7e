import { stringifyJson, type EventType, type Notice, type NoticeType, type RunEvent } from '@keelson/contracts';
import { changedWaits, viewWaitById, type Draft } from '@keelson/engine';
import type { Commit } from '@keelson/store';
import type { Configuration } from '../resources/configuration.ts';
import { quoted } from '../runs/filters.ts';
import { exhaustionNotices } from './budget-notices.ts';
import { address, webhooksOf, type Bundle } from './subscribers.ts';

const WAIT_NOTICES: Partial<Record<EventType, NoticeType>> = {
  'approval.requested': 'wait.opened',
  'wait.opened': 'wait.opened',
  'wait.escalated': 'wait.escalated',
  'approval.edited': 'wait.edited',
};

function waitNotices({ before, state, events, now }: Draft): Notice[] {
  if (before.waits === state.waits) return [];
  const timestamp = new Date(now).toISOString();
  const changes = events.flatMap(({ type: eventType, data }): Notice[] => {
    const type = WAIT_NOTICES[eventType];
    return type && 'waitId' in data ? [{ type, timestamp, data: { wait: viewWaitById(state, data.waitId) } }] : [];
  });
  const closed = changedWaits(before, state).filter(({ status }) => status !== 'pending');
  return [...changes, ...closed.map((wait): Notice => ({ type: 'wait.closed', timestamp, data: { wait } }))];
}

function outcomeNotice({ state }: Draft, { seq, at, data }: RunEvent<'run.finished'>): Notice {
  const { agent, mode, user: onBehalfOf = null, metadata = {}, externalId = null } = state.lifecycle.run;
  const { status, output = null, reason = null, cause = null } = data;
  return {
    type: `run.${status}`,
    timestamp: new Date(at).toISOString(),
    data: { run: { id: state.id, agent, mode, status, output, reason, cause, onBehalfOf, metadata, externalId, seq } },
  };
}

/** One outbox row with all that subscribers are to hear of a commit, or none. */
export function noticesOf(draft: Draft, configuration: Configuration): Commit['outbox'] {
  if (webhooksOf(configuration).length === 0) return [];
  const { state, events } = draft;
  const endings = events.filter((event) => event.type === 'run.finished').filter(({ data }) => !data.again);
  const notices = [
    ...waitNotices(draft).flatMap((notice) => address(configuration, notice)),
    ...endings.flatMap((ending) => address(configuration, outcomeNotice(draft, ending))),
    ...endings.flatMap((ending) => exhaustionNotices(configuration, state, ending)),
  ];
  if (notices.length === 0) return [];
  const bundle: Bundle = { runId: state.id, endUser: quoted(state.lifecycle.run.user?.id), notices };
  return [{ topic: 'notices', payload: stringifyJson(bundle) }];
}
