import { setTimeout as sleep } from 'node:timers/promises';
import { isOutage } from '@keelson/store';

const LONGEST_PAUSE_MS = 1000;

/** Tries again for as long as the database is out of reach and `goOn` says so. The work must be safe to repeat. */
export async function throughOutages<Result>(work: () => Promise<Result>, goOn: () => boolean): Promise<Result> {
  for (let pauseMs = 25; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
    try {
      return await work();
    } catch (error) {
      if (!isOutage(error) || !goOn()) throw error;
      await sleep(pauseMs);
    }
  }
}
