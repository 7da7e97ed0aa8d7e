'use client';

import type { Schemas } from '@keelson/sdk';
import { Cpu } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '@/api/session.ts';
import { formatDuration, formatPlural, formatUsd } from '@/kit/format.ts';
import { JsonView } from '@/kit/json-view.tsx';
import { Facts, Section } from '@/kit/page.tsx';
import type { Column } from '@/kit/table.tsx';
import { Line, Text } from '@/kit/text.tsx';
import { Connections } from '../connections.tsx';
import { trafficFacts } from '../guards.tsx';
import { NameLinks } from '../name-links.tsx';
import { ResourceScreen } from '../resource-screen.tsx';
import { MODEL_TEMPLATES } from './templates.ts';

type Model = Schemas['ModelVersion'];

const COLUMNS: Column<Model>[] = [
  { header: 'Provider', hideOnPhone: true, className: 'w-44', cell: ({ provider }) => provider },
  { header: 'Model', className: 'w-40 md:w-56', cell: ({ model }) => <Line>{model}</Line> },
];

const describePrice = ({ price }: Model): string =>
  price
    ? `${formatUsd(price.input)} in and ${formatUsd(price.output)} out, for a million tokens`
    : 'From the price table';

const summary = (model: Model): ReactNode => (
  <>
    <Facts
      facts={[
        ['Provider', model.provider],
        ['Model', <Text key="model">{model.model}</Text>],
        ['Address', model.baseUrl && <Text className="font-mono text-xs">{model.baseUrl}</Text>],
        ['Region', model.aws?.region],
        ['Key', model.apiKey && `The secret ${model.apiKey.secret}`],
        ['Price', describePrice(model)],
        ['Longest answer', formatPlural(model.maxOutputTokens, 'token')],
        ['Temperature', model.temperature],
        ['Timeout', formatDuration(model.timeoutSeconds * 1000)],
        ['Retries', model.retries],
        ...trafficFacts(model),
        ['Fallbacks', <NameLinks key="fallback" path="/models/" names={model.fallback} />],
      ]}
    />
    {model.providerOptions && (
      <Section title="Provider options">
        <JsonView value={model.providerOptions} />
      </Section>
    )}
  </>
);

const panel = ({ name, version }: Model): ReactNode => <Connections key={version} model={name} />;

export function Models(): ReactNode {
  const editable = useCan('configure');
  return (
    <ResourceScreen<Model>
      kind="Model"
      collection="models"
      path="/models/"
      title="Models"
      icon={Cpu}
      about="A model says where an agent's requests go, what they cost and what happens when they fail."
      templates={MODEL_TEMPLATES}
      columns={COLUMNS}
      panel={editable ? panel : undefined}
      {...{ editable, summary }}
    />
  );
}
