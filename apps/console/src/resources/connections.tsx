import { dataOf } from '@keelson/sdk';
import { PlugZap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiMutation } from '@/api/queries.ts';
import { Button } from '@/kit/button.tsx';
import { formatDuration } from '@/kit/format.ts';
import { ErrorNotice, Notice } from '@/kit/notice.tsx';
import { Card, Section } from '@/kit/page.tsx';
import { Line, Text } from '@/kit/text.tsx';

export function Connection({
  collection,
  name,
}: {
  collection: 'models' | 'tools' | 'mcp-servers';
  name: string;
}): ReactNode {
  const { mutate, data, error, isPending } = useApiMutation(
    ({ api }) => dataOf(api.POST(`/v1/${collection}/{name}/connection-test`, { params: { path: { name } } })),
    { inlineError: true },
  );
  return (
    <div role="group" aria-label={name} className="flex flex-col gap-2 p-3">
      <div className="flex items-center gap-2">
        <Line className="flex-1 font-medium">{name}</Line>
        <Button icon={PlugZap} busy={isPending} onClick={() => mutate()}>
          Test connection
        </Button>
      </div>
      {data && (
        <Notice tone={data.ok ? 'ok' : 'danger'}>
          <Text>{data.message}</Text> ({formatDuration(data.durationMs)})
        </Notice>
      )}
      <ErrorNotice error={error} />
    </div>
  );
}

export function Connections({ model, tools = [] }: { model?: string; tools?: string[] }): ReactNode {
  const description = [
    model && 'A model gets one tiny request, which its provider may bill and no budget counts.',
    tools.length > 0 && 'A tool is never called: the test shows only that its server is allowed and answers.',
  ];
  return (
    <Section
      title={model && tools.length > 0 ? 'Connections' : 'Connection'}
      description={description.filter(Boolean).join(' ')}
    >
      <Card className="divide-y p-0">
        {model && <Connection collection="models" name={model} />}
        {tools.map((name) => (
          <Connection key={name} collection="tools" name={name} />
        ))}
      </Card>
    </Section>
  );
}
