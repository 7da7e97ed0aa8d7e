import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages,e2e,examples,scripts}/**/*.test.ts'],
    globalSetup: 'packages/testkit/src/global-setup.ts',
    // Tests start real servers, often on two cores that are already busy.
    testTimeout: 60_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
