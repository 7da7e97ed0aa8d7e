'use client';

import type { Schemas } from '@keelson/sdk';
import { FileInput, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '@/api/session.ts';
import { Badge } from '@/kit/badge.tsx';
import { LinkButton } from '@/kit/button.tsx';
import { formatDuration, formatUsd, formatWord } from '@/kit/format.ts';
import { JsonView } from '@/kit/json-view.tsx';
import { Facts, Section } from '@/kit/page.tsx';
import type { Column } from '@/kit/table.tsx';
import { Line, Text } from '@/kit/text.tsx';
import { MCP_PATH } from '@/mcp/status.tsx';
import { Connections } from '../connections.tsx';
import { BreakerNotice, guardFacts } from '../guards.tsx';
import { NameLinks } from '../name-links.tsx';
import { ResourceScreen } from '../resource-screen.tsx';
import { TOOL_TEMPLATES } from './templates.ts';

type Tool = Schemas['ToolVersion'];

const EFFECTS = {
  read: 'A read: it changes nothing',
  idempotent: 'A write that is safe to send again',
  write: 'A write: never sent twice',
};

const COLUMNS: Column<Tool>[] = [
  {
    header: 'Host',
    hideOnPhone: true,
    className: 'w-56',
    cell: ({ http, mcp }) => (
      <Line>{http ? (URL.parse(http.url)?.host ?? http.url) : (mcp?.server ?? 'A runner')}</Line>
    ),
  },
  { header: 'Effect', className: 'w-28', cell: ({ effect }) => <Badge>{formatWord(effect)}</Badge> },
];

function summary(tool: Tool): ReactNode {
  const { http, mcp, effect, labels, price, timeoutSeconds, retries, input, bind } = tool;
  return (
    <>
      <BreakerNotice {...tool} />
      <Facts
        facts={[
          ['Request', http && <Text key="url" className="font-mono text-xs">{`${http.method} ${http.url}`}</Text>],
          ['Made from', mcp && <NameLinks key="server" path={MCP_PATH} names={[mcp.server]} />],
          ['Effect', EFFECTS[effect]],
          ['Labels', labels.join(', ') || 'None, so its results count as untrusted and private'],
          ['Headers', http?.headers && <Text>{Object.keys(http.headers).join(', ')}</Text>],
          ['Signed', http && (http.signed ? 'Yes' : 'No')],
          ['Price', price && `${formatUsd(price.usd)} a call`],
          ['Timeout', formatDuration(timeoutSeconds * 1000)],
          ['Retries', retries],
          ...guardFacts(tool),
        ]}
      />
      <Section title="Schema of the arguments">
        <JsonView value={input} />
      </Section>
      {bind && (
        <Section title="Bound arguments" description="Keelson sets these, and the model does not see them.">
          <JsonView value={bind} />
        </Section>
      )}
    </>
  );
}

const panel = ({ name, version }: Tool): ReactNode => <Connections key={version} tools={[name]} />;

export function Tools(): ReactNode {
  const editable = useCan('configure');
  return (
    <ResourceScreen<Tool>
      kind="Tool"
      collection="tools"
      path="/tools/"
      title="Tools"
      icon={Wrench}
      about="A tool is an HTTP endpoint that agents may call, if policy lets them."
      templates={TOOL_TEMPLATES}
      actions={
        editable && (
          <LinkButton href="/tools/import/" icon={FileInput}>
            Import
          </LinkButton>
        )
      }
      isDerived={({ mcp }) => mcp !== undefined}
      columns={COLUMNS}
      panel={editable ? panel : undefined}
      {...{ editable, summary }}
    />
  );
}
