#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = resolve(fileURLToPath(new URL('../../..', import.meta.url)));
const bundle = join(root, 'dist', 'cli.js');

if (!existsSync(bundle)) {
  console.error(`Keelson is not built yet. Run "npm run setup" in ${root}.`);
  process.exit(1);
}

const { main } = await import(pathToFileURL(bundle).href);
await main(process.argv.slice(2), root);
