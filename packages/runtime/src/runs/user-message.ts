import { stringifyJson, type Content, type EventData } from '@keelson/contracts';

export function userMessage(id: string, content: Content, trusted: boolean): EventData<'message.received'> {
  const provenance = { source: 'user' as const, trusted };
  if (Array.isArray(content)) return { id, content, provenance };
  return {
    id,
    content: [{ type: 'text', text: typeof content === 'string' ? content : stringifyJson(content) }],
    provenance,
  };
}
