'use client';

import type { Schemas } from '@keelson/sdk';
import { ScrollText } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useApiPages } from '@/api/queries.ts';
import { Button } from '@/kit/button.tsx';
import { Dialog } from '@/kit/dialog.tsx';
import { Input, SearchInput } from '@/kit/fields.tsx';
import { formatInstant } from '@/kit/format.ts';
import { JsonView } from '@/kit/json-view.tsx';
import { Facts } from '@/kit/page.tsx';
import { EmptyState } from '@/kit/states.tsx';
import { QueryTable, type Column } from '@/kit/table.tsx';
import { Line, Text } from '@/kit/text.tsx';
import { updateUrl, useUrlState } from '@/kit/url-state.ts';
import { timeColumn } from './columns.tsx';
import { FilterSelect } from './filter-select.tsx';
import { SettingsPage } from './tabbed-page.tsx';

type Entry = Schemas['AuditEntry'];

const ACTIONS = Object.entries({
  action: ['freed'],
  caps: ['set'],
  credential: ['stored', 'deleted', 'revoked'],
  end_user: ['erased'],
  key: ['created', 'revoked'],
  kill_switch: ['set', 'lifted'],
  member: ['added', 'invited', 'joined', 'updated', 'removed'],
  quota: ['set'],
  resource: ['created', 'updated', 'deleted'],
  retention: ['set'],
  run: ['erased'],
  secret: ['set', 'deleted'],
  webhook: ['enabled', 'redelivered'],
}).flatMap(([noun, verbs]) => verbs.map((verb) => `${noun}.${verb}`));

/** Keys and members are targeted by id, which says little to a reader. */
function describeTarget({ target, detail }: Entry): string {
  const name = detail.email ?? detail.name;
  return typeof name === 'string' ? `${target.split('/')[0]} ${name}` : target;
}

const COLUMNS: Column<Entry>[] = [
  { header: 'Action', className: 'w-36 md:w-48', cell: ({ action }) => <Line>{action}</Line> },
  { header: 'Target', cell: (entry) => <Line>{describeTarget(entry)}</Line> },
  { header: 'By', hideOnPhone: true, cell: ({ by }) => <Line>{by.name}</Line> },
  timeColumn('When', ({ at }) => at),
];

/** Midnight in the reader's zone, `later` days on. A day that is still being typed filters nothing. */
function startOf(day: string | null, later: number): string | undefined {
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + later);
  return date.getFullYear() > 1970 ? date.toISOString() : undefined;
}

function DayFilter({ name, label }: { name: string; label: string }): ReactNode {
  const [day, setDay] = useUrlState(name);
  return (
    <label className="flex min-w-0 items-center gap-2 text-muted max-md:flex-1 max-md:basis-2/5">
      {label}
      <Input type="date" className="text-ink" defaultValue={day} onChange={(event) => setDay(event.target.value)} />
    </label>
  );
}

export function AuditFilters({ actions }: { actions: string[] }): ReactNode {
  const [target, setTarget] = useUrlState('target');
  return (
    <>
      <SearchInput label="Target, such as Policy/refunds" value={target} onChange={setTarget} />
      <DayFilter name="from" label="From" />
      <DayFilter name="to" label="To" />
      <FilterSelect name="action" options={actions} />
    </>
  );
}

function EntryDialog({ entry, onClose }: { entry: Entry; onClose: () => void }): ReactNode {
  const { action, at, by, keyId, target, detail } = entry;
  const showHistory = (): void => {
    updateUrl({ target, action: undefined }, { push: true });
    onClose();
  };
  return (
    <Dialog open onOpenChange={onClose} title={action}>
      <Facts
        facts={[
          ['When', formatInstant(at)],
          ['By', <Text key="by">{by.name}</Text>],
          ['With the key', keyId],
          ['Target', target],
        ]}
      />
      {Object.keys(detail).length > 0 && <JsonView value={detail} />}
      <Button className="self-end" onClick={showHistory}>
        All changes to this target
      </Button>
    </Dialog>
  );
}

export function AuditTable(): ReactNode {
  const search = useSearchParams();
  const [opened, open] = useState<Entry>();
  const filter = {
    action: search.get('action') || undefined,
    target: search.get('target')?.trim() || undefined,
    since: startOf(search.get('from'), 0),
    until: startOf(search.get('to'), 1),
  };
  const query = useApiPages(['settings', 'audit', filter], (api, cursor, signal) =>
    api.GET('/v1/audit', { params: { query: { ...filter, cursor } }, signal }),
  );
  const filtered = Object.values(filter).some(Boolean);
  const empty = (
    <EmptyState icon={ScrollText} title={filtered ? 'No entries match' : 'No entries yet'}>
      {filtered ? 'Try other filters. A target must be given in full.' : 'Change a setting, and it is recorded here.'}
    </EmptyState>
  );
  return (
    <>
      <QueryTable
        primary
        label="Audit trail"
        {...{ query, empty }}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        onOpen={open}
      />
      {opened && <EntryDialog entry={opened} onClose={() => open(undefined)} />}
    </>
  );
}

export function Audit(): ReactNode {
  return (
    <SettingsPage title="Audit trail" toolbar={<AuditFilters actions={ACTIONS} />}>
      <AuditTable />
    </SettingsPage>
  );
}
