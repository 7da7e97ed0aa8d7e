import type { ReactNode } from 'react';
import { Field, Input } from '@/kit/fields.tsx';
import type { Amounts } from './draft.ts';

export function AmountFields({
  usd,
  tokens,
  onChange,
}: Amounts & { onChange: (change: Partial<Amounts>) => void }): ReactNode {
  return (
    <>
      <Field label="US dollars">
        <Input
          type="number"
          min={0}
          step="any"
          value={usd}
          onChange={({ target }) => onChange({ usd: target.value })}
        />
      </Field>
      <Field label="Tokens">
        <Input type="number" min={0} value={tokens} onChange={({ target }) => onChange({ tokens: target.value })} />
      </Field>
    </>
  );
}
