import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Keelson } from '@keelson/sdk';

export interface ExampleContext {
  /** The folder of the `keelson` package. */
  root: string;
  /** A folder of the example's own, which is kept between starts. */
  directory: string;
  /** The name of the model that the user chose. Without one, the example brings its own. */
  model: string | undefined;
}

export interface RunningExample {
  /** The files and folders of resources to apply. */
  resources: string[];
  /** What each `${NAME}` in them stands for. */
  variables: Record<string, string>;
  /** Lines for the banner. */
  about: string[];
  /** A run to try, which will wait for approval. */
  request: { agent: string; input: string };
  /** Called at every start, once the resources are applied. */
  seed(developer: Keelson): Promise<void>;
  stop(): Promise<void>;
}

/** What an example's module exports as `start`. */
export type Example = (context: ExampleContext) => Promise<RunningExample>;

/** Starts whichever example the build has made the demo. */
export async function startDemo(root: string, data: string, model: string | undefined): Promise<RunningExample> {
  const { start } = (await import(pathToFileURL(join(root, 'dist', 'demo.js')).href)) as { start: Example };
  const directory = join(data, 'demo');
  await mkdir(directory, { recursive: true, mode: 0o700 });
  return start({ root, directory, model });
}
