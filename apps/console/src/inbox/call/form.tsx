import { Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '@/kit/button.tsx';
import { reveal } from '@/kit/hidden-characters.ts';
import { Text } from '@/kit/text.tsx';
import { SingleInput, type EditorProps } from './inputs.tsx';
import { fieldOf, isFields, type Fields, type Schema } from './schema.ts';
import { BoundBadge, Value } from './value.tsx';

/** A longer list is edited as JSON. */
const LONGEST_LIST = 50;

function Removable({ onRemove, ...props }: EditorProps & { onRemove: (() => void) | undefined }): ReactNode {
  return (
    <div className="relative">
      <Editor {...props} />
      {onRemove && (
        <IconButton
          icon={X}
          size="sm"
          label={`Remove ${reveal(props.label)}`}
          className="absolute -top-1 right-0 max-md:-top-2"
          onClick={onRemove}
        />
      )}
    </div>
  );
}

function Add({ label, onClick }: { label: string; onClick: () => void }): ReactNode {
  return (
    <Button variant="ghost" size="sm" icon={Plus} className="max-w-full self-start" onClick={onClick}>
      <span className="truncate">Add {reveal(label)}</span>
    </Button>
  );
}

function ListForm({ label, schema, value, onChange }: EditorProps<unknown[]>): ReactNode {
  return (
    <>
      {value.map((item, index) => (
        // Inputs keep what was typed, so they start afresh when the items shift.
        <Removable
          key={`${value.length}:${index}`}
          label={`${label} ${index + 1}`}
          schema={schema.item}
          value={item}
          onChange={(next) => onChange(value.with(index, next))}
          onRemove={() => onChange(value.toSpliced(index, 1))}
        />
      ))}
      <Add label="an item" onClick={() => onChange([...value, schema.item.blank()])} />
    </>
  );
}

interface FormProps {
  schema: Schema;
  value: Fields;
  bound?: string[];
  onChange: (value: Fields) => void;
}

/** A field that nobody touches keeps the very value that it had. */
export function FieldsForm({ schema, value, bound = [], onChange }: FormProps): ReactNode {
  return schema.namesWith(value).map((name) => {
    const field = { label: schema.labelOf(name), schema: schema.field(name), value: fieldOf(value, name) };
    const set = (next: unknown): void => onChange({ ...value, [name]: next });
    const remove = (): void => onChange(Object.fromEntries(Object.entries(value).filter(([key]) => key !== name)));
    if (bound.includes(name))
      return (
        <div key={name} className="space-y-1.5 wrap-anywhere">
          <p className="font-medium">
            <Text>{field.label}</Text> <BoundBadge />
          </p>
          <Value value={field.value ?? null} schema={field.schema} />
        </div>
      );
    if (field.value === undefined)
      return <Add key={name} label={field.label} onClick={() => set(field.schema.blank())} />;
    return <Removable key={name} {...field} onChange={set} onRemove={schema.requires(name) ? undefined : remove} />;
  });
}

function Editor(props: EditorProps): ReactNode {
  const { label, schema, value, onChange } = props;
  const [nested] = useState(
    schema.choices.length === 0 &&
      (isFields(value) ? schema.namesWith(value).length > 0 : Array.isArray(value) && value.length <= LONGEST_LIST),
  );
  if (!nested) return <SingleInput {...props} />;
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 font-medium">
        <Text>{label}</Text>
      </legend>
      <div className="flex flex-col gap-3 border-l pl-3">
        {Array.isArray(value) && <ListForm {...props} value={value} />}
        {isFields(value) && <FieldsForm schema={schema} value={value} onChange={onChange} />}
      </div>
    </fieldset>
  );
}
