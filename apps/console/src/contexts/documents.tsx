import type { Schemas } from '@keelson/sdk';
import { FileText } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useApiPages } from '@/api/queries.ts';
import { useCan } from '@/api/session.ts';
import { Field, Input, SearchInput } from '@/kit/fields.tsx';
import { formatCount } from '@/kit/format.ts';
import { Card, Section } from '@/kit/page.tsx';
import { EmptyState } from '@/kit/states.tsx';
import { QueryTable, type Column } from '@/kit/table.tsx';
import { Line } from '@/kit/text.tsx';
import { useUrlState } from '@/kit/url-state.ts';
import { timeColumn } from '@/settings/columns.tsx';
import { Hits } from './hits.tsx';
import { documentHref, SCOPES, type Context, type Place } from './place.ts';
import { Trust } from './trust.tsx';
import { Upload } from './upload.tsx';

const COLUMNS: Column<Schemas['Document']>[] = [
  { header: 'Path', cell: ({ path }) => <Line>{path}</Line> },
  { header: 'Trust', className: 'w-28', cell: (document) => <Trust {...document} /> },
  { header: 'Version', numeric: true, hideOnPhone: true, className: 'w-20', cell: ({ version }) => version },
  { header: 'Lines', numeric: true, hideOnPhone: true, className: 'w-24', cell: ({ lines }) => formatCount(lines) },
  timeColumn('Changed', ({ createdAt }) => createdAt),
];

function Listing({ place }: { place: Place }): ReactNode {
  const { name, owner } = place;
  const documents = useApiPages(['contexts', 'documents', place], (api, cursor, signal) =>
    api.GET('/v1/contexts/{name}/documents', { params: { path: { name }, query: { owner, cursor } }, signal }),
  );
  const empty = (
    <EmptyState icon={FileText} title="No documents">
      A context takes Markdown, text, HTML, CSV, JSON, PDF and DOCX.
    </EmptyState>
  );
  return (
    <Card className="flex max-h-[70vh] flex-col p-0">
      <QueryTable
        label="Documents"
        query={documents}
        columns={COLUMNS}
        rowKey={({ path }) => path}
        href={({ path }) => documentHref(place, path)}
        empty={empty}
      />
    </Card>
  );
}

/** Those who have documents are suggested. Anyone else can be typed. */
function OwnerField({ context: { name, scope } }: { context: Context }): ReactNode {
  const listId = useId();
  const [owner, setOwner] = useUrlState('owner');
  const owners = useApiPages(['contexts', 'owners', name], (api, cursor, signal) =>
    api.GET('/v1/contexts/{name}/owners', { params: { path: { name }, query: { cursor } }, signal }),
  );
  return (
    <>
      <Field label={SCOPES[scope]} hint="Each has documents of its own." className="max-w-sm">
        <Input list={listId} defaultValue={owner} onChange={({ target }) => setOwner(target.value)} />
      </Field>
      <datalist id={listId}>
        {owners.data?.map(({ id }) => (
          <option key={id}>{id}</option>
        ))}
      </datalist>
    </>
  );
}

export function Documents({ context }: { context: Context }): ReactNode {
  const editable = useCan('configure');
  const [owner] = useUrlState('owner');
  const [query, setQuery] = useUrlState('query');
  const isShared = context.scope === 'tenant';
  const place = { name: context.name, owner: isShared ? undefined : owner };
  return (
    <>
      {!isShared && <OwnerField context={context} />}
      {(isShared || owner) && (
        <Section title="Documents" actions={editable && <Upload place={place} />}>
          <SearchInput label="Search as an agent does" value={query} onChange={setQuery} className="w-full" />
          {query ? <Hits place={place} query={query} /> : <Listing place={place} />}
        </Section>
      )}
    </>
  );
}
