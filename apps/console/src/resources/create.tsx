import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Select } from '@/kit/fields.tsx';
import { Page } from '@/kit/page.tsx';
import { EmptyState } from '@/kit/states.tsx';
import { useUrlState } from '@/kit/url-state.ts';
import { useDraft, useLeavingNotice } from './drafts.ts';
import { Editor } from './editor.tsx';
import { nounOf, type Kind } from './screen.ts';

export function Create({ kind }: { kind: Kind }): ReactNode {
  const [wanted, setWanted] = useUrlState('new');
  const [draft] = useDraft(kind);
  useLeavingNotice(kind);
  const template = kind.templates.find(({ id }) => id === wanted) ?? kind.templates[0];
  // Another template would overwrite what has been typed.
  const controls = !draft && (
    <Select aria-label="Template" value={template.id} onChange={({ target }) => setWanted(target.value)}>
      {kind.templates.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </Select>
  );
  return (
    <Page title={`New ${nounOf(kind)}`} parent={{ href: kind.path, label: kind.title }}>
      {kind.editable ? (
        <Editor kind={kind} original={template.text} controls={controls} />
      ) : (
        <EmptyState icon={Lock} title="Your role does not allow this">
          Ask an admin to create it.
        </EmptyState>
      )}
    </Page>
  );
}
