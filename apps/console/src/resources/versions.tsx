import { History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';
import { Button } from '@/kit/button.tsx';
import { CodeDiff, CodeEditor } from '@/kit/code.tsx';
import { Select } from '@/kit/fields.tsx';
import { Notice } from '@/kit/notice.tsx';
import { Card, Section } from '@/kit/page.tsx';
import { Loaded } from '@/kit/states.tsx';
import { Table, type Column } from '@/kit/table.tsx';
import { Line } from '@/kit/text.tsx';
import { Time } from '@/kit/time.tsx';
import { updateUrl, useUrlState } from '@/kit/url-state.ts';
import { useVersions } from './reads.ts';
import { SaveDialog } from './save-dialog.tsx';
import type { Kind, Saved } from './screen.ts';
import { sourceOf } from './source.ts';

interface VersionsProps {
  kind: Kind;
  current: Saved;
}

const columnsFor = (current: Saved): Column<Saved>[] => [
  {
    header: 'Version',
    className: 'w-32',
    cell: ({ version }) => (
      <span className="flex items-center gap-2 font-medium">
        v{version} {version === current.version && <Badge tone="ok">Current</Badge>}
      </span>
    ),
  },
  { header: 'By', cell: ({ appliedBy }) => <Line>{appliedBy}</Line> },
  { header: 'Saved', numeric: true, className: 'w-24', cell: ({ appliedAt }) => <Time at={appliedAt} /> },
];

const choose = (version?: number): void => updateUrl({ version: version?.toString(), against: undefined });

function RollBack({ kind, current, to }: VersionsProps & { to: Saved }): ReactNode {
  const [base, setBase] = useState<Saved>();
  const source = sourceOf(to);
  if (!kind.editable || source === sourceOf(current)) return null;
  return (
    <>
      <Button icon={History} onClick={() => setBase(current)}>
        Roll back to v{to.version}
      </Button>
      {base && (
        <SaveDialog
          {...{ kind, base, source }}
          title={`Roll ${current.name} back to version ${to.version}?`}
          action="Roll back"
          success="Rolled back, as a new version"
          onClose={() => setBase(undefined)}
          onSaved={() => choose()}
        />
      )}
    </>
  );
}

function Difference({ before, after }: { before: Saved | undefined; after: Saved }): ReactNode {
  const source = sourceOf(after);
  if (!before) return <CodeEditor label="This version" language="yaml" value={source} />;
  if (sourceOf(before) === source) return <Notice>These two versions are the same.</Notice>;
  return <CodeDiff label="Difference" language="yaml" before={sourceOf(before)} after={source} />;
}

function Comparison({ versions, chosen, ...props }: VersionsProps & { versions: Saved[]; chosen: Saved }): ReactNode {
  const others = versions.filter(({ version }) => version !== chosen.version);
  const previous = others.find(({ version }) => version < chosen.version);
  const [against, setAgainst] = useUrlState('against', `${previous?.version ?? 'none'}`);
  const before = others.find(({ version }) => `${version}` === against);
  const actions = (
    <>
      {others.length > 0 && (
        <Select aria-label="Compare with" value={against} onChange={({ target }) => setAgainst(target.value)}>
          <option value="none">The whole text</option>
          {others.map(({ version }) => (
            <option key={version} value={version}>
              Changes from v{version}
            </option>
          ))}
        </Select>
      )}
      <RollBack {...props} to={chosen} />
    </>
  );
  return (
    <Section title={`Version ${chosen.version}`} actions={actions}>
      <Difference before={before} after={chosen} />
    </Section>
  );
}

export function Versions({ kind, current }: VersionsProps): ReactNode {
  const query = useVersions(kind.collection, current);
  const [wanted] = useUrlState('version', `${current.version}`);
  const chosen = query.data?.find(({ version }) => `${version}` === wanted);
  return (
    <Loaded query={query}>
      {(versions) => (
        <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[22rem_minmax(0,1fr)]">
          <Card className="flex max-h-[70dvh] flex-col p-0 max-lg:max-h-56">
            <Table
              primary
              label="Versions"
              rows={versions}
              paging={query}
              columns={columnsFor(current)}
              rowKey={({ version }) => `${version}`}
              current={wanted}
              onOpen={({ version }) => choose(version)}
            />
          </Card>
          {chosen ? (
            <Comparison {...{ kind, current, versions, chosen }} />
          ) : (
            <Notice>That version is not in the list. Choose another{query.hasNextPage && ', or load more'}.</Notice>
          )}
        </div>
      )}
    </Loaded>
  );
}
