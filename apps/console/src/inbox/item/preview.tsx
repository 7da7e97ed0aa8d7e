import type { Wait } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { Notice } from '@/kit/notice.tsx';
import { Card, Section } from '@/kit/page.tsx';
import { Text } from '@/kit/text.tsx';
import { structureIn } from '@/trace/content.tsx';
import { Schema } from '../call/schema.ts';
import { Value } from '../call/value.tsx';

function Answer({ outcome, result }: NonNullable<Wait['preview']>): ReactNode {
  if (outcome === 'pending') return <p className="text-muted">The dry run has not answered yet.</p>;
  if (outcome === 'ok' || outcome === 'empty')
    return (
      <Card>
        <Value value={structureIn(result) ?? result} schema={new Schema({})} />
      </Card>
    );
  return (
    <Notice tone="warn">
      The dry run gave no preview. <Text>{result}</Text>
    </Notice>
  );
}

export function Preview({ wait: { preview, status } }: { wait: Wait }): ReactNode {
  if (!preview || (preview.outcome === 'pending' && status !== 'pending')) return null;
  return (
    <Section title="What it would do" description="The tool's own answer to a dry run. Nothing has been changed.">
      <Answer {...preview} />
    </Section>
  );
}
