import type { Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';
import { Card, Section } from '@/kit/page.tsx';
import { Text } from '@/kit/text.tsx';
import { Time } from '@/kit/time.tsx';
import { NameLinks } from '@/resources/name-links.tsx';
import { Review } from './review.tsx';

type Runner = Schemas['Runner'];

function RunnerCard({ runner }: { runner: Runner }): ReactNode {
  const { name, key, connected, since, seenAt, tools } = runner;
  const served = tools.filter(({ status }) => status === 'served').map((tool) => tool.name);
  return (
    <Card className="flex flex-col gap-2">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <h3 className="min-w-0 font-medium">
          <Text>{name}</Text>
        </h3>
        {connected ? <Badge tone="ok">Connected</Badge> : <Badge tone="danger">Silent</Badge>}
        <p className="min-w-0 grow text-muted max-md:order-last max-md:w-full">
          {connected ? 'Joined' : 'Last heard'} <Time at={connected ? since : seenAt} />, with the key{' '}
          <Text>{key.name}</Text>
        </p>
        {served.length < tools.length && <Review runner={runner} />}
      </div>
      {served.length > 0 ? (
        <NameLinks path="/tools/" names={served} />
      ) : (
        <p className="text-muted">It serves no tool yet.</p>
      )}
    </Card>
  );
}

export function RunnerList({ runners }: { runners: Runner[] }): ReactNode {
  return (
    <Section
      title="Machines"
      description="Each runner with the tools that it serves. One that stays silent is forgotten after a day."
    >
      {runners.length === 0 && <Card className="text-muted">None is connected. Start one with keelson runner.</Card>}
      <ul className="flex flex-col gap-2 empty:hidden">
        {runners
          .toSorted((one, other) => Number(other.connected) - Number(one.connected))
          .map((runner) => (
            <li key={runner.id}>
              <RunnerCard runner={runner} />
            </li>
          ))}
      </ul>
    </Section>
  );
}
