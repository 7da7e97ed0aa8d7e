import { dataOf, type Keelson } from '@keelson/sdk';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiMutation } from '@/api/queries.ts';
import { Button } from '@/kit/button.tsx';
import { saveBlob } from '@/kit/save-blob.ts';
import type { SpendView } from './view.ts';

async function download({ api }: Keelson, { days, only }: SpendView): Promise<void> {
  const query = { ...days, ...only, format: 'csv' as const };
  const data = await dataOf(api.GET('/v1/usage', { params: { query }, parseAs: 'blob' }));
  saveBlob(data, `usage-${days.from}-to-${days.to}.csv`);
}

export function DownloadButton({ view }: { view: SpendView }): ReactNode {
  const { mutate, isPending } = useApiMutation(download);
  return (
    <Button icon={Download} busy={isPending} onClick={() => mutate(view)}>
      Download CSV
    </Button>
  );
}
