import type { Schemas } from '@keelson/sdk';
import { Trash2 } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useApiPages, useApiQuery } from '@/api/queries.ts';
import { useCan } from '@/api/session.ts';
import { Badge } from '@/kit/badge.tsx';
import { IconButton } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Card, Facts, Page, Section } from '@/kit/page.tsx';
import { Loaded } from '@/kit/states.tsx';
import { QueryTable, type Column } from '@/kit/table.tsx';
import { Line, Text } from '@/kit/text.tsx';
import { Time } from '@/kit/time.tsx';
import { updateUrl, useUrlState } from '@/kit/url-state.ts';
import { timeColumn } from '@/settings/columns.tsx';
import { documentHref, type Place } from './place.ts';
import { Trust } from './trust.tsx';

interface Address {
  place: Place;
  path: string;
}

const COLUMNS: Column<Schemas['Document']>[] = [
  { header: 'Version', className: 'w-24', cell: ({ version }) => `v${version}` },
  { header: 'By', hideOnPhone: true, cell: ({ author }) => <Line>{author}</Line> },
  { header: 'Trust', className: 'w-28', cell: (document) => <Trust {...document} /> },
  timeColumn('Saved', ({ createdAt }) => createdAt),
];

function Versions({ place, path, shown }: Address & { shown: number }): ReactNode {
  const { name, owner } = place;
  const versions = useApiPages(['contexts', 'document versions', place, path], (api, cursor, signal) =>
    api.GET('/v1/contexts/{name}/document/versions', {
      params: { path: { name }, query: { owner, path, cursor } },
      signal,
    }),
  );
  return (
    <Section title="Versions">
      <Card className="flex max-h-64 flex-col p-0">
        <QueryTable
          label="Versions"
          query={versions}
          columns={COLUMNS}
          rowKey={({ version }) => String(version)}
          current={String(shown)}
          href={({ version }) => documentHref(place, path, version)}
          empty={null}
        />
      </Card>
    </Section>
  );
}

function DeleteButton({ place: { name, owner }, path }: Address): ReactNode {
  return (
    <ConfirmDialog
      danger
      trigger={<IconButton icon={Trash2} label="Delete" />}
      title="Delete this document?"
      description="All its versions go. Runs that have read it keep what they read."
      action="Delete document"
      success="Deleted"
      onConfirm={({ contexts }) => contexts.delete(name, path, { owner })}
      onSuccess={() => updateUrl({ path: undefined, at: undefined })}
    />
  );
}

export function DocumentPage({ place, path }: Address): ReactNode {
  const editable = useCan('configure');
  const [at] = useUrlState('at');
  const query = useApiQuery(['contexts', 'document', place, path, at], ({ contexts }) =>
    contexts.read(place.name, path, { owner: place.owner, version: at ? Number(at) : undefined }),
  );
  const { data } = query;
  return (
    <Page
      title={path}
      parent={{ href: documentHref(place, ''), label: place.name }}
      badge={data && <Badge>v{data.version}</Badge>}
      actions={data && editable && <DeleteButton place={place} path={path} />}
    >
      <Loaded query={query}>
        {(document) => (
          <>
            <Facts
              facts={[
                ['Owner', place.owner && <Text>{place.owner}</Text>],
                ['Trust', <Trust key="trust" {...document} />],
                ['Saved', <Time key="saved" at={document.createdAt} />],
                [
                  'Run',
                  document.runId && (
                    <Link href={`/run/?id=${document.runId}`} className="link">
                      {document.runId}
                    </Link>
                  ),
                ],
              ]}
            />
            <Section title="Text" description="As agents read it.">
              <Card>
                <Text limit={20_000} className="font-mono text-xs">
                  {document.text}
                </Text>
              </Card>
            </Section>
            <Versions place={place} path={path} shown={document.version} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
