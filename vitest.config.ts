import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Measurements use the tests' stack, but print figures instead of asserting them.
    include: [`{apps,packages,e2e,examples,scripts}/**/*.${process.env.KEELSON_MEASURE ? 'measure' : 'test'}.ts`],
    globalSetup: 'packages/testkit/src/global-setup.ts',
    // Tests start real servers, often on two cores that are already busy.
    testTimeout: 60_000,
    hookTimeout: 90_000,
    // A test mostly waits for the processes that it has started, so even two cores have room for two files.
    maxWorkers: Math.max(2, availableParallelism() >> 1),
    expect: { poll: { timeout: 20_000 } },
  },
});
