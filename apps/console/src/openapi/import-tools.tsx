'use client';

import type { Keelson } from '@keelson/sdk';
import { Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useApiMutation } from '@/api/queries.ts';
import { useCan } from '@/api/session.ts';
import { Field, Input } from '@/kit/fields.tsx';
import { ErrorNotice } from '@/kit/notice.tsx';
import { Page } from '@/kit/page.tsx';
import { EmptyState, LoadingState } from '@/kit/states.tsx';
import { Choices, type Opened } from './choices.tsx';

async function open(keelson: Keelson, file: File): Promise<Opened> {
  const document = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
  return { document, listing: await keelson.importOpenApi({ document, operations: [] }) };
}

function Steps(): ReactNode {
  const { mutate, data, error, isPending } = useApiMutation(open, { inlineError: true });
  const [opened, setOpened] = useState(0);
  const choose = (file: File | undefined): void => {
    if (!file) return;
    setOpened(opened + 1);
    mutate(file);
  };
  return (
    <div className="flex max-w-4xl flex-col gap-5">
      <Field label="OpenAPI document" hint="Version 3.0 or 3.1, as JSON or YAML, in one file.">
        <Input
          type="file"
          accept=".json,.yaml,.yml"
          className="file:mr-3 file:h-full file:font-medium"
          onChange={({ target }) => choose(target.files?.[0])}
        />
      </Field>
      <ErrorNotice error={error} />
      {isPending && <LoadingState />}
      {data && <Choices key={opened} {...data} />}
    </div>
  );
}

export function ImportTools(): ReactNode {
  const editable = useCan('configure');
  return (
    <Page title="Import from OpenAPI" parent={{ href: '/tools/', label: 'Tools' }}>
      {editable ? (
        <Steps />
      ) : (
        <EmptyState icon={Lock} title="Your role does not allow this">
          Ask an admin to import the tools.
        </EmptyState>
      )}
    </Page>
  );
}
