import { stringifyJson } from '@keelson/sdk';
import { Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';
import { formatCount } from '@/kit/format.ts';
import { JsonView } from '@/kit/json-view.tsx';
import { Facts } from '@/kit/page.tsx';
import { Text } from '@/kit/text.tsx';
import { fieldOf, isFields, type Fields, type Schema } from './schema.ts';

const ITEMS_AT_ONCE = 10;
/** Labels inside labels leave a phone no room beyond this. */
const DEEPEST = 3;

interface ValueProps<Type = unknown> {
  value: Type;
  schema: Schema;
  depth?: number;
}

const Absence = ({ children }: { children: string }): ReactNode => <i className="text-muted">{children}</i>;

export const BoundBadge = (): ReactNode => (
  <Badge title="The tool sets this. Neither the model nor a reviewer can change it.">
    <Lock />
    Fixed
  </Badge>
);

function List({ value, schema, depth = 0 }: ValueProps<unknown[]>): ReactNode {
  const [shown, setShown] = useState(ITEMS_AT_ONCE);
  return (
    <>
      <ol className="divide-y">
        {value.slice(0, shown).map((item, index) => (
          <li key={index} className="py-1 first:pt-0 last:pb-0">
            <Value value={item} schema={schema.item} depth={depth + 1} />
          </li>
        ))}
      </ol>
      {value.length > shown && (
        <button type="button" className="link mt-1" onClick={() => setShown(shown * 10)}>
          Show more of the remaining {formatCount(value.length - shown)}
        </button>
      )}
    </>
  );
}

interface FieldsProps extends ValueProps<Fields> {
  bound?: string[];
  /** A list that is shown elsewhere on the screen. */
  listed?: string;
}

export function LabelledFields({ value, schema, depth = 0, bound = [], listed }: FieldsProps): ReactNode {
  const names = schema.namesWith(value).filter((name) => Object.hasOwn(value, name));
  if (names.length === 0) return <Absence>No fields</Absence>;
  const facts = names.map((name): [ReactNode, ReactNode] => {
    const field = schema.field(name);
    const description = depth === 0 && field.description;
    return [
      <Text key="label">{schema.labelOf(name)}</Text>,
      <>
        {name === listed ? (
          <Absence>The items below</Absence>
        ) : (
          <Value value={fieldOf(value, name)} schema={field} depth={depth + 1} />
        )}{' '}
        {bound.includes(name) && <BoundBadge />}
        {description && <Text className="block text-xs text-muted">{description}</Text>}
      </>,
    ];
  });
  return <Facts facts={facts} />;
}

/** Any JSON value in plain words, with every digit and every character. */
export function Value({ value, schema, depth = 0 }: ValueProps): ReactNode {
  if (value === null) return <Absence>Nothing</Absence>;
  if (typeof value === 'string') return value ? <Text>{value}</Text> : <Absence>Empty text</Absence>;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value !== 'object') return <span className="tabular-nums">{stringifyJson(value)}</span>;
  if (depth >= DEEPEST) return <JsonView value={value} depth={Infinity} />;
  if (isFields(value)) return <LabelledFields value={value} schema={schema} depth={depth} />;
  const items = Object.values(value);
  return items.length > 0 ? <List value={items} schema={schema} depth={depth} /> : <Absence>Empty list</Absence>;
}
