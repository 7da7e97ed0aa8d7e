import { Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';
import { IconButton } from '@/kit/button.tsx';
import { CodeEditor } from '@/kit/code.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Page } from '@/kit/page.tsx';
import { useShortcut } from '@/kit/shortcuts.ts';
import { Loaded } from '@/kit/states.tsx';
import { Tabs } from '@/kit/tabs.tsx';
import { Text } from '@/kit/text.tsx';
import { useUrlState } from '@/kit/url-state.ts';
import { Columns } from './columns.tsx';
import { useDraft, useLeavingNotice } from './drafts.ts';
import { Editor } from './editor.tsx';
import { useResource } from './reads.ts';
import { nounOf, type Kind, type Saved, type Screen } from './screen.ts';
import { sourceOf } from './source.ts';
import { Versions } from './versions.tsx';

const CONSEQUENCES: Partial<Record<Kind['kind'], string>> = {
  Context: 'All its documents go with it, of every owner. It cannot be deleted while an agent has it.',
  Policy: 'Its rules stop applying at once, so calls that it holds or blocks may then run.',
  Service: "Every end user's token for it is deleted too. It cannot be deleted while a tool uses it.",
};

function DeleteButton({ kind, name }: { kind: Kind; name: string }): ReactNode {
  const router = useRouter();
  const [, setDraft] = useDraft(kind, name);
  return (
    <ConfirmDialog
      danger
      trigger={<IconButton icon={Trash2} label="Delete" />}
      title={`Delete ${name}?`}
      description={
        CONSEQUENCES[kind.kind] ??
        'Runs that used it keep their history. It cannot be deleted while another resource uses it.'
      }
      action={`Delete ${nounOf(kind)}`}
      success="Deleted"
      onConfirm={({ api }) => api.DELETE(`/v1/${kind.collection}/{name}`, { params: { path: { name } } })}
      onSuccess={() => {
        setDraft(undefined);
        router.replace(kind.path);
      }}
    />
  );
}

function Views<Item extends Saved>({ screen, item }: { screen: Screen<Item>; item: Item }): ReactNode {
  const [tab, setTab] = useUrlState('tab', 'overview');
  const source = sourceOf(item);
  useShortcut('e', 'Edit', () => setTab('yaml'), { enabled: screen.editable });
  useShortcut('v', 'Versions', () => setTab('versions'));
  const overview = (
    <Columns panel={screen.panel?.(item)}>
      {item.description && (
        <p>
          <Text>{item.description}</Text>
        </p>
      )}
      {screen.summary(item)}
    </Columns>
  );
  const yaml = screen.editable ? (
    <Editor kind={screen} current={item} original={source} />
  ) : (
    <CodeEditor label="YAML" language="yaml" value={source} />
  );
  const tabs = [
    { value: 'overview', label: 'Overview', content: overview },
    { value: 'yaml', label: screen.editable ? 'Edit' : 'YAML', content: yaml },
    { value: 'versions', label: 'Versions', content: <Versions kind={screen} current={item} /> },
  ];
  return <Tabs label="Views" tabs={tabs} value={tab} onChange={setTab} className="-mt-3" listClassName="mb-6" />;
}

export function Detail<Item extends Saved>({ screen: own, name }: { screen: Screen<Item>; name: string }): ReactNode {
  const query = useResource<Item>(own.collection, name);
  const item = query.data;
  const screen = item && own.isDerived?.(item) ? { ...own, editable: false } : own;
  const [draft] = useDraft(screen, name);
  useLeavingNotice(screen, name);
  const badge = (
    <>
      {item && <Badge>v{item.version}</Badge>}
      {draft && <Badge tone="warn">Unsaved</Badge>}
    </>
  );
  const actions = item && (
    <>
      {screen.links?.(item)}
      {screen.editable && <DeleteButton kind={screen} name={name} />}
    </>
  );
  return (
    <Page title={name} parent={{ href: screen.path, label: screen.title }} {...{ badge, actions }}>
      <Loaded query={query}>{(loaded) => <Views screen={screen} item={loaded} />}</Loaded>
    </Page>
  );
}
