import type { Schemas } from '@keelson/sdk';
import { useState, type FormEvent, type ReactNode } from 'react';
import { useApiMutation } from '@/api/queries.ts';
import { useCan } from '@/api/session.ts';
import { Button } from '@/kit/button.tsx';
import { Checkbox, Field, Input } from '@/kit/fields.tsx';
import { formatPlural } from '@/kit/format.ts';
import { ErrorNotice } from '@/kit/notice.tsx';
import { Operations } from './operations.tsx';
import { Preview } from './preview.tsx';

export interface Opened {
  document: string;
  listing: Schemas['OpenApiImport'];
}

type Request = Schemas['OpenApiImportRequest'];

function settingsIn(form: FormData): Partial<Request> {
  const text = (name: string): string | undefined => (form.get(name) as string).trim() || undefined;
  return {
    server: text('server'),
    prefix: text('prefix'),
    labels: form.has('external') ? ['external'] : [],
    reads: form.has('reads'),
    outputs: form.has('outputs'),
  };
}

function Settings(): ReactNode {
  const isAdmin = useCan('administer');
  return (
    <>
      <div className="grid gap-4 md:grid-cols-2">
        <Field label="Server" hint="Leave it empty to use the document's own.">
          <Input name="server" type="url" placeholder="https://staging.example.com/v1" />
        </Field>
        <Field label="Prefix" hint="For the tools' names.">
          <Input name="prefix" placeholder="billing_" />
        </Field>
      </div>
      <div className="flex flex-col gap-1">
        <Checkbox name="external" defaultChecked>
          The service can carry data to outsiders
        </Checkbox>
        <Checkbox name="reads" defaultChecked={isAdmin} disabled={!isAdmin}>
          A GET changes nothing, so it is a read{!isAdmin && ' (for an admin to say)'}
        </Checkbox>
        <Checkbox name="outputs" defaultChecked>
          Check results against the documented responses
        </Checkbox>
      </div>
    </>
  );
}

export function Choices({ document, listing }: Opened): ReactNode {
  const [chosen, setChosen] = useState<ReadonlySet<string>>(new Set());
  const convert = useApiMutation((keelson, request: Request) => keelson.importOpenApi(request), { inlineError: true });
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    convert.mutate({ document, operations: [...chosen], ...settingsIn(new FormData(event.currentTarget)) });
  };
  return (
    <>
      <form className="flex flex-col gap-5" onSubmit={submit}>
        <Operations listing={listing} chosen={chosen} onChange={setChosen} />
        <Settings />
        <ErrorNotice error={convert.error} />
        <Button
          type="submit"
          variant="primary"
          className="self-start"
          disabled={chosen.size === 0}
          busy={convert.isPending}
        >
          Preview {formatPlural(chosen.size, 'tool')}
        </Button>
      </form>
      {convert.data && <Preview result={convert.data} onClose={convert.reset} />}
    </>
  );
}
