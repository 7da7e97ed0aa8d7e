import { KeelsonError, type Resource, type Schemas } from '@keelson/sdk';
import { useRouter } from 'next/navigation';
import { useId, useMemo, type ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { CodeEditor } from '@/kit/code.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { formatPlural } from '@/kit/format.ts';
import { ErrorNotice, Notice } from '@/kit/notice.tsx';
import { Text } from '@/kit/text.tsx';
import { stringifyYaml } from '@/kit/yaml.ts';

type Import = Schemas['OpenApiImport'];

/** What an apply would refuse, or replace. */
function DryRun({ tools }: { tools: Resource[] }): ReactNode {
  const { data, error } = useApiQuery(
    ['openapi', useId()],
    (keelson, signal) => keelson.apply(tools, { dryRun: true, signal }),
    { retry: false },
  );
  // One missing secret is a fault of every tool.
  const faults = new Set(error instanceof KeelsonError ? error.issues.map(({ message }) => message) : []);
  if (faults.size > 0)
    return (
      <Notice tone="danger">
        <Text>{[...faults].join('\n')}</Text>
      </Notice>
    );
  const replaced = data?.changes.flatMap(({ action, name }) => (action === 'updated' ? name : [])) ?? [];
  if (replaced.length === 0) return <ErrorNotice error={error} />;
  return (
    <Notice tone="warn">
      <Text>{`These exist already, and will get a new version in which your edits are gone: ${replaced.join(', ')}`}</Text>
    </Notice>
  );
}

function Advice({ secrets, notes }: Import): ReactNode {
  const lines = [
    ...secrets.map(({ secret, holds }) => `The secret ${secret} must hold ${holds}.`),
    ...notes.map(({ operation, message }) => `${operation}: ${message}`),
  ];
  if (lines.length === 0) return null;
  return (
    <Notice>
      <Text>{lines.join('\n')}</Text>
    </Notice>
  );
}

export function Preview({ result, onClose }: { result: Import; onClose: () => void }): ReactNode {
  const router = useRouter();
  const tools = result.tools as Resource[];
  const source = useMemo(() => tools.map(stringifyYaml).join('---\n'), [tools]);
  const count = formatPlural(tools.length, 'tool');
  return (
    <ConfirmDialog
      wide
      open
      title={`Import ${count}?`}
      description="They are ordinary tools, which you can edit afterwards. No agent has them until you add them to it."
      action="Apply"
      success={`Imported ${count}`}
      onOpenChange={onClose}
      onConfirm={(keelson) => keelson.apply(tools)}
      onSuccess={() => router.push('/tools/')}
    >
      <Advice {...result} />
      <DryRun tools={tools} />
      <CodeEditor label="Tools" language="yaml" value={source} className="max-h-[40dvh]" />
    </ConfirmDialog>
  );
}
