import { parseJson, type Schemas } from '@keelson/sdk';
import { Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';
import { JsonView } from '@/kit/json-view.tsx';
import { Markdown } from '@/kit/markdown.tsx';
import { Text } from '@/kit/text.tsx';
import type { EventOf } from './log.ts';

export function structureIn(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? parseJson(text) : undefined;
  } catch {
    return undefined;
  }
}

/** A tool's result or a model's arguments, which may or may not be JSON. */
export function Payload({ children: text }: { children: string }): ReactNode {
  const value = structureIn(text);
  if (value !== undefined) return <JsonView value={value} />;
  return (
    <div className="rounded-md border bg-subtle px-3 py-2 font-mono text-xs leading-5">
      <Text>{text || '(empty)'}</Text>
    </div>
  );
}

export function UserParts({ parts }: { parts: Schemas['Part'][] }): ReactNode {
  return parts.map((part, index) => (
    <p key={index}>
      {part.type === 'file' && <Paperclip className="mr-1 inline size-3.5" />}
      <Text>{part.type === 'text' ? part.text : `${part.filename ?? 'File'} (${part.mediaType})`}</Text>
    </p>
  ));
}

/** What a model wrote, without its calls. */
export function ModelWords({ parts }: Pick<EventOf<'model.responded'>['data'], 'parts'>): ReactNode {
  return parts.map((part, index) => {
    if (part.type === 'call' || !part.text) return null;
    if (part.type === 'text') return <Markdown key={index}>{part.text}</Markdown>;
    return (
      <details key={index} className="text-muted">
        <summary>Reasoning</summary>
        <Text>{part.text}</Text>
      </details>
    );
  });
}

export function Provenance({ of }: { of: EventOf<'message.received'>['data']['provenance'] }): ReactNode {
  return (
    <span className="inline-flex flex-wrap gap-1">
      <Badge>Source: {of.source}</Badge>
      <Badge tone={of.trusted ? 'neutral' : 'warn'}>{of.trusted ? 'Trusted' : 'Untrusted'}</Badge>
      {of.private && <Badge tone="accent">Private</Badge>}
    </span>
  );
}
