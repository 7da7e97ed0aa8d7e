import { Plus } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';
import { Button } from '@/kit/button.tsx';
import { SearchInput } from '@/kit/fields.tsx';
import { Keys } from '@/kit/keys.tsx';
import { Page } from '@/kit/page.tsx';
import { useShortcut } from '@/kit/shortcuts.ts';
import { EmptyState } from '@/kit/states.tsx';
import { QueryTable, type Column } from '@/kit/table.tsx';
import { Line } from '@/kit/text.tsx';
import { Time } from '@/kit/time.tsx';
import { updateUrl, useUrlState } from '@/kit/url-state.ts';
import type { TabProps } from '@/settings/tabbed-page.tsx';
import { useDraft } from './drafts.ts';
import { useResources } from './reads.ts';
import { hrefOf, nounOf, pluralOf, type Kind, type Saved, type Screen } from './screen.ts';

function Name({ kind, item: { name, description } }: { kind: Kind; item: Saved }): ReactNode {
  const [draft] = useDraft(kind, name);
  return (
    <span className="flex items-center gap-2">
      <Line className="font-medium">{name}</Line>
      {draft && <Badge tone="warn">Unsaved</Badge>}
      {description && <Line className="flex-1 text-muted max-md:hidden">{description}</Line>}
    </span>
  );
}

const columnsOf = <Item extends Saved>(screen: Screen<Item>): Column<Item>[] => [
  { header: 'Name', sortBy: ({ name }) => name, cell: (item) => <Name kind={screen} item={item} /> },
  ...screen.columns,
  { header: 'Version', numeric: true, hideOnPhone: true, className: 'w-20', cell: ({ version }) => `v${version}` },
  {
    header: 'Saved',
    numeric: true,
    hideOnPhone: true,
    className: 'w-28',
    sortBy: ({ appliedAt }) => appliedAt,
    cell: ({ appliedAt }) => <Time at={appliedAt} className="text-muted" />,
  },
];

const OwnPage = (props: TabProps): ReactNode => <Page fill {...props} />;

export function List<Item extends Saved>({ screen }: { screen: Screen<Item> }): ReactNode {
  const { collection, editable, templates, page: ListPage = OwnPage } = screen;
  const [search, setSearch] = useUrlState('search');
  const { data: all, error, refetch } = useResources<Item>(collection);
  const data = useMemo(
    () =>
      all?.filter(({ name, description = '' }) =>
        `${name} ${description}`.toLowerCase().includes(search.toLowerCase()),
      ),
    [all, search],
  );
  const create = (): void => updateUrl({ new: templates[0].id, search: undefined }, { push: true });
  const label = `New ${nounOf(screen)}`;
  useShortcut('c', label, create, { enabled: editable });
  const button = editable && (
    <Button variant="primary" icon={Plus} onClick={create}>
      {label} <Keys keys="c" />
    </Button>
  );
  const empty = all?.length ? (
    <EmptyState title="Nothing matches">Try a part of a name or a description.</EmptyState>
  ) : (
    <EmptyState
      icon={screen.icon}
      title={`No ${pluralOf(screen)} yet`}
      action={editable && <Button onClick={create}>Start from a template</Button>}
    >
      {screen.about} {!editable && 'Ask an admin to create one.'}
    </EmptyState>
  );
  const toolbar = all?.length !== 0 && (
    <SearchInput label={`Search ${pluralOf(screen)}`} value={search} onChange={setSearch} />
  );
  return (
    <ListPage
      title={screen.title}
      actions={
        <>
          {screen.actions}
          {button}
        </>
      }
      toolbar={toolbar}
    >
      <QueryTable
        primary
        label={screen.title}
        query={{ data, error, refetch }}
        columns={columnsOf(screen)}
        rowKey={({ name }) => name}
        href={({ name }) => hrefOf(screen.path, name)}
        empty={empty}
      />
    </ListPage>
  );
}
