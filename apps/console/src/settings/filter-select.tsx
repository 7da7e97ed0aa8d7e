import type { ReactNode } from 'react';
import { Select } from '@/kit/fields.tsx';
import { useUrlState } from '@/kit/url-state.ts';

/** Chooses the value of the address's parameter `name`. */
export function FilterSelect({ name, options }: { name: string; options: readonly string[] }): ReactNode {
  const [value, setValue] = useUrlState(name);
  return (
    <Select
      aria-label={`Filter by ${name}`}
      className="max-md:min-w-36 max-md:flex-1"
      value={value}
      onChange={(event) => setValue(event.target.value)}
    >
      <option value="">Any {name}</option>
      {[...new Set([...options, value])].filter(Boolean).map((option) => (
        <option key={option}>{option}</option>
      ))}
    </Select>
  );
}
