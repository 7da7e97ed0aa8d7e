import { stringifyJson, type Wait } from '@keelson/sdk';
import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '@/kit/button.tsx';
import { JsonView } from '@/kit/json-view.tsx';
import { Notice } from '@/kit/notice.tsx';
import { Card, Section } from '@/kit/page.tsx';
import { Text } from '@/kit/text.tsx';
import { Changes, changesOf } from './changes.tsx';
import { ItemList, type Ticks } from './items.tsx';
import type { CalledTool } from './use-tool.ts';
import { LabelledFields } from './value.tsx';

/** The argument that holds exactly the approval's items. */
function listedArgument(args: Wait['args'], items: Wait['items']): string | undefined {
  if (!args || !items) return undefined;
  const text = stringifyJson(items.map(({ value }) => value));
  return Object.keys(args).find((name) => stringifyJson(args[name]) === text);
}

export function Action({ wait, tool, ticks }: { wait: Wait; tool: CalledTool; ticks: Ticks | undefined }): ReactNode {
  const { args, items, edit } = wait;
  const { schema, bound } = tool;
  const [raw, setRaw] = useState(false);
  const listed = useMemo(() => listedArgument(args, items), [args, items]);
  if (!args) return null;
  const toggle = (
    <Button variant="ghost" size="sm" onClick={() => setRaw(!raw)}>
      {raw ? 'Show as fields' : 'Show as JSON'}
    </Button>
  );
  const authors = edit
    ? 'The model proposed it, and a reviewer edited it.'
    : 'The model wrote these values, except any marked Fixed.';
  return (
    <>
      <Section title="The exact action" description={authors} actions={toggle}>
        {tool.error && (
          <Notice tone="warn">
            The tool's labels could not be read. <Text>{tool.error.message}</Text>
          </Notice>
        )}
        {raw ? (
          <JsonView value={args} depth={Infinity} />
        ) : (
          <Card>
            <LabelledFields value={args} {...{ schema, bound, listed }} />
          </Card>
        )}
      </Section>
      {items && <ItemList wait={wait} schema={schema.field(listed ?? '').item} ticks={ticks} />}
      {edit && (
        <Section title="What was edited" description={<Text>{`Last by ${edit.by.name}. Earlier votes lapsed.`}</Text>}>
          <Changes changes={changesOf(edit.proposedArgs, args, schema)} />
        </Section>
      )}
    </>
  );
}
