import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/kit/button.tsx';
import { Input, Select } from '@/kit/fields.tsx';
import { formatWord } from '@/kit/format.ts';
import { Line } from '@/kit/text.tsx';
import { updateUrl } from '@/kit/url-state.ts';
import { DIMENSIONS } from './usage.ts';
import { CUSTOM, PERIODS, type SpendView } from './view.ts';

function PeriodPicker({ period, days }: SpendView): ReactNode {
  const choose = (id: string): void =>
    updateUrl(id === CUSTOM ? { period: '', ...days } : { period: id, from: '', to: '' });
  return (
    <>
      <Select aria-label="Period" value={period} onChange={({ target }) => choose(target.value)}>
        {[...PERIODS, { id: CUSTOM, label: 'Choose days' }].map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </Select>
      {period === CUSTOM &&
        (['from', 'to'] as const).map((end) => (
          <Input
            key={end}
            type="date"
            aria-label={formatWord(end)}
            className="w-40"
            defaultValue={days[end]}
            min="1970-01-01"
            max="9999-12-31"
            onChange={({ target }) => target.value && target.validity.valid && updateUrl({ [end]: target.value })}
          />
        ))}
    </>
  );
}

export function SpendControls({ view }: { view: SpendView }): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-2">
      <Select aria-label="Group by" value={view.by} onChange={({ target }) => updateUrl({ by: target.value })}>
        {DIMENSIONS.map((dimension) => (
          <option key={dimension} value={dimension}>
            By {dimension}
          </option>
        ))}
      </Select>
      <PeriodPicker {...view} />
      {Object.entries(view.only).map(
        ([dimension, name]) =>
          name && (
            <Button key={dimension} className="max-w-64" onClick={() => updateUrl({ [dimension]: '' }, { push: true })}>
              <span className="sr-only">Remove the filter</span>
              <span className="text-muted">{formatWord(dimension)}</span>
              <Line>{name}</Line>
              <X />
            </Button>
          ),
      )}
    </div>
  );
}
