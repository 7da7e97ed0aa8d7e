import { stringifyJson, toUsd } from '@keelson/contracts';
import { finishCall } from '../calls/finish.ts';
import { toolsetOf, type GateTool } from '../definition.ts';
import { timeLeftMs } from '../spending/limits.ts';
import { builtInTool } from './built-in.ts';

export const INSPECT_SELF: GateTool = builtInTool(
  {
    name: 'inspect_self',
    description: 'See your tools, what is left of your limits, and what was compacted.',
    schema: { type: 'object', properties: {} },
  },
  (draft, call, definition) => {
    const { state } = draft;
    const { limits } = state.lifecycle.invocation;
    const { turns, toolCalls, inputTokens, outputTokens, nanos } = state.spending.invocation;
    const { offers, hidden } = toolsetOf(state, definition);
    const offered = offers.map(({ name }) => name);
    const left = {
      turns: limits.turns - turns,
      toolCalls: limits.toolCalls - toolCalls,
      tokens: limits.tokens - inputTokens - outputTokens,
      seconds: Math.floor(timeLeftMs(state) / 1000),
      usd: Number((limits.usd - toUsd(nanos)).toFixed(6)),
    };
    const result = stringifyJson({
      turn: state.spending.run.turns,
      tools: offered,
      toolsToSearch: hidden?.tools.filter(({ offer }) => !offered.includes(offer.name)).length,
      left,
      compactions: state.context.compactions,
      turnsNoLongerShown: state.context.folds.through,
    });
    finishCall(draft, call, { outcome: 'ok', result });
  },
);
