import { RECORD_TOOL, SYSTEM_TEXT } from '../../harness/workload.ts';
import { RULES } from './policy.ts';

export const AGENT = 'recorder';

// Every call sends the whole history again, so a long run's tokens and cost grow with the square of its turns.
const LIMITS = { turns: 10_000, toolCalls: 10_000, tokens: 1_000_000_000, seconds: 3600, usd: 10_000 };

export function resourcesFor(worldUrl: string, stream = false): object[] {
  return [
    {
      kind: 'Model',
      name: 'mock',
      provider: 'openai-compatible',
      model: 'mock',
      baseUrl: `${worldUrl}/v1`,
      stream,
      // A free model would spare the ledger its work.
      price: { input: 2.5, output: 10 },
      // The mock counts the results in the history, so none may be trimmed away.
      contextWindow: 10_000_000,
    },
    {
      kind: 'Tool',
      name: RECORD_TOOL.name,
      description: RECORD_TOOL.description,
      input: RECORD_TOOL.parameters,
      effect: 'write',
      http: { url: `${worldUrl}/tool`, method: 'POST' },
    },
    { kind: 'Policy', name: 'records', rules: RULES.map((rule) => ({ ...rule, tools: [RECORD_TOOL.name] })) },
    { kind: 'Budget', name: 'monthly', scope: 'tenant', period: 'month', usd: 1_000_000 },
    { kind: 'Agent', name: AGENT, model: 'mock', directives: SYSTEM_TEXT, tools: [RECORD_TOOL.name], limits: LIMITS },
  ];
}
