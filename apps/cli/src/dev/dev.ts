import { resolve } from 'node:path';
import { messageOf } from '@keelson/contracts';
import { defaultDataDirectory, startPostgres } from '@keelson/local';
import { Keelson, type Schemas } from '@keelson/sdk';
import { applySources, readSources } from '../client/resource-files.ts';
import { UsageError } from '../failure.ts';
import { startPlatform } from '../server/platform.ts';
import { requireFreePort } from '../server/port.ts';
import { untilStopped } from '../server/signals.ts';
import { note } from '../terminal/output.ts';
import { bannerOf } from './banner.ts';
import { announce } from './beacon.ts';
import { startDemo } from './example.ts';
import { chooseModel, hostsOf, installModel } from './model.ts';
import { devSettings } from './settings.ts';
import { signInLink } from './sign-in-link.ts';
import { seedTenant } from './tenant.ts';

export interface DevOptions {
  demo?: boolean;
  port: number;
  data?: string;
  model?: string;
  price?: Schemas['Model']['price'];
}

interface Part {
  stop(): Promise<void>;
}

/** Has the part stopped at the end, before those that were started earlier. */
type Keep = <Started extends Part>(part: Started) => Started;

const HOST = '127.0.0.1';

const urlAt = (port: number): string => `http://${HOST}:${port}`;
const EXIT_DELAY_MS = 100;

async function start(root: string, options: DevOptions, keep: Keep): Promise<string> {
  if (options.price && options.model === undefined)
    throw new UsageError('--price is the price of --model, which is missing');
  const model = options.model === undefined ? undefined : chooseModel(options.model, options.price);
  await requireFreePort(HOST, options.port);
  const directory = resolve(options.data || defaultDataDirectory());
  const postgres = keep(await startPostgres({ directory }));
  const settings = await devSettings(directory, postgres.url, hostsOf(model), urlAt(options.port));
  // Before the worker, which at once takes up the runs that were under way.
  const demo = options.demo ? keep(await startDemo(root, directory, model?.name)) : undefined;
  const { port } = keep(await startPlatform(settings, { role: 'all', host: HOST, port: options.port, root }));

  const url = urlAt(port);
  // With --port 0, the address is known only now.
  if (settings.publicUrl === urlAt(0)) settings.publicUrl = url;
  const keys = await seedTenant(directory, url, settings.operatorKey);
  const admin = new Keelson({ url, apiKey: keys.admin });
  if (model) await installModel(admin, model);
  if (demo) await applySources(admin, await readSources(demo.resources, demo.variables));
  await demo
    ?.seed(new Keelson({ url, apiKey: keys.developer }))
    .catch((error: unknown) => note(`warning: The demo's sample runs are incomplete: ${messageOf(error)}`));
  await announce({ url, apiKey: keys.admin }).then(keep, (error: unknown) =>
    note(`warning: The CLI will need KEELSON_URL and KEELSON_API_KEY to find this server: ${messageOf(error)}`),
  );
  return bannerOf({ url, link: await signInLink(root, settings, admin), directory, keys, model, demo });
}

export async function dev(root: string, options: DevOptions): Promise<void> {
  const stopped = untilStopped();
  const parts: Part[] = [];
  const keep: Keep = (part) => {
    parts.unshift(part);
    return part;
  };
  try {
    console.log(await start(root, options, keep));
    await stopped;
  } finally {
    for (const part of parts) await part.stop();
    // The queue leaves a timer of some seconds behind, which would keep the terminal waiting.
    setTimeout(() => process.exit(), EXIT_DELAY_MS).unref();
  }
}
