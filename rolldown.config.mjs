import { fileURLToPath } from 'node:url';
import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'rolldown';

/** The input is what `tsc` emitted, because NestJS needs the decorator metadata that only it gets right. */
function emitted(name) {
  const entries = ['apps', 'packages', 'examples'].map(
    (folder) => new URL(`build/${folder}/${name}/src/index.js`, import.meta.url),
  );
  const entry = entries.find(existsSync);
  if (!entry) throw new Error(`@keelson/${name} has no src/index.ts, or it was not compiled`);
  return fileURLToPath(entry);
}

function engineHash() {
  const folder = new URL('build/packages/engine/src/', import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.js'));
  return hash(
    'sha256',
    files
      .toSorted((one, other) => (one < other ? -1 : 1))
      .map((file) => readFileSync(new URL(file, folder), 'utf8'))
      .join(''),
  );
}

export default defineConfig({
  input: {
    cli: '@keelson/cli',
    sdk: '@keelson/sdk',
    demo: '@keelson/demo',
    // Beside the chunk that starts it.
    'chunks/openapi-thread': './build/packages/runtime/src/openapi/openapi-thread.js',
    'chunks/conversion-process': './build/packages/runtime/src/contexts/uploads/conversion-process.js',
  },
  platform: 'node',
  tsconfig: false,
  transform: { define: { ENGINE_HASH: JSON.stringify(engineHash()) } },
  checks: { ineffectiveDynamicImport: false },
  external: /^(?!@keelson\/|[./\0])/,
  plugins: [
    { name: 'workspace', resolveId: (id) => (id.startsWith('@keelson/') ? emitted(id.split('/')[1]) : undefined) },
  ],
  output: { dir: 'dist', cleanDir: true, keepNames: true, chunkFileNames: 'chunks/[name].js' },
});
