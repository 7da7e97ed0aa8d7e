import type { Wait } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { Card, Section } from '@/kit/page.tsx';
import { Text } from '@/kit/text.tsx';

export function Evidence({ evidence }: Pick<Wait, 'evidence'>): ReactNode {
  const description =
    evidence.length > 0
      ? 'Word of this call that came too late to count.'
      : 'No late answer has come. Look in the system behind the tool to see whether the call took effect.';
  return (
    <Section title="Evidence" description={description}>
      {evidence.map(({ outcome, result }, index) => (
        <Card key={index}>
          <p className="text-xs text-muted">Outcome: {outcome}</p>
          <Text>{result}</Text>
        </Card>
      ))}
    </Section>
  );
}
