import { stringifyJson, type ToolResource } from '@keelson/contracts';
import { listAt, narrow, type Evaluator } from '@keelson/policy';
import { backoffMs } from '../backoff.ts';
import type { Answer, Call } from '../calls/call.ts';
import { finishCall } from '../calls/finish.ts';
import { itemsOfCall, splitCall } from '../calls/split.ts';
import { resourceOf, toolOf } from '../definition.ts';
import type { Draft } from '../draft.ts';
import { declareUnknown } from '../waits/unknown-outcomes.ts';
import type { GateWorld } from '../world.ts';
import { confirm, finishWithAnswer } from './conclude.ts';
import { evaluatorOf } from './follow-up.ts';

/** In the order in which the parts then stand. */
const FATES = ['completed', 'failed', 'unreported', 'retry'] as const;
type ItemFate = (typeof FATES)[number];
type Items = NonNullable<ToolResource['items']>;

function keysOf(evaluator: Evaluator, source: string | undefined): Set<string> {
  const listed = source === undefined ? undefined : evaluator.value(source);
  return new Set(listed?.ok && Array.isArray(listed.value) ? listed.value.map((key) => stringifyJson(key)) : []);
}

/** An item that is in neither list, or in both, has not been reported. */
function sortItems(call: Call, items: Items, evaluator: Evaluator): Record<ItemFate, number[]> {
  const [completed, failed, retry] = [items.completed, items.failed, items.retry].map((source) =>
    keysOf(evaluator, source),
  );
  const list = listAt(call.args ?? {}, items.each) ?? [];
  const sorted: Record<ItemFate, number[]> = { completed: [], failed: [], unreported: [], retry: [] };
  for (const index of call.each === items.each ? itemsOfCall(call) : list.keys()) {
    const key = evaluator.value(items.key, list[index] ?? null);
    const isIn = (keys: Set<string> | undefined): boolean => key.ok && keys?.has(stringifyJson(key.value)) === true;
    if (isIn(completed) === isIn(failed)) sorted.unreported.push(index);
    else sorted[isIn(completed) ? 'completed' : isIn(retry) ? 'retry' : 'failed'].push(index);
  }
  return sorted;
}

function mayRetry(draft: Draft, call: Call, items: readonly number[], world: GateWorld): boolean {
  const { args = {}, each = '', itemRetries } = call;
  if (draft.state.lifecycle.cancel || itemRetries >= resourceOf(world.definition, call).retries) return false;
  return toolOf(world.definition, call).reader().accepts(narrow(args, { each, items }));
}

function settlePart(draft: Draft, part: Call, fate: ItemFate, answer: Answer | undefined, world: GateWorld): void {
  const note = 'The tool reports that these items failed.';
  if (fate === 'completed' && answer) confirm(draft, part, answer, world);
  else if (fate === 'failed' && answer) finishWithAnswer(draft, part, answer, world, { outcome: 'error', note });
  else if (fate === 'failed') finishCall(draft, part, { outcome: 'error', result: note });
  else if (fate !== 'unreported') return;
  else if (part.effect === 'read')
    finishCall(draft, part, { outcome: 'error', result: 'The tool did not report on these items.' });
  else declareUnknown(draft, part, 'The tool answered, and did not say what became of these items.');
}

/** Splits a batch by what became of its items. Each part then ends, or goes again, as a call of its own. */
export function settleItems(draft: Draft, call: Call, answer: Answer, world: GateWorld): void {
  const { items } = resourceOf(world.definition, call);
  if (!items) throw new Error(`The tool ${call.tool} reports no items`);
  const sorted = sortItems(call, items, evaluatorOf(draft, call, world, { result: answer.result }));
  const canSplit = call.each === items.each && !call.serves;
  if (!canSplit || !mayRetry(draft, call, sorted.retry, world)) {
    sorted.failed = [...sorted.failed, ...sorted.retry.splice(0)].toSorted((left, right) => left - right);
  }
  const fates = FATES.filter((fate) => sorted[fate].length > 0);
  const [only = 'completed'] = fates;
  if (fates.length <= 1 && only !== 'retry') return settlePart(draft, call, only, answer, world);
  if (!canSplit) return declareUnknown(draft, call, `Only some of its items are reported as done: ${answer.result}`);

  const { state, now } = draft;
  const againAt = fates.includes('retry') ? now + backoffMs(`${state.id} ${state.seq}`, call.itemRetries) : undefined;
  const parts = splitCall(
    draft,
    call,
    fates.map((fate) => sorted[fate]),
    againAt,
  );
  // The first part carries the answer, so that the log and the model have it once.
  for (const [index, part] of parts.entries())
    settlePart(draft, part, fates[index] ?? only, index === 0 ? answer : undefined, world);
}
