import type { GateTool } from '../definition.ts';
import { askQuestion } from '../waits/questions.ts';
import { builtInTool } from './built-in.ts';

export const ASK_HUMAN: GateTool = builtInTool(
  {
    name: 'ask_human',
    description: 'Ask a person a question and wait for the answer.',
    schema: {
      type: 'object',
      properties: {
        question: { type: 'string', minLength: 1, maxLength: 10_000 },
        choices: { type: 'array', items: { type: 'string', minLength: 1, maxLength: 500 }, maxItems: 50 },
        to: {
          type: 'string',
          enum: ['reviewer', 'user'],
          default: 'reviewer',
          description: 'Staff, or the user whom you work for',
        },
      },
      required: ['question'],
    },
  },
  (draft, call) => {
    const {
      question: text,
      choices,
      to,
    } = call.args as { question: string; choices?: string[]; to: 'reviewer' | 'user' };
    askQuestion(draft, call, { text, choices, to });
  },
);
