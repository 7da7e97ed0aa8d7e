import { dataOf, type Keelson, type Schemas } from '@keelson/sdk';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiMutation, useApiQuery } from '@/api/queries.ts';
import { Button } from '@/kit/button.tsx';
import { CopyButton } from '@/kit/copy-button.tsx';
import { Card, Section } from '@/kit/page.tsx';
import { saveBlob } from '@/kit/save-blob.ts';
import { Loaded } from '@/kit/states.tsx';

async function download({ api }: Keelson): Promise<void> {
  saveBlob(await dataOf(api.GET('/v1/log', { parseAs: 'blob' })), 'log.jsonl');
}

function VerifyCommand({ fingerprint }: Schemas['LogKey']): ReactNode {
  const command = `keelson log verify log.jsonl --key ${fingerprint}`;
  return (
    <>
      <p className="mb-2 text-muted">
        This verifies an export without the server. Note the key down while you trust it.
      </p>
      <div className="flex items-start gap-2">
        <code className="min-w-0 flex-1 py-1 font-mono text-xs wrap-anywhere">{command}</code>
        <CopyButton text={command} label="Copy command" />
      </div>
    </>
  );
}

export function LogExport(): ReactNode {
  const key = useApiQuery(['settings', 'log-key'], ({ api }, signal) => dataOf(api.GET('/v1/log/key', { signal })));
  const { mutate, isPending } = useApiMutation(download);
  return (
    <Section
      title="Log export"
      description="Every event of every run, as signed JSON Lines. For a very large log, use keelson log export."
      actions={
        <Button icon={Download} busy={isPending} onClick={() => mutate()}>
          Export the log
        </Button>
      }
    >
      <Card>
        <Loaded query={key}>{(data) => <VerifyCommand {...data} />}</Loaded>
      </Card>
    </Section>
  );
}
