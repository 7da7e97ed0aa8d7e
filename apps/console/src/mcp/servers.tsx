'use client';

import { Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '@/api/session.ts';
import { Card, Section } from '@/kit/page.tsx';
import type { Column } from '@/kit/table.tsx';
import { Line } from '@/kit/text.tsx';
import { Connection } from '@/resources/connections.tsx';
import { ResourceScreen } from '@/resources/resource-screen.tsx';
import { MCP_PATH, Standing, useStatus, type Server } from './status.tsx';
import { Summary } from './summary.tsx';
import { MCP_TEMPLATES } from './templates.ts';

const ToolCount = ({ name }: Server): ReactNode => useStatus(name).data?.tools.length;

function StandingOf({ name }: Server): ReactNode {
  const { data } = useStatus(name);
  return data && <Standing status={data} />;
}

const COLUMNS: Column<Server>[] = [
  {
    header: 'Host',
    hideOnPhone: true,
    className: 'w-56',
    cell: ({ url }) => <Line>{URL.parse(url)?.host ?? url}</Line>,
  },
  { header: 'Status', className: 'w-40', cell: (server) => <StandingOf {...server} /> },
  { header: 'Tools', numeric: true, hideOnPhone: true, className: 'w-20', cell: (server) => <ToolCount {...server} /> },
];

const summary = (server: Server): ReactNode => <Summary server={server} />;

const panel = ({ name, version }: Server): ReactNode => (
  <Section
    title="Connection"
    description="The test lists the server's tools and finds what has changed. It calls none."
  >
    <Card className="p-0">
      <Connection key={version} collection="mcp-servers" name={name} />
    </Card>
  </Section>
);

export function McpServers(): ReactNode {
  const editable = useCan('configure');
  return (
    <ResourceScreen<Server>
      kind="McpServer"
      collection="mcp-servers"
      path={MCP_PATH}
      title="MCP servers"
      icon={Plug}
      about="Keelson takes a server's tools, pins their definitions, and holds any change until an admin accepts it."
      templates={MCP_TEMPLATES}
      columns={COLUMNS}
      panel={editable ? panel : undefined}
      {...{ editable, summary }}
    />
  );
}
