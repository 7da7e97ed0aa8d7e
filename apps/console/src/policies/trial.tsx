import { dataOf, type operations, type Schemas } from '@keelson/sdk';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { Button } from '@/kit/button.tsx';
import { Checkbox, Field, Input, Select, Textarea } from '@/kit/fields.tsx';
import { JsonView } from '@/kit/json-view.tsx';
import { updateUrl } from '@/kit/url-state.ts';
import { parseYaml } from '@/kit/yaml.ts';
import { useResources } from '@/resources/reads.ts';
import { resourceOf } from '@/resources/source.ts';
import { Answer } from './answer.tsx';
import { sampleArguments } from './sample-arguments.ts';
import { VerdictFacts } from './verdict.tsx';

type Body = operations['tryCall']['requestBody']['content']['application/json'];

const FIELDS = ['tool', 'args', 'agent', 'untrusted', 'private', 'more'] as const;
type Call = Record<(typeof FIELDS)[number], string>;

interface FieldsProps {
  call: Call;
  change: (fields: Partial<Call>) => void;
}

function fieldsIn(text: string, what: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = parseYaml(text) ?? {};
  } catch (error) {
    throw new Error(`${what} are not valid YAML or JSON: ${(error as Error).message}`, { cause: error });
  }
  if (typeof value !== 'object' || Array.isArray(value)) throw new Error(`${what} must be fields, as in name: value`);
  return value as Record<string, unknown>;
}

function bodyOf(call: Call, source: string): Body {
  const more: Partial<Body> = fieldsIn(call.more, 'The circumstances');
  return {
    ...more,
    tool: call.tool,
    args: fieldsIn(call.args, 'The arguments'),
    agent: call.agent || more.agent,
    run: { untrusted: Boolean(call.untrusted), private: Boolean(call.private), ...more.run },
    resources: [resourceOf(source)],
  };
}

function ToolField({ call, change, operator }: FieldsProps & { operator: boolean }): ReactNode {
  const { data: tools } = useResources<Schemas['ToolVersion']>('tools', !operator);
  const choose = (name: string): void => {
    const tool = tools?.find((known) => known.name === name);
    change({ tool: name, args: tool ? sampleArguments(tool) : '' });
  };
  return (
    <Field label="Tool" hint={operator ? 'Any name. It stands for a write that takes any arguments.' : undefined}>
      {tools?.length ? (
        <Select required value={call.tool} onChange={({ target }) => choose(target.value)}>
          <option value="">Choose a tool</option>
          {tools.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      ) : (
        <Input required value={call.tool} onChange={({ target }) => change({ tool: target.value })} />
      )}
    </Field>
  );
}

function Circumstances({ call, change }: FieldsProps): ReactNode {
  const [open] = useState(Boolean(call.agent || call.untrusted || call.private || call.more));
  return (
    <details open={open}>
      <summary className="cursor-pointer py-1 text-muted hover:text-ink">Agent, user and history</summary>
      <div className="mt-2 flex flex-col gap-3">
        <Field label="Agent" hint="By default, one that has the tool.">
          <Input value={call.agent} onChange={({ target }) => change({ agent: target.value })} />
        </Field>
        {(['untrusted', 'private'] as const).map((label) => (
          <Checkbox
            key={label}
            checked={Boolean(call[label])}
            onChange={({ target }) => change({ [label]: target.checked ? 'yes' : '' })}
          >
            The run has read {label} content
          </Checkbox>
        ))}
        <Field label="Circumstances" hint="As in a test: user, now, run, calls and totals.">
          <Textarea
            spellCheck={false}
            className="font-mono text-xs"
            placeholder="user: { id: u-1 }"
            value={call.more}
            onChange={({ target }) => change({ more: target.value })}
          />
        </Field>
      </div>
    </details>
  );
}

function Outcome({ call, source }: { call: Call; source: string }): ReactNode {
  const query = useApiQuery(
    ['policy trial', call, source],
    ({ api }, signal) => dataOf(api.POST('/v1/policy-trials', { body: bodyOf(call, source), signal })),
    { retry: false, gcTime: 0 },
  );
  return (
    <section aria-label="Outcome" aria-live="polite" className="flex flex-col gap-3 border-t pt-4">
      <Answer query={query}>
        {({ verdict, agent, args }) => (
          <>
            <VerdictFacts verdict={verdict} agent={agent} />
            <p className="text-muted">The rules saw these arguments:</p>
            <JsonView value={args} />
          </>
        )}
      </Answer>
    </section>
  );
}

/** The call that was tried is in the URL, and is judged again whenever the policy's text changes. */
export function Trial({ source, operator }: { source: string; operator: boolean }): ReactNode {
  const params = useSearchParams();
  const tried = Object.fromEntries(FIELDS.map((field) => [field, params.get(field) ?? ''])) as Call;
  const [call, setCall] = useState(tried);
  const change = (fields: Partial<Call>): void => setCall({ ...call, ...fields });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    updateUrl(call);
  };
  return (
    <>
      <form onSubmit={submit} className="flex flex-col gap-3">
        <ToolField {...{ call, change, operator }} />
        <Field label="Arguments" hint="YAML or JSON. Nothing is sent to the tool.">
          <Textarea
            spellCheck={false}
            className="font-mono text-xs"
            value={call.args}
            onChange={({ target }) => change({ args: target.value })}
          />
        </Field>
        <Circumstances {...{ call, change }} />
        <Button type="submit" className="self-start">
          Try the call
        </Button>
      </form>
      {tried.tool && FIELDS.every((field) => tried[field] === call[field]) && <Outcome call={tried} source={source} />}
    </>
  );
}
