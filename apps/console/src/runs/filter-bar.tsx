import { ChevronDown, ListFilter, X } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { Button } from '@/kit/button.tsx';
import { Dialog } from '@/kit/dialog.tsx';
import { Field, Input, SearchInput, Select } from '@/kit/fields.tsx';
import { formatWord } from '@/kit/format.ts';
import { Menu, MenuCheckItem } from '@/kit/menu.tsx';
import { useShortcut } from '@/kit/shortcuts.ts';
import { Line } from '@/kit/text.tsx';
import { updateUrl, useUrlList, useUrlState } from '@/kit/url-state.ts';
import { useAgentNames } from './agent-names.ts';
import { PERIODS, STATUSES } from './filter.ts';

function StatusFilter(): ReactNode {
  const [chosen, choose] = useUrlList('status');
  const trigger = (
    <Button className="font-normal max-md:text-[16px]">
      {chosen.length > 2 ? `${chosen.length} statuses` : chosen.map(formatWord).join(', ') || 'Any status'}
      <ChevronDown className="size-3.5 text-muted" />
    </Button>
  );
  return (
    <Menu align="start" trigger={trigger}>
      {STATUSES.map((status) => (
        <MenuCheckItem
          key={status}
          checked={chosen.includes(status)}
          onSelect={(event) => event.preventDefault()}
          onCheckedChange={(on) => choose(on ? [...chosen, status] : chosen.filter((other) => other !== status))}
        >
          {formatWord(status)}
        </MenuCheckItem>
      ))}
    </Menu>
  );
}

function MoreFilters(): ReactNode {
  const [open, setOpen] = useState(false);
  const params = useSearchParams();
  useShortcut('f', 'Add a filter', () => setOpen(true));
  function apply(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const { user, pair, since, until } = Object.fromEntries(new FormData(event.currentTarget)) as Record<
      string,
      string
    >;
    updateUrl({
      user,
      ...(pair && { metadata: [...new Set([...params.getAll('metadata'), pair])] }),
      ...(since && { since: new Date(since).toISOString(), last: undefined }),
      ...(until && { until: new Date(until).toISOString() }),
    });
    setOpen(false);
  }
  return (
    <Dialog title="Add a filter" open={open} onOpenChange={setOpen} trigger={<Button icon={ListFilter}>Filter</Button>}>
      <form onSubmit={apply} className="flex flex-col gap-4">
        <Field label="End user" hint="Their exact id">
          <Input name="user" defaultValue={params.get('user') ?? ''} />
        </Field>
        <Field label="Metadata" hint="KEY=VALUE, such as channel=email">
          <Input name="pair" pattern=".*=.*" title="KEY=VALUE" />
        </Field>
        <Field label="Started from">
          <Input name="since" type="datetime-local" max="9999-12-31T00:00" />
        </Field>
        <Field label="Started before">
          <Input name="until" type="datetime-local" max="9999-12-31T00:00" />
        </Field>
        <Button type="submit" variant="primary" className="self-end">
          Apply
        </Button>
      </form>
    </Dialog>
  );
}

function Chips({ name }: { name: string }): ReactNode {
  const [values, setValues] = useUrlList(name);
  const shown = (value: string): string =>
    (name === 'since' || name === 'until') && Date.parse(value) ? new Date(value).toLocaleString() : value;
  return values.map((value) => (
    <Button key={value} className="max-w-72 font-normal" onClick={() => setValues(values.filter((v) => v !== value))}>
      <span className="sr-only">Remove filter</span>
      <span className="text-muted">{formatWord(name)}</span>
      <Line>{shown(value)}</Line>
      <X className="size-3.5 text-muted" />
    </Button>
  ));
}

export function FilterBar(): ReactNode {
  const [search, setSearch] = useUrlState('search');
  const [agent, setAgent] = useUrlState('agent');
  const [last] = useUrlState('last');
  const { data: agents = [] } = useAgentNames();
  return (
    <>
      <SearchInput label="Search runs" value={search} onChange={setSearch} />
      <StatusFilter />
      <Select aria-label="Agent" className="max-w-48" value={agent} onChange={({ target }) => setAgent(target.value)}>
        <option value="">Any agent</option>
        {[...new Set([...agents, agent])].filter(Boolean).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
      <Select aria-label="Time" value={last} onChange={({ target }) => updateUrl({ last: target.value, since: '' })}>
        <option value="">Any time</option>
        {PERIODS.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
      <MoreFilters />
      {['user', 'metadata', 'since', 'until'].map((name) => (
        <Chips key={name} name={name} />
      ))}
    </>
  );
}
