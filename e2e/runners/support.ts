import { eventually } from '@keelson/testkit';
import { calls, turns } from '../support/platform.ts';

/** A tenant whose agent makes these calls in one turn. `use` gives it tools once they exist. */
export async function tenantCalling(platform, proposed, options = {}) {
  const given = await platform.setUp({ script: turns(calls(...proposed)), ...options });
  const use = (...tools) => given.admin.apply({ kind: 'Agent', name: 'agent', model: 'model', tools });
  return { ...given, use };
}

/** The run's first open wait, once it is of that kind. */
export const waitOf = (admin, run, kind) =>
  eventually(async () => (await admin.get(`/v1/runs/${run.id}`)).waitingOn.find((wait) => wait.kind === kind) ?? false);

export const ended = (admin, run) =>
  eventually(async () => {
    const now = await admin.rested(run);
    return now.status !== 'waiting' && now;
  });
