'use client';

import { Library } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '@/api/session.ts';
import { Facts } from '@/kit/page.tsx';
import type { Column } from '@/kit/table.tsx';
import { useUrlState } from '@/kit/url-state.ts';
import { NameLinks } from '@/resources/name-links.tsx';
import { ResourceScreen } from '@/resources/resource-screen.tsx';
import type { Kind } from '@/resources/screen.ts';
import { DocumentPage } from './document.tsx';
import { Documents } from './documents.tsx';
import { CONTEXTS_PATH, SCOPES, type Context } from './place.ts';

const TEMPLATES: Kind['templates'] = [
  {
    id: 'shared',
    label: 'Documents that all share',
    text: `kind: Context
name: handbook
description: How we handle orders and refunds.
`,
  },
  {
    id: 'user',
    label: 'Documents for each end user',
    text: `kind: Context
name: customer-files
description: What this customer has sent us.
scope: user
`,
  },
];

const COLUMNS: Column<Context>[] = [
  { header: 'Scope', className: 'w-28', cell: ({ scope }) => SCOPES[scope] },
  {
    header: 'Search',
    hideOnPhone: true,
    className: 'w-48',
    cell: ({ embedding }) => (embedding ? 'Words and meaning' : 'Words'),
  },
];

function summary(context: Context): ReactNode {
  const { scope, labels, embedding, rerank } = context;
  const trust = `${labels.includes('trusted') ? 'Trusted' : 'Untrusted'} and ${labels.includes('public') ? 'public' : 'private'}`;
  return (
    <>
      <Facts
        facts={[
          ['Scope', SCOPES[scope]],
          ['Uploads', trust],
          ['Embedding', embedding && <NameLinks path="/models/" names={[embedding]} />],
          ['Reranking', rerank && <NameLinks path="/models/" names={[rerank]} />],
        ]}
      />
      <Documents context={context} />
    </>
  );
}

export function Contexts(): ReactNode {
  const editable = useCan('configure');
  const [name] = useUrlState('name');
  const [owner] = useUrlState('owner');
  const [path] = useUrlState('path');
  if (name && path) return <DocumentPage place={{ name, owner: owner || undefined }} path={path} />;
  return (
    <ResourceScreen<Context>
      kind="Context"
      collection="contexts"
      path={CONTEXTS_PATH}
      title="Contexts"
      icon={Library}
      about="A context holds documents that agents search, read and cite, and can be allowed to write."
      templates={TEMPLATES}
      columns={COLUMNS}
      {...{ editable, summary }}
    />
  );
}
