import type { Schemas } from '@keelson/sdk';
import { Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '@/kit/button.tsx';
import { Input, Select } from '@/kit/fields.tsx';
import type { Fields } from '../form-fields.tsx';

type Headers = NonNullable<NonNullable<Schemas['Webhook']['http']>['headers']>;

export function headersOf(fields: Fields): Headers | undefined {
  const entries = Object.keys(fields)
    .filter((key) => /^header\/\d+$/.test(key))
    .map((key) => {
      const [text = '', secret] = [fields[`${key}/text`], fields[`${key}/secret`]];
      return [fields[key], secret ? { secret, prefix: text || undefined } : text];
    });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

const rowsOf = (headers: Headers): { id: number; name?: string; text?: string; secret?: string }[] =>
  Object.entries(headers).map(([name, value], id) =>
    typeof value === 'string' ? { id, name, text: value } : { id, name, text: value.prefix, secret: value.secret },
  );

export function HeaderFields({ headers = {}, secrets }: { headers?: Headers; secrets: string[] }): ReactNode {
  const [rows, setRows] = useState(rowsOf(headers));
  return (
    <fieldset className="min-w-0 space-y-1.5">
      <legend className="font-medium">Headers</legend>
      {rows.map(({ id, name, text, secret }) => (
        <div key={id} className="grid grid-cols-[1fr_1fr_auto] gap-1.5 pb-1 *:first:col-span-3">
          <Input name={`header/${id}`} aria-label="Header name" placeholder="Name" required defaultValue={name} />
          <Input name={`header/${id}/text`} aria-label="Header text" placeholder="Text" defaultValue={text} />
          <Select name={`header/${id}/secret`} aria-label="Header secret" defaultValue={secret}>
            <option value="">No secret</option>
            {secrets.map((option) => (
              <option key={option}>{option}</option>
            ))}
          </Select>
          <IconButton icon={X} label="Remove header" onClick={() => setRows(rows.filter((row) => row.id !== id))} />
        </div>
      ))}
      {rows.length > 0 && <p className="text-xs text-muted">A header's value is its text, followed by its secret.</p>}
      <Button size="sm" icon={Plus} onClick={() => setRows([...rows, { id: (rows.at(-1)?.id ?? -1) + 1 }])}>
        Add header
      </Button>
    </fieldset>
  );
}
