import { isDeepStrictEqual } from 'node:util';
import { Problem, stringifyJson, type JsonObject, type Signer } from '@keelson/contracts';
import { judge } from '@keelson/policy';
import { circumstancesOf } from '../calls/circumstances.ts';
import { toolOf } from '../definition.ts';
import type { Draft } from '../draft.ts';
import { preview } from '../effects/preview.ts';
import type { GateWorld } from '../world.ts';
import { callOfWait } from './approvals.ts';
import type { Wait } from './state.ts';

const refused = (why: string): Problem => new Problem('edit_refused', `The edit was refused: ${why}`);

/** Puts a reviewer's arguments through the gate in place of the model's. Earlier votes were for other arguments, and lapse. */
export function editApproval(draft: Draft, wait: Wait, given: JsonObject, by: Signer, world: GateWorld): void {
  const call = callOfWait(draft, wait);
  const tool = toolOf(world.definition, call);
  const circumstances = circumstancesOf(draft, { ...call, args: given }, tool, world.counters);
  const read = tool.reader().read(stringifyJson(given), circumstances);
  if (!read.ok) throw refused(`the arguments are not valid: ${read.error}`);
  const args = read.value;
  const bound = Object.keys(tool.resource?.bind ?? {});
  const overruled = bound.find(
    (key) => key in given && ![args, wait.args].some((one) => isDeepStrictEqual(given[key], one?.[key])),
  );
  if (overruled) throw refused(`"${overruled}" is bound by the tool, and cannot be changed`);
  if (isDeepStrictEqual(args, wait.args)) return;
  if (call.sends > 0) throw refused('the call has been sent once, with the arguments that it has');

  const { verdict, terms } = judge(world.rulebook, { ...circumstances, args });
  const [rule] = verdict.rules;
  if (verdict.ruling === 'block') throw refused(`the rule "${rule?.id}" blocks it: ${verdict.reason}`);
  draft.add('approval.edited', {
    waitId: wait.id,
    callId: call.id,
    by,
    args,
    shown: stringifyJson(Object.fromEntries(Object.entries(args).filter(([key]) => !bound.includes(key)))),
    verdict,
    terms: {
      rule: (terms ? rule?.id : wait.rule) ?? '',
      reason: verdict.reason ?? wait.reason,
      requirements: terms?.requirements ?? [],
      escalateAt: terms?.escalateAfterMs === undefined ? undefined : draft.now + terms.escalateAfterMs,
      deadline: Math.min(wait.deadline ?? draft.now, draft.now + (terms?.expiresInMs ?? Infinity)),
    },
  });
  preview(draft, call.id, world);
}
