import { callOutcome, effectClass, runMode } from '@keelson/contracts';
import { ANY, listOf, ofType, oneOf, recordOf, type Shape } from './shape.ts';

const [TEXT, NUMBER, FLAG, OBJECT] = [ofType('string'), ofType('number'), ofType('boolean'), ofType('object')];

/** Told from other text by its identity. */
export const TOOL_NAME: Shape = ofType('string');

export const EARLIER_CALL: Shape = recordOf({
  id: TEXT,
  tool: TOOL_NAME,
  args: OBJECT,
  outcome: oneOf([...callOutcome.options, 'pending']),
  result: ANY,
});

/** The variables that are the same for every rule, as `variablesOf` fills them. */
export const FIXED_VARIABLES: Record<string, Shape> = {
  tool: recordOf({ name: TOOL_NAME, effect: oneOf(effectClass.options), labels: listOf(TEXT) }),
  agent: recordOf({ name: TEXT, version: NUMBER }),
  user: OBJECT,
  run: recordOf({
    id: TEXT,
    mode: oneOf(runMode.options),
    metadata: OBJECT,
    turns: NUMBER,
    toolCalls: NUMBER,
    tokens: NUMBER,
    usd: NUMBER,
    untrusted: FLAG,
    private: FLAG,
  }),
  now: ANY,
  calls: listOf(EARLIER_CALL),
};
