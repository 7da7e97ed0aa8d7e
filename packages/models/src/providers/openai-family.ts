import type { Provider, Settings } from './provider.ts';

type Traits = Pick<Provider, 'argumentsAsText' | 'strictTools' | 'transientStatuses'>;

/** What OpenAI, Azure and the servers that imitate them have in common. */
export const familyTraits = ({ options }: Settings): Traits => ({
  argumentsAsText: true,
  strictTools: options.strictJsonSchema === true || undefined,
  transientStatuses: [408, 409, 429],
});
