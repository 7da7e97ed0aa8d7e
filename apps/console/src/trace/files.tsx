import type { Keelson, Schemas } from '@keelson/sdk';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiMutation } from '@/api/queries.ts';
import { Button } from '@/kit/button.tsx';
import { formatPlural } from '@/kit/format.ts';
import { saveBlob } from '@/kit/save-blob.ts';
import { Line } from '@/kit/text.tsx';

type FileRef = Schemas['FileRef'];

async function download({ files }: Keelson, { id, name }: FileRef): Promise<void> {
  saveBlob(await (await files.download(id)).blob(), name ?? id);
}

function FileLink({ file }: { file: FileRef }): ReactNode {
  const { mutate, isPending } = useApiMutation(download);
  const { id, name, mediaType, bytes, partial } = file;
  return (
    <li className="flex min-w-0 flex-wrap items-center gap-x-2 gap-y-1">
      <Button size="sm" icon={Download} busy={isPending} title={id} className="max-w-full" onClick={() => mutate(file)}>
        <span className="sr-only">Download</span> <Line>{name ?? 'File'}</Line>
      </Button>
      <Line className="text-xs text-muted">{`${mediaType}, ${partial ? 'only its first ' : ''}${formatPlural(bytes, 'byte')}`}</Line>
    </li>
  );
}

export function Files({ files }: { files: FileRef[] | undefined }): ReactNode {
  if (!files) return null;
  return (
    <ul aria-label="Files" className="space-y-1">
      {files.map((file) => (
        <FileLink key={file.id} file={file} />
      ))}
    </ul>
  );
}
