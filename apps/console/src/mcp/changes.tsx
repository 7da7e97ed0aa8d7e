import type { Schemas } from '@keelson/sdk';
import { useState, type ReactNode } from 'react';
import { useCan } from '@/api/session.ts';
import { Badge } from '@/kit/badge.tsx';
import { Button } from '@/kit/button.tsx';
import { CodeDiff } from '@/kit/code.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { formatPlural, formatWord } from '@/kit/format.ts';
import { reveal } from '@/kit/hidden-characters.ts';
import { Notice } from '@/kit/notice.tsx';
import { Card, Section } from '@/kit/page.tsx';
import { Line, Text } from '@/kit/text.tsx';
import { stringifyYaml } from '@/kit/yaml.ts';
import { Traits } from './status.tsx';

type Change = Schemas['McpChange'];

const SHOWN_AT_A_TIME = 20;
const TONES = { added: 'accent', changed: 'warn', removed: 'danger' } as const;

/** A description is read by a model, which also reads the characters that a person does not see. */
const textOf = (definition: Change['before']): string => (definition ? reveal(stringifyYaml(definition)) : '');

function Accept({ server, changes, label }: { server: string; changes: Change[]; label: string }): ReactNode {
  // What the server changes while the question is open is not part of the answer.
  const [asked, setAsked] = useState(changes);
  const ids = asked.map(({ id }) => id);
  if (!useCan('administer')) return null;
  return (
    <ConfirmDialog
      trigger={<Button onClick={() => setAsked(changes)}>{label}</Button>}
      title={`Accept ${formatPlural(ids.length, 'change')}?`}
      description="Agents get the new definitions. A call that was held goes back to its agent to be proposed anew, and keeps no approval."
      action="Accept"
      success="Accepted"
      onConfirm={({ mcpServers }) => mcpServers.accept(server, ids)}
    />
  );
}

function Outcome({ change: { becomes, fault } }: { change: Change }): ReactNode {
  if (fault) {
    return (
      <Notice tone="warn">
        <Text>{`It cannot be taken: ${fault}`}</Text>
      </Notice>
    );
  }
  if (!becomes) return <p className="text-muted">Accepting deletes its tool, which nothing may use by then.</p>;
  return (
    <div className="flex flex-wrap items-center gap-2 text-muted">
      <Text>{`Once accepted it is ${becomes.name}`}</Text>
      <Traits {...becomes} />
    </div>
  );
}

function HeldChange({ server, change }: { server: string; change: Change }): ReactNode {
  const name = reveal(change.tool);
  return (
    <div role="group" aria-label={name} className="flex flex-col gap-3 p-4">
      <div className="flex items-center gap-2">
        <Line className="font-medium">{change.tool}</Line>
        <Badge tone={TONES[change.change]} className="mr-auto">
          {formatWord(change.change)}
        </Badge>
        {!change.fault && <Accept server={server} changes={[change]} label="Accept" />}
      </div>
      <CodeDiff
        label={`Changes to ${name}`}
        language="yaml"
        before={textOf(change.before)}
        after={textOf(change.after)}
      />
      <Outcome change={change} />
    </div>
  );
}

export function HeldChanges({ server, changes }: { server: string; changes: Change[] }): ReactNode {
  const [count, setCount] = useState(SHOWN_AT_A_TIME);
  const shown = changes.slice(0, count);
  const sound = shown.filter(({ fault }) => !fault);
  return (
    <Section
      title="Held changes"
      description="Until an admin accepts a change, agents keep the pinned definition and calls to that tool wait."
      actions={sound.length > 1 && <Accept server={server} changes={sound} label={`Accept these ${sound.length}`} />}
    >
      <Card className="divide-y p-0">
        {shown.map((change) => (
          <HeldChange key={change.id} server={server} change={change} />
        ))}
      </Card>
      {changes.length > count && (
        <Button onClick={() => setCount(count + SHOWN_AT_A_TIME)}>Show more of the {changes.length}</Button>
      )}
    </Section>
  );
}
