import type { Keelson } from '@keelson/sdk';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiMutation } from '@/api/queries.ts';
import { Button } from '@/kit/button.tsx';
import type { SpendView } from './view.ts';

const SAVING_MS = 60_000;

async function download({ api }: Keelson, { days, only }: SpendView): Promise<void> {
  const { data, response } = await api.GET('/v1/usage', {
    params: { query: { ...days, ...only, format: 'csv' } },
    parseAs: 'blob',
    // The SDK's own takes nothing but JSON and streams.
    fetch: (request) => fetch(request),
  });
  if (!data) throw new Error(`The usage could not be downloaded: Keelson answered ${response.status}`);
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
