import { stringifyJson, type ToolResource } from '@keelson/contracts';
import { valueOf } from '@keelson/policy';
import type { Answer, Call, CallEnd } from '../calls/call.ts';
import { finishCall } from '../calls/finish.ts';
import { resourceOf, toolOf } from '../definition.ts';
import type { Draft } from '../draft.ts';
import { declareUnknown } from '../waits/unknown-outcomes.ts';
import type { GateWorld } from '../world.ts';
import { evaluatorOf } from './follow-up.ts';
import { settleItems } from './items.ts';
import { readBack } from './read-back.ts';

const UNSHAPED = "The result is withheld, because it does not have the form that the tool's `shape` expects.";

/** A shape may be there to keep fields from the model, so a result that it cannot take is not shown either. */
function shaped(
  draft: Draft,
  call: Call,
  { result }: Answer,
  { shape }: ToolResource,
  world: GateWorld,
): Partial<CallEnd> {
  if (shape === undefined || result === '') return {};
  const value = evaluatorOf(draft, call, world, { result }).value(shape);
  if (!value.ok) return { shown: '', note: UNSHAPED };
  return { shown: typeof value.value === 'string' ? value.value : stringifyJson(value.value) };
}

/** Ends a call with what the tool said, as a success unless `more` says otherwise. */
export function finishWithAnswer(
  draft: Draft,
  call: Call,
  answer: Answer,
  world: GateWorld,
  more?: Partial<CallEnd>,
): void {
  const { result, provenance, omittedBytes, files } = answer;
  const outcome = result === '' && !files && !more?.accepted ? 'empty' : 'ok';
  const shape = shaped(draft, call, answer, resourceOf(world.definition, call), world);
  const note = more?.note && shape.note ? `${more.note} ${shape.note}` : (more?.note ?? shape.note);
  finishCall(draft, call, { outcome, result, provenance, omittedBytes, files, ...shape, ...more, note });
}

/** Ends the call if its answer is not what a success looks like, and tells whether it did. */
function endIfUnsound(draft: Draft, call: Call, answer: Answer, world: GateWorld): boolean {
  const { effect, assertions = [] } = resourceOf(world.definition, call);
  const evaluator = assertions.length > 0 ? evaluatorOf(draft, call, world, { result: answer.result }) : undefined;
  for (const { assert, message = assert } of assertions) {
    const holds = evaluator?.holds(assert);
    if (holds) continue;
    const note = `The tool answered, but its result fails a check: ${message}`;
    if (holds === false || effect === 'read') finishWithAnswer(draft, call, answer, world, { outcome: 'error', note });
    else declareUnknown(draft, call, `The check "${assert}" cannot be made on its answer: ${answer.result}`);
    return true;
  }
  // Of a result that was cut, only the beginning is here.
  const checked = answer.omittedBytes
    ? undefined
    : toolOf(world.definition, call).resultSchema()?.check(valueOf(answer.result));
  if (!checked || checked.ok) return false;
  const note = "The result does not satisfy the tool's output schema.";
  const mismatch = { ...answer, result: `${checked.error}\n\n${answer.result}` };
  // A write has had its effect or not, whatever the form of its answer.
  finishWithAnswer(
    draft,
    call,
    mismatch,
    world,
    effect === 'read' ? { outcome: 'error', note } : { accepted: true, note },
  );
  return true;
}

/** The tool says that all of this call is done. */
export function confirm(draft: Draft, call: Call, answer: Answer, world: GateWorld): void {
  if (resourceOf(world.definition, call).readBack && !draft.state.lifecycle.cancel)
    readBack(draft, call, answer, world);
  else finishWithAnswer(draft, call, answer, world);
}

/** Takes the tool's last word on a call through the checks that the tool declares. */
export function concludeAnswer(draft: Draft, call: Call, answer: Answer, world: GateWorld): void {
  if (endIfUnsound(draft, call, answer, world)) return;
  (resourceOf(world.definition, call).items ? settleItems : confirm)(draft, call, answer, world);
}
