import { dataOf, type Keelson } from '@keelson/sdk';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { useCan } from '@/api/session.ts';
import { LinkButton } from '@/kit/button.tsx';
import { Card, Section } from '@/kit/page.tsx';
import { EmptyState, Loaded } from '@/kit/states.tsx';

const STEPS = [
  { list: '/v1/models', href: '/models/', title: 'Connect a model', text: 'A provider, a model’s name and its key.' },
  {
    list: '/v1/agents',
    href: '/agents/',
    title: 'Create an agent',
    text: 'Its directives, and the tools it may call.',
  },
  { list: '/v1/budgets', href: '/budgets/', title: 'Set a budget', text: 'An admin limits what agents may spend.' },
  { list: '/v1/runs', href: '/playground/', title: 'Start a run', text: 'In the playground, or with keelson run.' },
] as const;

const readProgress = ({ api }: Keelson): Promise<boolean[]> =>
  Promise.all(
    STEPS.map(async ({ list }) => {
      const { items } = await dataOf<{ items: unknown[] }>(api.GET(list, { params: { query: { limit: 1 } } }));
      return items.length > 0;
    }),
  );

function Steps({ done }: { done: boolean[] }): ReactNode {
  return (
    <ol className="divide-y">
      {STEPS.map(({ href, title, text }, index) => (
        <li key={href} className="flex items-center gap-3 px-4 py-3">
          {done[index] ? (
            <CircleCheck role="img" aria-label="Done" className="text-ok" />
          ) : (
            <Circle className="text-muted" />
          )}
          <div className="min-w-0 flex-1">
            <p className="font-medium">{title}</p>
            <p className="text-muted">{text}</p>
          </div>
          <LinkButton
            href={href}
            prefetch={false}
            aria-label={`Open: ${title}`}
            variant={index === done.indexOf(false) ? 'primary' : 'secondary'}
          >
            Open
          </LinkButton>
        </li>
      ))}
    </ol>
  );
}

export function FirstSteps(): ReactNode {
  const canBuild = useCan('configure');
  const progress = useApiQuery(['overview', 'first-steps'], readProgress, { enabled: canBuild });
  if (!canBuild) {
    return (
      <EmptyState title="No runs yet">
        Once a developer starts one, this page shows how runs end, what they cost and what waits for you.
      </EmptyState>
    );
  }
  return (
    <Section
      title="No runs yet"
      description="After the first, this page shows how runs end, what they cost and what is waiting."
    >
      <Card className="p-0">
        <Loaded query={progress}>{(done) => <Steps done={done} />}</Loaded>
      </Card>
    </Section>
  );
}
