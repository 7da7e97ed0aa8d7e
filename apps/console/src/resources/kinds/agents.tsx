'use client';

import type { Schemas } from '@keelson/sdk';
import { Activity, Bot, MessagesSquare } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useCan } from '@/api/session.ts';
import { LinkButton } from '@/kit/button.tsx';
import { formatPlural, formatSpan, formatUsd } from '@/kit/format.ts';
import { JsonView } from '@/kit/json-view.tsx';
import { Card, Facts, Section } from '@/kit/page.tsx';
import type { Column } from '@/kit/table.tsx';
import { Line, Text } from '@/kit/text.tsx';
import { Connections } from '../connections.tsx';
import { BUILT_IN_TOOLS, NameLinks } from '../name-links.tsx';
import { ResourceScreen } from '../resource-screen.tsx';
import { AGENT_TEMPLATES } from './templates.ts';

type Agent = Schemas['AgentVersion'];

const COLUMNS: Column<Agent>[] = [
  { header: 'Model', className: 'w-36 md:w-48', cell: ({ model }) => <Line>{model}</Line> },
  { header: 'Tools', numeric: true, hideOnPhone: true, className: 'w-20', cell: ({ tools }) => tools.length },
];

function describeLimits({ turns, toolCalls, tokens, seconds, usd }: Agent['limits'] = {}): string {
  const set = [
    turns !== undefined && formatPlural(turns, 'turn'),
    toolCalls !== undefined && formatPlural(toolCalls, 'call'),
    tokens !== undefined && formatPlural(tokens, 'token'),
    seconds !== undefined && formatSpan(seconds * 1000),
    usd !== undefined && formatUsd(usd),
  ];
  return set.filter(Boolean).join(' · ') || 'The defaults';
}

function MemoryLink({ name, shared }: { name: string; shared?: boolean }): ReactNode {
  return (
    <Link href={`/memory/?${new URLSearchParams({ memory: name })}`} prefetch={false} className="link">
      {name}, {shared ? 'shared by all end users' : 'for each end user'}
    </Link>
  );
}

const summary = ({ name, model, tools, contexts, skills, memory, limits, directives, output }: Agent): ReactNode => (
  <>
    <Facts
      facts={[
        ['Model', <NameLinks key="model" path="/models/" names={[model]} />],
        ['Tools', <NameLinks key="tools" path="/tools/" names={tools} />],
        [
          'Contexts',
          contexts && (
            <NameLinks path="/contexts/" names={contexts.map((one) => (typeof one === 'string' ? one : one.name))} />
          ),
        ],
        ['Skills', skills && <NameLinks path="/skills/" names={skills} />],
        ['Memory', memory && <MemoryLink name={memory.name ?? name} shared={memory.shared} />],
        ['Limits', describeLimits(limits)],
      ]}
    />
    {directives && (
      <Section title="Directives">
        <Card>
          <Text>{directives}</Text>
        </Card>
      </Section>
    )}
    {output && (
      <Section title="Schema of the answer">
        <JsonView value={output} />
      </Section>
    )}
  </>
);

function Links({ agent }: { agent: string }): ReactNode {
  const query = new URLSearchParams({ agent });
  const canRun = useCan('run');
  return (
    <>
      <LinkButton icon={Activity} href={`/runs/?${query}`} prefetch={false}>
        Runs
      </LinkButton>
      {canRun && (
        <LinkButton icon={MessagesSquare} href={`/playground/?${query}`} prefetch={false}>
          Playground
        </LinkButton>
      )}
    </>
  );
}

const links = ({ name }: Agent): ReactNode => <Links agent={name} />;

const panel = ({ model, tools, version }: Agent): ReactNode => (
  <Connections key={version} model={model} tools={tools.filter((name) => !BUILT_IN_TOOLS.includes(name))} />
);

export function Agents(): ReactNode {
  const editable = useCan('configure');
  return (
    <ResourceScreen<Agent>
      kind="Agent"
      collection="agents"
      path="/agents/"
      title="Agents"
      icon={Bot}
      about="An agent is a model with directives and the tools that it may call. It needs a model first."
      templates={AGENT_TEMPLATES}
      columns={COLUMNS}
      panel={editable ? panel : undefined}
      {...{ editable, summary, links }}
    />
  );
}
