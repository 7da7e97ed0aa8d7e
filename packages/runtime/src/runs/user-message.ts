import { Problem, stringifyJson, suggestion, type Content, type EventData, type FileRef } from '@keelson/contracts';

interface Given {
  trusted: boolean;
  toolChoice?: string;
}

export function userMessage(
  id: string,
  content: Content,
  { trusted, toolChoice }: Given,
  files?: FileRef[],
): EventData<'message.received'> {
  const parts = Array.isArray(content)
    ? content
    : [{ type: 'text' as const, text: typeof content === 'string' ? content : stringifyJson(content) }];
  return { id, content: parts, files, provenance: { source: 'user', trusted }, toolChoice };
}

export function requireAmong(tools: readonly string[], path: string, name: string | undefined): void {
  if (name === undefined || tools.includes(name)) return;
  throw Problem.of('invalid_request', [
    { path, message: `The agent has no tool "${name}" here.${suggestion(name, tools)}` },
  ]);
}
