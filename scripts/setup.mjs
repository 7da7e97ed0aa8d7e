// What `npm run setup`, `npm start` and `npm test` do. It runs before anything is installed, so it uses Node alone.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const CALLER_DIRECTORY = process.env.INIT_CWD ?? process.cwd();
const CONSOLE = join('apps', 'console');
const SMALLEST_COMPRESSED_BYTES = 1024;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** An error whose message says everything. */
class Failure extends Error {}

/** Progress goes to stderr, since `npm pack` and `keelson` have their own use for stdout. */
const say = (text) => console.error(text);

const load = (path) => import(pathToFileURL(join(ROOT, path)).href);

/** Whether the command succeeded. A signal to stop is passed on, and ends this script once the command has gone. */
async function succeeds([command, ...args], { env, stdout = process.stderr } = {}) {
  const child = spawn(command, args, { stdio: ['inherit', stdout, 'inherit'], env: { ...process.env, ...env } });
  let received;
  const forward = (signal) => child.kill((received = signal));
  for (const signal of STOP_SIGNALS) process.on(signal, forward);
  const [code] = await once(child, 'exit');
  for (const signal of STOP_SIGNALS) process.off(signal, forward);
  if (received) process.kill(process.pid, received);
  return code === 0;
}

async function run(command, options) {
  if (!(await succeeds(command, options))) throw new Failure(`This failed: ${command.join(' ')}`);
}

const tool = (name, ...args) => [join('node_modules', '.bin', name), ...args];

function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

const sourcesUnder = (paths) => paths.flatMap(filesUnder).filter((file) => !file.endsWith('.test.ts'));

function inWorkspaces(path) {
  return ['apps', 'packages', 'examples'].flatMap((folder) =>
    readdirSync(folder).map((name) => join(folder, name, path)),
  );
}

function hashOf(files) {
  const hash = createHash('sha256').update(`${process.platform} ${process.arch}`);
  for (const file of files.toSorted()) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

/** A stamp lies among the outputs of its step, so deleting them repeats the step. */
async function unlessCurrent(stamp, inputs, step) {
  const hash = hashOf(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  rmSync(stamp, { force: true });
  await step();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, hash);
}

function manifests() {
  const own = ['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml', '.npmrc', 'e2e/package.json'];
  return [...own, ...inWorkspaces('package.json')].flatMap(filesUnder);
}

function install() {
  return unlessCurrent('node_modules/.keelson-stamp', manifests(), async () => {
    say('Installing dependencies');
    const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
    // Without scripts, `prepare` does not call this file again. npm may have filled node_modules first.
    const flags = ['--frozen-lockfile', '--ignore-scripts', '--prod=false', '--config.confirm-modules-purge=false'];
    // During `npm install --global` or `npm pack --dry-run`, npm hands its flags down to its scripts.
    const env = { npm_config_global: 'false', npm_config_dry_run: 'false', npm_config_update_notifier: 'false' };
    await run(['npx', '--yes', packageManager, 'install', ...flags], { env });
  });
}

function generate() {
  const schemas = filesUnder('prisma').filter((file) => file.endsWith('.prisma'));
  return unlessCurrent('packages/store/src/generated/.stamp', [...schemas, 'pnpm-lock.yaml'], () => {
    // Prisma would download an engine that `generate` never runs, unless it is shown some executable.
    const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
    return run(tool('prisma', 'generate', '--schema', 'prisma', '--no-hints'), { env });
  });
}

/** Code with type errors is still emitted, so that it can be tried, but is not stamped as built. */
async function buildServer() {
  await generate();
  const sources = inWorkspaces('src').filter((folder) => !folder.startsWith(CONSOLE));
  const settings = ['tsconfig.json', 'tsconfig.sdk.json', 'rolldown.config.mjs', 'scripts/setup.mjs', ...manifests()];
  const inputs = [...sourcesUnder(sources), ...settings];
  if (!existsSync('build')) rmSync('dist/.stamp', { force: true });
  await unlessCurrent('dist/.stamp', inputs, async () => {
    say('Building');
    const wellTyped = await succeeds(tool('tsc'));
    await run(tool('rolldown', '--config'), { stdout: 'ignore' });
    await run(tool('tsc', '--project', 'tsconfig.sdk.json'));
    if (!wellTyped) throw new Failure('The type check failed; dist/ was written all the same.');
  });
}

/** Brotli's highest qualities take many times as long, for a few percent. */
function compress(folder) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  for (const file of filesUnder(folder).filter((name) => /\.(html|js|css|svg|txt)$/.test(name))) {
    const content = readFileSync(file);
    if (content.length < SMALLEST_COMPRESSED_BYTES) continue;
    writeFileSync(`${file}.br`, brotliCompressSync(content, { params }));
    writeFileSync(`${file}.gz`, gzipSync(content));
  }
}

/** The API's generated types can fail the type check, but cannot change what is exported. */
async function buildConsole() {
  const own = ['src', 'next.config.mjs', 'postcss.config.mjs', 'tsconfig.json'].map((path) => join(CONSOLE, path));
  const inputs = sourcesUnder([...own, 'packages/sdk/src', 'pnpm-lock.yaml']);
  const code = inputs.filter((file) => !file.endsWith('.gen.ts'));
  await unlessCurrent(join(CONSOLE, 'out', '.stamp'), code, async () => {
    say('Building the console');
    const next = join(CONSOLE, ...tool('next'));
    await run([next, 'build', CONSOLE], { env: { NEXT_TELEMETRY_DISABLED: '1' } });
    compress(join(CONSOLE, 'out'));
  });
  await unlessCurrent(join(CONSOLE, '.next', '.typed'), inputs, () => run(tool('tsc', '--project', CONSOLE)));
}

/** The server's build empties dist/, so the console is built elsewhere and copied. */
async function placeConsole() {
  const [from, to] = [join(CONSOLE, 'out'), join('dist', 'console')];
  const stamp = join(from, '.stamp');
  if (!existsSync(stamp)) return;
  await unlessCurrent('dist/.console-stamp', [stamp], () => {
    rmSync(to, { recursive: true, force: true });
    cpSync(from, to, { recursive: true, filter: (file) => file !== stamp });
  });
}

async function build() {
  try {
    await buildServer();
    if (!process.env.KEELSON_SKIP_CONSOLE) await buildConsole();
  } finally {
    await placeConsole();
  }
}

async function setup() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) throw new Failure('Keelson needs Node 20.19 or later.');
  await install();
  await build();
}

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, name)));

/** The commands that would install PostgreSQL here, best first. */
function installers(condaPrefix) {
  const conda = ['micromamba', 'create', '--yes', '--prefix', condaPrefix, '--override-channels', '-c', 'conda-forge'];
  const sudo = process.getuid() === 0 ? [] : ['sudo', ...(process.stdin.isTTY ? [] : ['--non-interactive'])];
  const apt = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get'];
  const aptInstall = [...apt, 'install', '--yes', '--no-install-recommends', 'postgresql'];
  return [
    onPath('micromamba') && [[...conda, 'postgresql']],
    onPath('apt-get') && onPath(apt[0]) && [[...apt, 'update'], aptInstall],
    onPath('brew') && [['brew', 'install', 'postgresql@17']],
  ].filter(Boolean);
}

async function agrees(question) {
  if (!process.stdin.isTTY) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D close the prompt without an answer.
  const closed = once(terminal, 'close').then(() => 'no');
  const answer = await Promise.race([terminal.question(`${question} [Y/n] `).catch(() => 'no'), closed]);
  terminal.close();
  return /^(y|yes|)$/i.test(answer.trim());
}

async function providePostgres() {
  const { condaPrefix, requirePostgres } = await load('build/packages/local/src/index.js');
  const findProblem = () => requirePostgres().catch((error) => new Failure(error.message));
  for (const commands of installers(condaPrefix())) {
    if (!(await findProblem())) return;
    say('Keelson needs the server of PostgreSQL 15 or later, and found none. This installs it:');
    for (const command of commands) say(`  ${command.join(' ')}`);
    if (!(await agrees('Go ahead?'))) break;
    for (const command of commands) if (!(await succeeds(command))) break;
  }
  const problem = await findProblem();
  if (problem) throw problem;
}

/** npm cannot pass a `kill -9` on, and a server left behind would keep the port and the data folder. */
function stopWithParent(parent) {
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    process.kill(process.pid, 'SIGTERM');
  }, 250).unref();
}

/** Keelson runs in this very process, so that it gets every signal first hand. */
async function start(args) {
  if (process.env.npm_lifecycle_event === 'start') stopWithParent(process.ppid);
  await setup();
  await providePostgres();
  process.chdir(CALLER_DIRECTORY);
  const command = 'apps/cli/bin/keelson.js';
  process.argv.splice(1, Infinity, join(ROOT, command), 'dev', '--demo', ...args);
  await load(command);
}

/** Every check runs, so that one attempt shows all that is wrong. */
async function check() {
  const checks = {
    'lint and import direction': tool('oxlint', '--type-aware'),
    formatting: tool('oxfmt', '--check'),
    'unused code': tool('knip', '--no-progress'),
  };
  const failed = [];
  for (const [name, command] of Object.entries(checks)) {
    say(`Checking ${name}`);
    if (!(await succeeds(command, { stdout: 'inherit' }))) failed.push(name);
  }
  if (failed.length > 0) throw new Failure(`These checks failed: ${failed.join(', ')}.`);
}

/** The build is the type check. */
async function test(args) {
  await setup();
  await providePostgres();
  await check();
  await run(tool('vitest', 'run', ...args), { stdout: 'inherit' });
}

async function chaos(args) {
  await install();
  await buildServer();
  await providePostgres();
  await run(tool('rolldown', '--config', 'packages/testkit/rolldown.config.mjs'), { stdout: 'ignore' });
  const passed = await succeeds([process.execPath, 'build/packages/testkit/chaos.js', ...args], { stdout: 'inherit' });
  if (!passed) process.exitCode = 1;
}

const COMMANDS = { setup, build, start, test, chaos, lint: () => install().then(generate).then(check) };

try {
  const [name = 'setup', ...args] = process.argv.slice(2);
  if (!Object.hasOwn(COMMANDS, name)) throw new Failure(`Usage: setup.mjs [${Object.keys(COMMANDS).join('|')}]`);
  process.chdir(ROOT);
  await COMMANDS[name](args);
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  say(error.message);
  process.exitCode = 1;
}
