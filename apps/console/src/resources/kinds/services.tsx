'use client';

import type { Schemas } from '@keelson/sdk';
import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '@/api/session.ts';
import { LinkButton } from '@/kit/button.tsx';
import { formatDuration } from '@/kit/format.ts';
import { Facts } from '@/kit/page.tsx';
import type { Column } from '@/kit/table.tsx';
import { Line, Text } from '@/kit/text.tsx';
import { SettingsPage } from '@/settings/tabbed-page.tsx';
import { ResourceScreen } from '../resource-screen.tsx';
import { SERVICE_TEMPLATES } from './templates.ts';

type Service = Schemas['ServiceVersion'];

const destinationsOf = ({ origins, runners }: Service): string =>
  [...origins, ...(runners ? ['Runners'] : [])].join(', ') || 'Nowhere';

const COLUMNS: Column<Service>[] = [
  { header: 'Tokens go to', className: 'w-40 md:w-72', cell: (service) => <Line>{destinationsOf(service)}</Line> },
];

const summary = (service: Service): ReactNode => (
  <Facts
    facts={[
      ['Tokens go to', <Text key="destinations">{destinationsOf(service)}</Text>],
      ['Refreshed at', service.oauth && <Text>{service.oauth.tokenUrl}</Text>],
      ['Client', service.oauth && <Text>{service.oauth.clientId}</Text>],
      ['Wait for a token', formatDuration(service.waitSeconds * 1000)],
    ]}
  />
);

const links = ({ name }: Service): ReactNode => (
  <LinkButton href={`/settings/credentials/?${new URLSearchParams({ service: name })}`}>Credentials</LinkButton>
);

export function Services(): ReactNode {
  return (
    <ResourceScreen<Service>
      kind="Service"
      collection="services"
      path="/settings/services/"
      title="Services"
      page={SettingsPage}
      icon={Globe}
      about="A service says where end users' own tokens may go, and how they are refreshed."
      editable={useCan('administer')}
      templates={SERVICE_TEMPLATES}
      columns={COLUMNS}
      {...{ summary, links }}
    />
  );
}
