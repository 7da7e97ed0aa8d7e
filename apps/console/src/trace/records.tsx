import type { Run } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { JsonView } from '@/kit/json-view.tsx';
import { Section } from '@/kit/page.tsx';
import { COLUMN } from './conversation.tsx';

export function Records({ state }: Pick<Run, 'state'>): ReactNode {
  return (
    <div tabIndex={0} className="min-h-0 flex-1 overflow-y-auto -outline-offset-2">
      <div className={COLUMN}>
        {Object.entries(state).map(([name, records]) => (
          <Section key={name} title={name}>
            <JsonView value={records} />
          </Section>
        ))}
      </div>
    </div>
  );
}
