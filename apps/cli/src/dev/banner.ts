import type { ModelResource } from '@keelson/contracts';
import { fields } from '../terminal/output.ts';
import { commandName, quote } from '../terminal/shell.ts';
import type { RunningExample } from './example.ts';
import { keyFile } from './key-files.ts';
import type { DevKeys } from './tenant.ts';

interface Started {
  url: string;
  /** Signs in to the console, once. */
  link: string;
  directory: string;
  keys: DevKeys;
  model: ModelResource | undefined;
  demo: RunningExample | undefined;
}

/** Finds the approval's id with `sed`, since not every machine has `jq`. */
const FIRST_WAIT = String.raw`sed -n 's/.*"waitingOn":\[{"id":"\([^"]*\)".*/\1/p'`;

function demoLines({ url, keys }: Started, { about, request }: RunningExample): string[] {
  const curl = (path: string, key: string): string => `curl -sS "${url}/v1/${path}" -H 'Authorization: Bearer ${key}'`;
  const sending = (body: object): string => `-H 'Content-Type: application/json' -d ${quote(JSON.stringify(body))}`;
  const latest = `runs?agent=${request.agent}&limit=1`;
  const approval = `$(${curl(`${latest}&status=waiting`, keys.reviewer)} | ${FIRST_WAIT})`;
  return [
    ...about,
    '',
    'In another terminal, start a run. It stops at a call that needs approval:',
    `  ${curl('runs?wait=300', keys.developer)} ${sending(request)}`,
    '',
    'Approve that call as the reviewer:',
    `  ${curl(`approvals/${approval}/decision`, keys.reviewer)} ${sending({ decision: 'approve' })}`,
    '',
    'Read the outcome:',
    `  ${curl(latest, keys.developer)}`,
    '',
    'Or watch all of it with the CLI:',
    `  ${commandName()} run ${request.agent} ${quote(request.input)}`,
  ];
}

export function bannerOf(started: Started): string {
  const { url, link, directory, keys, model, demo } = started;
  const facts = fields([
    ['  Sign in (once)', link],
    ['  API docs', `${url}/docs`],
    ['  Developer key', keys.developer],
    ['  Reviewer key', keys.reviewer],
    ['  Admin key', `in ${keyFile(directory, 'admin')}`],
    ['  Data', directory],
    ['  Model', model && `${model.model}, which agents name as "${model.name}"`],
  ]);
  const next = demo ? demoLines(started, demo) : [`The CLI finds this server by itself: ${commandName()} --help`];
  return ['', `Keelson is running at ${url}`, '', facts, '', ...next, '', 'Ctrl-C stops it; the data is kept.'].join(
    '\n',
  );
}
