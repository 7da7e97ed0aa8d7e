import { afterEach } from 'vitest';

/** Workers come and go with each test, so that none takes up another test's runs. */
export function workersOf(platform) {
  const started = [];
  afterEach(() => Promise.all(started.splice(0).map((worker) => worker.kill())));
  return async (settings = {}, role = 'worker') => {
    started.push(await platform.stack.start(role, settings));
    return started.at(-1);
  };
}
