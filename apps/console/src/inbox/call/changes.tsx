import { stringifyJson } from '@keelson/sdk';
import { diffArrays } from 'diff';
import type { ReactNode } from 'react';
import { Text } from '@/kit/text.tsx';
import { fieldOf, isFields, type Schema } from './schema.ts';
import { Value } from './value.tsx';

interface Change {
  path: string[];
  schema: Schema;
  before?: unknown;
  after?: unknown;
}

function changesOfList(before: unknown[], after: unknown[], { item }: Schema, path: string[]): Change[] {
  const at = (index: number): string[] => [...path, `Item ${index + 1}`];
  if (before.length === after.length)
    return before.flatMap((value, index) => changesOf(value, after[index], item, at(index)));
  const [old, fresh] = [before, after].map((list) =>
    list.map((value, index) => ({ value, index, text: stringifyJson(value) })),
  );
  return diffArrays(old ?? [], fresh ?? [], { comparator: (a, b) => a.text === b.text })
    .filter(({ added, removed }) => added || removed)
    .flatMap((part) =>
      part.value.map(({ value, index }) => ({
        path: at(index),
        schema: item,
        ...(part.added ? { after: value } : { before: value }),
      })),
    );
}

export function changesOf(before: unknown, after: unknown, schema: Schema, path: string[] = []): Change[] {
  if (before === after) return [];
  if (Array.isArray(before) && Array.isArray(after)) return changesOfList(before, after, schema, path);
  if (!isFields(before) || !isFields(after)) return [{ path, schema, before, after }];
  return schema
    .namesWith({ ...before, ...after })
    .flatMap((name) =>
      changesOf(fieldOf(before, name), fieldOf(after, name), schema.field(name), [...path, schema.labelOf(name)]),
    );
}

function Side({
  label,
  tone,
  value,
  schema,
}: {
  label: string;
  tone: string;
  value: unknown;
  schema: Schema;
}): ReactNode {
  if (value === undefined) return null;
  return (
    <div className={`flex gap-3 px-3 py-1 ${tone}`}>
      <span className="w-16 shrink-0 font-medium">{label}</span>
      <div className="min-w-0 flex-1 wrap-anywhere text-ink">
        <Value value={value} schema={schema} depth={1} />
      </div>
    </div>
  );
}

export function Changes({ changes }: { changes: Change[] }): ReactNode {
  return (
    <ul aria-label="Changes" className="space-y-2">
      {changes.map(({ path, schema, before, after }, index) => (
        <li key={index} className="overflow-clip rounded-md border">
          <Text className="block px-3 py-1 text-muted">{path.join(' › ')}</Text>
          <Side
            label={after === undefined ? 'Removed' : 'Was'}
            tone="bg-danger-soft text-danger"
            value={before}
            schema={schema}
          />
          <Side
            label={before === undefined ? 'Added' : 'Now'}
            tone="bg-ok-soft text-ok"
            value={after}
            schema={schema}
          />
        </li>
      ))}
    </ul>
  );
}
