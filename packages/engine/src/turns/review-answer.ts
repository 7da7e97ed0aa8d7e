import { CAPS, messageOf, parseOutsideJson, type Json } from '@keelson/contracts';
import type { Checked, Schema } from '@keelson/policy';
import { choiceOf } from '../context/forcing.ts';
import type { Draft } from '../draft.ts';
import { failRun } from '../lifecycle/ending.ts';
import type { World } from '../world.ts';
import type { Turn } from './state.ts';

const MOST_REJECTIONS = 2;

/** Models without a JSON mode put their JSON in a Markdown fence. */
function unfenced(text: string): string {
  const trimmed = text.trim();
  return trimmed.startsWith('```') && trimmed.endsWith('```') ? trimmed.slice(3, -3).replace(/^json/i, '') : trimmed;
}

function checkAnswer({ text, stop }: NonNullable<Turn['answer']>, schema: Schema | undefined): Checked<Json> {
  if (stop === 'length') return { ok: false, error: 'it was cut off at the limit on output tokens' };
  if (stop === 'too_many_calls')
    return { ok: false, error: `it had more than ${CAPS.callsPerTurn} calls, so none of them ran` };
  if (!schema) return { ok: true, value: text };
  try {
    return schema.check(parseOutsideJson(unfenced(text)));
  } catch (error) {
    return { ok: false, error: `it must be JSON alone, in the required schema (${messageOf(error).slice(0, 200)})` };
  }
}

/** Completes the run with an answer that passes, and sends back one that does not. */
export function reviewAnswer(draft: Draft, { definition }: World): void {
  const { turn, conversation } = draft.state;
  if (!turn.answer) return;
  if (turn.answer.stop === 'refusal') {
    const words = turn.answer.text ? `: ${turn.answer.text.slice(0, 1000)}` : '';
    return failRun(draft, { reason: `The model refused to answer${words}`, cause: { code: 'model_refused' } });
  }
  // The answer was written without a message that has arrived since, so the model gets another turn.
  if (conversation.inbox.length > 0) return;

  const choice = choiceOf(draft.state, definition);
  const checked = choice
    ? { ok: false as const, error: `you must first call ${choice}` }
    : checkAnswer(turn.answer, definition.answerSchema);
  if (checked.ok) return draft.add('run.finished', { status: 'completed', output: checked.value });
  if (turn.rejections < MOST_REJECTIONS) {
    return draft.add('answer.rejected', {
      feedback: `Your answer cannot be used: ${checked.error}. Write it again in full.`,
    });
  }
  failRun(draft, {
    reason: `The model gave ${MOST_REJECTIONS + 1} answers that cannot be used; the last: ${checked.error}`,
    cause: { code: 'answer_rejected' },
  });
}
