import type { RunEvent } from '@keelson/sdk';

const LONGEST_PAUSE_MS = 2000;

/**
 * Where each event lies on the waterfall, from 0 to 1, in the order of the log. Time with nothing in flight is
 * shortened, since a night's wait for a reviewer would leave no room for the work.
 */
export function placesOf(events: RunEvent[]): number[] {
  const inFlight = new Set<string>();
  let elapsedMs = 0;
  const places = events.map((event, index) => {
    const gapMs = Math.max(0, Date.parse(event.at) - Date.parse((events[index - 1] ?? event).at));
    elapsedMs += inFlight.size > 0 ? gapMs : Math.min(gapMs, LONGEST_PAUSE_MS);
    const subject = ('callId' in event.data && event.data.callId) || event.type.split('.')[0] || '';
    if (event.type === 'model.requested' || event.type === 'tool.started') inFlight.add(subject);
    else inFlight.delete(subject);
    return elapsedMs;
  });
  const roomToGrow = events.at(-1)?.type === 'run.finished' ? 1 : 1.15;
  return places.map((ms) => ms / (elapsedMs * roomToGrow || 1));
}
