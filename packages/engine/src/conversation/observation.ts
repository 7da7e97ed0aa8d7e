import { stringifyJson, type FileRef, type Provenance } from '@keelson/contracts';
import { listAt } from '@keelson/policy';
import { argsOf, succeeded, type Call, type CallEnd } from '../calls/call.ts';
import { REPEATS_TO_STOP, REPEATS_TO_WARN } from '../calls/finish.ts';
import { describeFiles } from './files.ts';
import { marked } from './marking.ts';

/** A call's result as the model reads it. */
export interface Observation {
  callId: string;
  /** When the call ended. */
  at: number;
  wireId: string;
  name: string;
  isError: boolean;
  text: string;
  provenance: Provenance;
}

export const OWN_WORDS: Provenance = { source: 'platform', trusted: true };

const ITEMS_SHOWN_LENGTH = 4000;

/** A result that has a shape is offered in no other form. */
export const filesShownBy = ({ files = [], shown, omittedBytes }: CallEnd): FileRef[] =>
  shown !== undefined && omittedBytes ? files.slice(1) : files;

function bodyOf(end: CallEnd): string {
  const { outcome, accepted, note, result, shown = result, provenance } = end;
  const files = end.files ? describeFiles(filesShownBy(end)) : '';
  const content = marked(shown && files ? `${shown}\n\n${files}` : shown || files, provenance);
  const text = note ? `${note} ${content}`.trimEnd() : content;
  if (accepted) return `[accepted] The tool took the job and has not confirmed that it is done. ${text}`;
  if (outcome === 'ok') return note ? `[note] ${text}` : text;
  return `[${outcome}] ${text || (outcome === 'empty' ? 'The call succeeded and returned nothing.' : 'The tool gave no reason.')}`;
}

function originOf({ reused, via }: CallEnd): string {
  if (via !== undefined) return `[fallback] The tool was out of reach, so ${via} was called in its place.\n`;
  if (reused?.from === 'cache') {
    const asked = reused.question === undefined ? '' : `, for the similar question ${stringifyJson(reused.question)}`;
    return `[cached] This was read ${Math.round(reused.ageMs / 1000)} seconds ago${asked}.\n`;
  }
  return reused ? '[duplicate] This was done before, and has not been done again. The first result follows.\n' : '';
}

function cutOf({ omittedBytes, files = [], shown }: CallEnd): string {
  const advice =
    files[0] && shown === undefined ? `Read on or search with read_file, in ${files[0].id}.` : 'Ask for less.';
  return omittedBytes ? `\n\n[cut] At least ${omittedBytes} more bytes are not shown. ${advice}` : '';
}

function resultOf({ id, end, editedTo }: Call): string {
  if (!end) throw new Error(`The call ${id} has no result yet`);
  const { repeats = 1 } = end;
  let text = originOf(end) + bodyOf(end) + cutOf(end);
  if (editedTo)
    text = `[edited] A reviewer changed the arguments of this call to ${editedTo}. What follows is about those.\n${text}`;
  if (repeats >= REPEATS_TO_WARN) {
    text += `\n\n[no progress] This call has had this result ${repeats} times. Try another way; at ${REPEATS_TO_STOP} the run stops.`;
  }
  return text;
}

function partOf(part: Call): string {
  const items = listAt(argsOf(part), part.each ?? '') ?? [];
  const list = stringifyJson(items);
  const shown = list.length > ITEMS_SHOWN_LENGTH ? `${list.slice(0, ITEMS_SHOWN_LENGTH)}… (cut)` : list;
  return `For ${items.length} of the items, ${shown}:\n${resultOf(part)}`;
}

/** One observation for each call that the model made, even if the gate split it. */
export function observe(parts: readonly [Call, ...Call[]]): Observation {
  const [{ proposalId: callId, endAt: at, wireId, name }] = parts;
  const text =
    parts.length === 1
      ? resultOf(parts[0])
      : ['[split] The items were handled in parts.', ...parts.map(partOf)].join('\n\n');
  const isError = !parts.some(({ end }) => succeeded(end));
  const sources = parts.flatMap(({ end }) => end?.provenance ?? []);
  return {
    callId,
    at,
    wireId,
    name,
    isError,
    text,
    provenance: sources.find(({ trusted }) => !trusted) ?? sources[0] ?? OWN_WORDS,
  };
}
