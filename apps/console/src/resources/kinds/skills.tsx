'use client';

import type { Schemas } from '@keelson/sdk';
import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '@/api/session.ts';
import { Badge } from '@/kit/badge.tsx';
import { Dialog } from '@/kit/dialog.tsx';
import { reveal } from '@/kit/hidden-characters.ts';
import { Card, Facts, Section } from '@/kit/page.tsx';
import type { Column } from '@/kit/table.tsx';
import { Line, Text } from '@/kit/text.tsx';
import { NameLinks } from '../name-links.tsx';
import { useResources } from '../reads.ts';
import { ResourceScreen } from '../resource-screen.tsx';
import type { Kind } from '../screen.ts';

type Skill = Schemas['SkillVersion'];

const TEMPLATES: Kind['templates'] = [
  {
    id: 'skill',
    label: 'Instructions and a reference',
    text: `kind: Skill
name: refunds
description: How to judge and word a refund. Use it when a customer asks for money back.
instructions: |
  1. Find the order, and check its date against references/periods.md.
  2. Say what will be refunded, and when it arrives.
tools: []
files:
  - path: references/periods.md
    text: |
      Goods can be returned for 30 days, and sale items for 14.
`,
  },
];

const COLUMNS: Column<Skill>[] = [
  { header: 'Tools', numeric: true, hideOnPhone: true, className: 'w-20', cell: ({ tools }) => tools.length },
  { header: 'Files', numeric: true, className: 'w-20', cell: ({ files }) => files.length },
];

function Users({ skill }: { skill: string }): ReactNode {
  const { data: agents } = useResources<Schemas['AgentVersion']>('agents');
  const names = agents?.filter(({ skills }) => skills?.includes(skill)).map(({ name }) => name);
  return names && <NameLinks path="/agents/" names={names} />;
}

function Scripts({ skill }: { skill: string }): ReactNode {
  const { data: tools } = useResources('tools');
  const tool = `${skill}_script`;
  if (!tools) return null;
  if (tools.some(({ name }) => name === tool)) return <NameLinks path="/tools/" names={[tool]} />;
  return <span className="text-muted">They run only on a runner. Serve the folder with keelson runner.</span>;
}

function File({ path, text }: Skill['files'][number]): ReactNode {
  const name = <Line className="font-mono text-xs">{path}</Line>;
  return (
    <li className="flex min-h-6 items-center gap-2">
      {text === undefined ? (
        <>
          {name}
          <Badge>Binary</Badge>
        </>
      ) : (
        <Dialog
          wide
          title={reveal(path)}
          trigger={<button className="link flex min-h-6 min-w-0 items-center">{name}</button>}
        >
          <Text className="font-mono text-xs">{text}</Text>
        </Dialog>
      )}
    </li>
  );
}

/** The instructions are shown as the model reads them: rendered Markdown would hide comments. */
const summary = ({ name, instructions, tools, files, license, compatibility }: Skill): ReactNode => (
  <>
    <Facts
      facts={[
        ['Agents', <Users key="agents" skill={name} />],
        ['Brings', <NameLinks key="tools" path="/tools/" names={tools} />],
        ['Scripts', files.some(({ path }) => path.startsWith('scripts/')) ? <Scripts skill={name} /> : undefined],
        ['Needs', compatibility && <Text>{compatibility}</Text>],
        ['License', license && <Text>{license}</Text>],
      ]}
    />
    {instructions && (
      <Section title="Instructions">
        <Card>
          <Text>{instructions}</Text>
        </Card>
      </Section>
    )}
    {files.length > 0 && (
      <Section title="Files" description="An agent reads these when it needs them.">
        <ul className="flex flex-col gap-1">
          {files.map((file) => (
            <File key={file.path} {...file} />
          ))}
        </ul>
      </Section>
    )}
  </>
);

export function Skills(): ReactNode {
  return (
    <ResourceScreen<Skill>
      kind="Skill"
      collection="skills"
      path="/skills/"
      title="Skills"
      icon={GraduationCap}
      about="A skill is know-how that an agent loads when a task calls for it. keelson apply takes a folder with a SKILL.md."
      templates={TEMPLATES}
      columns={COLUMNS}
      editable={useCan('configure')}
      summary={summary}
    />
  );
}
