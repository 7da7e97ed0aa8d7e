import { existsSync, readdirSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { SCENARIOS, type Scenario, type Size } from './scenarios.ts';

export interface Entry {
  name: string;
  file: string;
}

/** What is the same for every contestant. */
export interface Conditions {
  scenarios: Scenario[];
  modelLatencyMs: number;
  syncDelayMs: number;
  warmUp: boolean;
  timeoutSeconds: number;
}

export interface Options {
  contestants: Entry[];
  conditions: Conditions;
  repeat: number;
  json: boolean;
  help: boolean;
}

const entryOf = (file: string): Entry => ({ name: parse(file).name, file });

const CONTESTANTS_DIR = join(import.meta.dirname, '..', 'contestants');
const BUILT_IN = readdirSync(CONTESTANTS_DIR)
  .filter((name) => name.endsWith('.ts'))
  .map((name) => entryOf(join(CONTESTANTS_DIR, name)))
  .toSorted((a, b) => a.name.localeCompare(b.name));

export const USAGE = `Usage: node run.ts [options]

  --only a,b          ${BUILT_IN.map(({ name }) => name).join(', ')}
  --contestant path   a contestant from a file; repeatable; without --only, only these run
  --scenario a,b      ${SCENARIOS.map(({ scenario }) => scenario).join(', ')}
  --runs n, --turns n, --concurrency n
                      override the size of the chosen scenarios
  --model-latency ms  fixed delay of the mock model (default 0)
  --sync-delay ms     added to every fsync and fdatasync of the servers; may be a fraction (default 0)
  --skip-warm-up      to check that a contestant works; the figures then mean little
  --repeat n          rounds over all contestants; tables show medians (default 1)
  --timeout s         limit for one contestant in one round (default 900)
  --json              print every measurement as JSON instead of tables

  BENCH_KEELSON_NODE_FLAGS   extra Node flags for the Keelson process, such as --cpu-prof
  PG_BIN                     the directory of initdb and postgres, if pg_config does not name it`;

const FLAGS = {
  only: { type: 'string' },
  contestant: { type: 'string', multiple: true },
  scenario: { type: 'string' },
  runs: { type: 'string' },
  turns: { type: 'string' },
  concurrency: { type: 'string' },
  'model-latency': { type: 'string', default: '0' },
  'sync-delay': { type: 'string', default: '0' },
  'skip-warm-up': { type: 'boolean', default: false },
  repeat: { type: 'string', default: '1' },
  timeout: { type: 'string', default: '900' },
  json: { type: 'boolean', default: false },
  help: { type: 'boolean', default: false },
} as const;

function choose<Item>(kind: string, list: string | undefined, known: Item[], nameOf: (item: Item) => string): Item[] {
  if (list === undefined) return known;
  return list.split(',').map((name) => {
    const found = known.find((item) => nameOf(item) === name);
    if (found === undefined) throw new Error(`unknown ${kind} "${name}"`);
    return found;
  });
}

function integer(flag: string, text: string, minimum = 1): number {
  const value = Number(text);
  if (!Number.isInteger(value) || value < minimum)
    throw new Error(`--${flag} must be an integer of at least ${minimum}`);
  return value;
}

function syncDelayMs(text: string): number {
  const value = Number(text);
  if (!(value >= 0 && value <= 1000)) throw new Error('--sync-delay must be a number from 0 to 1000');
  return value;
}

function chooseContestants(only: string | undefined, paths: string[] = []): Entry[] {
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined) throw new Error(`no such file: ${missing}`);
  const builtIn =
    paths.length > 0 && only === undefined ? [] : choose('contestant', only, BUILT_IN, ({ name }) => name);
  return [...builtIn, ...paths.map((path) => entryOf(resolve(path)))];
}

function chooseScenarios(flags: Partial<Record<'scenario' | keyof Size, string>>): Scenario[] {
  const overrides: Partial<Size> = {};
  for (const flag of ['runs', 'turns', 'concurrency'] as const) {
    if (flags[flag] !== undefined) overrides[flag] = integer(flag, flags[flag]);
  }
  const chosen = choose('scenario', flags.scenario, SCENARIOS, ({ scenario }) => scenario);
  return chosen.map((scenario) => ({ ...scenario, ...overrides }));
}

/** Throws if the command line is not valid. */
export function readOptions(): Options {
  const { values } = parseArgs({ options: FLAGS });
  return {
    contestants: chooseContestants(values.only, values.contestant),
    conditions: {
      scenarios: chooseScenarios(values),
      modelLatencyMs: integer('model-latency', values['model-latency'], 0),
      syncDelayMs: syncDelayMs(values['sync-delay']),
      warmUp: !values['skip-warm-up'],
      timeoutSeconds: integer('timeout', values.timeout),
    },
    repeat: integer('repeat', values.repeat),
    json: values.json,
    help: values.help,
  };
}
