import { stringifyJson, type Provenance } from '@keelson/contracts';
import { listAt } from '@keelson/policy';
import { REPEATS_TO_STOP, REPEATS_TO_WARN } from '../calls/finish.ts';
import { argsOf, type Call } from '../calls/state.ts';
import { marked } from './marking.ts';

/** A call's result as the model reads it. */
export interface Observation {
  wireId: string;
  name: string;
  isError: boolean;
  text: string;
  provenance: Provenance;
}

export const OWN_WORDS: Provenance = { source: 'platform', trusted: true };

const ITEMS_SHOWN_LENGTH = 4000;

function resultOf({ id, end, editedTo }: Call): string {
  if (!end) throw new Error(`The call ${id} has no result yet`);
  const { outcome, accepted, omittedBytes, repeats = 1 } = end;
  const result = marked(end.result, end.provenance);
  let text = outcome === 'ok' ? result : `[${outcome}] ${result || 'The call succeeded and returned nothing.'}`;
  if (accepted) text = `[accepted] The tool took the job and has not confirmed that it is done. ${result}`;
  if (editedTo)
    text = `[edited] A reviewer changed the arguments of this call to ${editedTo}. What follows is about those.\n${text}`;
  if (omittedBytes) text += `\n\n[cut] At least ${omittedBytes} more bytes are not shown. Ask for less.`;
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
  const [{ wireId, name }] = parts;
  const text =
    parts.length === 1
      ? resultOf(parts[0])
      : ['[split] The items were handled in parts.', ...parts.map(partOf)].join('\n\n');
  const isError = parts.every(({ end }) => end?.outcome !== 'ok' && end?.outcome !== 'empty');
  const sources = parts.flatMap(({ end }) => end?.provenance ?? []);
  return {
    wireId,
    name,
    isError,
    text,
    provenance: sources.find(({ trusted }) => !trusted) ?? sources[0] ?? OWN_WORDS,
  };
}
