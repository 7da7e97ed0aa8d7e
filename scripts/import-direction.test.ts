import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** Whether the repository's own configuration forbids the code in a file at that path. */
function isForbidden(path, code) {
  const cwd = mkdtempSync(join(tmpdir(), 'keelson-lint-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  copyFileSync('.oxlintrc.json', join(cwd, '.oxlintrc.json'));
  mkdirSync(join(cwd, dirname(path)), { recursive: true });
  writeFileSync(join(cwd, path), code);
  const { stdout } = spawnSync(resolve('node_modules/.bin/oxlint'), ['--format=json'], { cwd, encoding: 'utf8' });
  return JSON.parse(stdout).diagnostics.some((finding) => finding.code.includes('no-restricted'));
}

test.each([
  ['packages/contracts/src/a.ts', `import '@keelson/policy'`],
  ['packages/policy/src/a.ts', `import type { Run } from '@keelson/engine'`],
  ['packages/engine/src/a.ts', `export * from '@keelson/store'`],
  ['packages/store/src/a.ts', `import '@keelson/runtime'`],
  ['packages/models/src/a.ts', `import '@keelson/tools'`],
  ['packages/runtime/src/a.ts', `await import('@keelson/api')`],
  ['packages/runtime/src/a.ts', `import '@keelson/testkit'`],
  ['packages/runtime/src/a.ts', `import './testing/fixtures.ts'`],
  ['packages/runtime/src/runs/a.ts', `import '../../../store/src/index.ts'`],
  ['packages/engine/src/a.ts', `import '../../store/src/index.ts'`],
  ['packages/engine/src/a.test.ts', `import '../../store/src/index.ts'`],
  ['packages/unlisted/src/a.ts', `import '@keelson/store'`],
  ['apps/api/src/a.ts', `import '@keelson/worker'`],
  ['apps/api/src/a.ts', `import '@keelson/store'`],
  ['apps/cli/src/a.ts', `import '@keelson/testkit'`],
  ['apps/console/src/a.tsx', `import '@keelson/contracts'`],
  ['examples/demo/a.js', `import '../../packages/testkit/src/index.ts'`],
  ['packages/engine/src/a.ts', `import 'node:fs/promises'`],
  ['packages/engine/src/a.ts', `import 'pg'`],
  ['packages/engine/src/a.ts', `import { randomUUID } from 'node:crypto'`],
  ['packages/engine/src/a.ts', 'Date.now()'],
  ['packages/policy/src/a.ts', 'Math.random()'],
  ['packages/policy/src/a.ts', 'setTimeout(() => {})'],
])('%s may not %s', (path, code) => {
  expect(isForbidden(path, code)).toBe(true);
});

test.each([
  ['apps/cli/src/a.ts', `await import('@keelson/api')`],
  ['packages/runtime/src/a.ts', `import '@keelson/store'`],
  ['packages/engine/test/a.ts', `import '../src/index.ts'`],
  ['packages/engine/src/calls/a.ts', `import '@keelson/policy'; import '../state.ts'; import './gate.ts'`],
  ['packages/engine/src/a.ts', `import { hash } from 'node:crypto'`],
  ['packages/engine/src/a.test.ts', `import '@keelson/testkit'; import 'node:fs'; Date.now()`],
])('%s may %s', (path, code) => {
  expect(isForbidden(path, code)).toBe(false);
});
