import type { Schemas } from '@keelson/sdk';
import { useState, type ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';
import { Checkbox, SearchInput } from '@/kit/fields.tsx';
import { formatCount, formatPlural } from '@/kit/format.ts';
import { Line, Text } from '@/kit/text.tsx';

type Listing = Schemas['OpenApiImport'];
type Operation = Listing['operations'][number];

interface Props {
  listing: Listing;
  chosen: ReadonlySet<string>;
  onChange: (chosen: ReadonlySet<string>) => void;
}

const MOST_SHOWN = 300;

/** Two operations of a careless document may share an id, but never this. */
const keyOf = ({ method, path }: Operation): string => `${method} ${path}`;

const wordsOf = (operation: Operation): string =>
  [keyOf(operation), operation.id, operation.summary, ...operation.tags].join(' ').toLowerCase();

export function Operations({ listing: { title, operations, notes }, chosen, onChange }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const found = operations.filter((operation) => wordsOf(operation).includes(search.toLowerCase()));
  const set = (some: Operation[], isChosen: boolean): void => {
    const keys = new Set(some.map(keyOf));
    onChange(new Set(isChosen ? [...chosen, ...keys] : [...chosen].filter((key) => !keys.has(key))));
  };
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="font-medium">
        <Text>{title ? `Operations of ${title}` : 'Operations'}</Text>
      </legend>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Checkbox
          className="pl-3"
          checked={found.length > 0 && found.every((operation) => chosen.has(keyOf(operation)))}
          onChange={({ target }) => set(found, target.checked)}
        >
          All {formatCount(found.length)} {search && 'that match'}
        </Checkbox>
        <SearchInput label="Search operations" value={search} onChange={setSearch} />
      </div>
      <ul className="max-h-96 divide-y overflow-y-auto rounded-md border">
        {found.slice(0, MOST_SHOWN).map((operation) => (
          <li key={keyOf(operation)}>
            <Checkbox
              className="flex px-3 py-1.5 hover:bg-hover"
              checked={chosen.has(keyOf(operation))}
              onChange={({ target }) => set([operation], target.checked)}
            >
              <span className="grid min-w-0 flex-1 items-center gap-x-3 md:grid-cols-2">
                <Line className="font-mono text-xs">{keyOf(operation)}</Line>
                <span className="flex min-w-0 items-center gap-2">
                  <Line className="text-muted">{operation.summary}</Line>
                  {operation.deprecated && <Badge tone="warn">Deprecated</Badge>}
                </span>
              </span>
            </Checkbox>
          </li>
        ))}
        {found.length === 0 && <li className="px-3 py-2 text-muted">There are none.</li>}
        {found.length > MOST_SHOWN && (
          <li className="px-3 py-2 text-muted">
            Search to find the other {formatPlural(found.length - MOST_SHOWN, 'operation')}.
          </li>
        )}
      </ul>
      {notes.map(({ operation, message }) => (
        <p key={operation} className="text-xs text-muted">
          <Text>{`${operation} is left out. ${message}`}</Text>
        </p>
      ))}
    </fieldset>
  );
}
