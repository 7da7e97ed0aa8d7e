import { dataOf, type Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { formatCount, formatPlural, formatWord } from '@/kit/format.ts';
import { JsonView } from '@/kit/json-view.tsx';
import { Loaded } from '@/kit/states.tsx';
import { Text } from '@/kit/text.tsx';
import { Provenance } from './content.tsx';
import { Latest } from './latest.tsx';

function Message({ role, provenance, parts }: Schemas['RunContext']['messages'][number]): ReactNode {
  return (
    <article className={`space-y-2 rounded-md border p-3 ${provenance.trusted ? '' : 'border-warn/50'}`}>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="font-medium">{formatWord(role)}</h3>
        <Provenance of={provenance} />
      </div>
      {parts.map((part, index) => (
        <div key={index}>
          {part.type === 'text' && typeof part.text === 'string' ? <Text>{part.text}</Text> : <JsonView value={part} />}
        </div>
      ))}
    </article>
  );
}

export function ModelContext({ runId, seq }: { runId: string; seq: number }): ReactNode {
  const context = useApiQuery(
    ['context', runId, seq],
    ({ api }, signal) =>
      dataOf(api.GET('/v1/runs/{id}/context', { params: { path: { id: runId }, query: { seq } }, signal })),
    { staleTime: 'static' },
  );
  return (
    <Loaded query={context}>
      {({ model, maxOutputTokens, tools, messages }) => (
        <div className="flex flex-col gap-3 py-3">
          <p className="text-muted">
            {formatPlural(messages.length, 'message')} to {model}, which could write {formatCount(maxOutputTokens)}{' '}
            tokens.
          </p>
          {tools.length > 0 && (
            <details>
              <summary className="min-h-6">{formatPlural(tools.length, 'tool')} on offer</summary>
              <JsonView depth={1} value={Object.fromEntries(tools.map(({ name, ...tool }) => [name, tool]))} />
            </details>
          )}
          <Latest items={messages}>{(message, index) => <Message key={index} {...message} />}</Latest>
        </div>
      )}
    </Loaded>
  );
}
