import { defineConfig } from 'rolldown';
import product from '../../rolldown.config.mjs';

/** `npm run chaos`, kept out of dist/. It lies as deep as the testkit's sources, which find the root from there. */
export default defineConfig({
  ...product,
  input: 'build/packages/testkit/src/chaos/main.js',
  output: { file: 'build/packages/testkit/chaos.js' },
});
