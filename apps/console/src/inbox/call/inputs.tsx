import { parseJson, stringifyJson } from '@keelson/sdk';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { Field, Input, Select, Textarea } from '@/kit/fields.tsx';
import { reveal } from '@/kit/hidden-characters.ts';
import { Text } from '@/kit/text.tsx';
import type { Schema } from './schema.ts';

export interface EditorProps<Type = unknown> {
  label: string;
  schema: Schema;
  value: Type;
  onChange: (value: unknown) => void;
}

const isNumber = (value: unknown): boolean => typeof value === 'bigint' || Number.isFinite(value);

function parsed(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

const labelsOf = ({ label, schema: { description } }: EditorProps): { label: ReactNode; hint: ReactNode } => ({
  label: <Text>{label}</Text>,
  hint: description && <Text>{description}</Text>,
});

/** Numbers are typed as text, since a number field would round 19 digits. */
function JsonInput(props: EditorProps): ReactNode {
  const { value, onChange } = props;
  const [numeric] = useState(isNumber(value));
  const [text, setText] = useState(() => stringifyJson(value, 2));
  const [error, setError] = useState<string>();
  const change = ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void => {
    const next = parsed(target.value);
    const valid = numeric ? isNumber(next) : next !== undefined;
    const fault = numeric ? 'Write a number, such as 1250 or 12.5' : 'This is not valid JSON';
    target.setCustomValidity(valid ? '' : fault);
    setText(target.value);
    setError(valid ? undefined : fault);
    if (valid) onChange(next);
  };
  return (
    <Field {...labelsOf(props)} error={error}>
      {numeric ? (
        <Input autoComplete="off" value={text} onChange={change} />
      ) : (
        <Textarea className="font-mono" spellCheck={false} value={text} onChange={change} />
      )}
    </Field>
  );
}

function nameOfChoice(choice: unknown): string {
  if (typeof choice === 'boolean') return choice ? 'Yes' : 'No';
  return reveal(typeof choice === 'string' ? choice : stringifyJson(choice));
}

function ChoiceInput({ choices, ...props }: EditorProps & { choices: unknown[] }): ReactNode {
  return (
    <Field {...labelsOf(props)}>
      <Select
        value={stringifyJson(props.value)}
        onChange={({ target }) => props.onChange(choices[target.selectedIndex])}
      >
        {choices.map((choice, index) => (
          <option key={index} value={stringifyJson(choice)}>
            {nameOfChoice(choice)}
          </option>
        ))}
      </Select>
    </Field>
  );
}

function TextInput(props: EditorProps<string>): ReactNode {
  const { value, onChange } = props;
  const labels = labelsOf(props);
  const hint = reveal(value) === value ? labels.hint : <Text>{`With its invisible characters: ${value}`}</Text>;
  return (
    <Field {...labels} hint={hint}>
      <Textarea className="min-h-8" value={value} onChange={({ target }) => onChange(target.value)} />
    </Field>
  );
}

export function SingleInput(props: EditorProps): ReactNode {
  const { value, schema } = props;
  // What is being typed as JSON passes through other types on the way.
  const [startedAsText] = useState(typeof value === 'string');
  const [choices] = useState(
    schema.choices.length === 0 && typeof value === 'boolean' ? [true, false] : schema.choices,
  );
  if (choices.length > 0) return <ChoiceInput {...props} choices={choices} />;
  return startedAsText && typeof value === 'string' ? <TextInput {...props} value={value} /> : <JsonInput {...props} />;
}
