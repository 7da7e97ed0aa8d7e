import type { Keelson } from '@keelson/sdk';
import { Upload as UploadIcon } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Button } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Field, Input } from '@/kit/fields.tsx';
import type { Place } from './place.ts';

/** A file that is refused holds up no other. */
async function uploadAll({ contexts }: Keelson, { name, owner }: Place, files: File[], folder: string): Promise<void> {
  const refusals: string[] = [];
  for (const file of files) {
    const path = [...folder.split('/').filter(Boolean), file.name].join('/');
    await contexts
      .upload(name, path, file, { owner })
      .catch(({ message }: Error) => refusals.push(`${file.name}: ${message}`));
  }
  if (refusals.length > 0)
    throw new Error([`${files.length - refusals.length} of ${files.length} went through.`, ...refusals].join('\n'));
}

export function Upload({ place }: { place: Place }): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <ConfirmDialog
      trigger={<Button icon={UploadIcon}>Upload</Button>}
      title="Upload documents"
      description="A file with the path of a document becomes its next version."
      action="Upload files"
      success="Uploaded"
      onConfirm={(keelson, { folder = '' }) => uploadAll(keelson, place, [...(chooser.current?.files ?? [])], folder)}
    >
      <Field label="Files" hint="Markdown, text, HTML, CSV, JSON, PDF or DOCX.">
        <Input ref={chooser} type="file" multiple required className="h-auto py-1.5 file:mr-3 file:font-medium" />
      </Field>
      <Field label="Folder" hint="Optional, such as guides/refunds.">
        <Input name="folder" />
      </Field>
    </ConfirmDialog>
  );
}
