import { stringifyJson, type Content, type EventData, type FileRef } from '@keelson/contracts';

export function userMessage(
  id: string,
  content: Content,
  trusted: boolean,
  files?: FileRef[],
): EventData<'message.received'> {
  const provenance = { source: 'user' as const, trusted };
  if (Array.isArray(content)) return { id, content, files, provenance };
  return {
    id,
    content: [{ type: 'text', text: typeof content === 'string' ? content : stringifyJson(content) }],
    files,
    provenance,
  };
}
