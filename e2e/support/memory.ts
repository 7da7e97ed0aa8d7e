import { calls } from './platform.ts';

export const remember = (text, more = {}) => ['remember', { text, evidence: 'Said so', ...more }];

/** A read of untrusted content. */
export const ASK = ['web'];

/** Makes the calls that the run's input lists, one a turn. */
function script({ messages }) {
  const listed = JSON.parse(messages.find(({ role }) => role === 'user').content);
  const first = messages.find((message) => message.tool_calls)?.tool_calls[0].function;
  const atStart = first?.name === 'recall' && first.arguments === '{}';
  const next = listed[messages.filter(({ role }) => role === 'tool').length - Number(atStart)];
  return next ? calls(next) : { text: 'Done' };
}

/** A tenant whose agent has a memory. `act` has it make some calls for an end user. */
export async function withMemory(platform, { memory = {}, ...options } = {}) {
  const tools = { web: { effect: 'read' }, crm: { effect: 'read', handler: () => ({ drink: 'green tea' }) } };
  const given = await platform.setUp({ script, tools, agent: { tools: ['web'], memory }, ...options });
  const act = (id, ...listed) => given.admin.run({ input: JSON.stringify(listed), onBehalfOf: id && { id } });
  return { ...given, act };
}
