import { dataOf, type Keelson } from '@keelson/sdk';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiMutation } from '@/api/queries.ts';
import { Button } from '@/kit/button.tsx';
import type { SpendView } from './view.ts';

const SAVING_MS = 60_000;

async function download({ api }: Keelson, { days, only }: SpendView): Promise<void> {
  const query = { ...days, ...only, format: 'csv' as const };
  const data = await dataOf(api.GET('/v1/usage', { params: { query }, parseAs: 'blob' }));
  const href = URL.createObjectURL(data);
  Object.assign(document.createElement('a'), { href, download: `usage-${days.from}-to-${days.to}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

export function DownloadButton({ view }: { view: SpendView }): ReactNode {
  const { mutate, isPending } = useApiMutation(download);
  return (
    <Button icon={Download} busy={isPending} onClick={() => mutate(view)}>
      Download CSV
    </Button>
  );
}
