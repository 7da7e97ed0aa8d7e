import { stringifyJson } from '@keelson/sdk';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CopyButton } from './copy-button.tsx';
import { formatCount, formatPlural } from './format.ts';
import { Text } from './text.tsx';

const ENTRIES_AT_ONCE = 100;

interface NodeProps {
  name?: string;
  value: unknown;
  /** How many levels start open. */
  depth: number;
}

function Leaf({ value }: { value: unknown }): ReactNode {
  if (typeof value !== 'string') return <span className="text-accent">{stringifyJson(value)}</span>;
  return (
    <span className="text-ok">
      "<Text limit={2000}>{value}</Text>"
    </span>
  );
}

function Entries({ entries, depth }: { entries: [string, unknown][]; depth: number }): ReactNode {
  const [shown, setShown] = useState(ENTRIES_AT_ONCE);
  return (
    <>
      {entries.slice(0, shown).map(([name, value]) => (
        <JsonNode key={name} name={name} value={value} depth={depth} />
      ))}
      {entries.length > shown && (
        <button type="button" className="link ml-4 font-sans" onClick={() => setShown(shown * 4)}>
          Show more of the remaining {formatCount(entries.length - shown)}
        </button>
      )}
    </>
  );
}

const entriesOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' && value !== null ? Object.entries(value).filter(([, child]) => child !== undefined) : [];

function JsonNode({ name, value, depth }: NodeProps): ReactNode {
  const [open, setOpen] = useState(depth > 0);
  const entries = entriesOf(value);
  const label = name !== undefined && (
    <>
      <Text limit={Infinity}>{name}</Text>:{' '}
    </>
  );
  if (entries.length === 0)
    return (
      <div className="pl-4">
        {label}
        <Leaf value={value} />
      </div>
    );
  const size = Array.isArray(value)
    ? `[${formatPlural(entries.length, 'item')}]`
    : `{${formatPlural(entries.length, 'field')}}`;
  return (
    <div>
      <button type="button" aria-expanded={open} className="flex gap-1 text-left" onClick={() => setOpen(!open)}>
        <ChevronRight className={`mt-1.5 size-3 text-muted ${open ? 'rotate-90' : ''}`} />
        <span>
          {label}
          <span className="text-muted">{size}</span>
        </span>
      </button>
      {open && (
        <div className="ml-1.5 border-l pl-1.5">
          <Entries entries={entries} depth={depth - 1} />
        </div>
      )}
    </div>
  );
}

/** Any value from the API as a tree, with every digit and every character. */
export function JsonView({ value, depth = 3 }: { value: unknown; depth?: number }): ReactNode {
  const entries = Array.isArray(value) ? [] : entriesOf(value);
  return (
    <div className="relative min-w-0 rounded-md border bg-subtle py-1.5 pr-9 pl-1.5 font-mono text-xs leading-6">
      {entries.length > 0 ? <Entries entries={entries} depth={depth - 1} /> : <JsonNode value={value} depth={depth} />}
      <CopyButton label="Copy as JSON" text={() => stringifyJson(value, 2)} className="absolute top-1 right-1" />
    </div>
  );
}
