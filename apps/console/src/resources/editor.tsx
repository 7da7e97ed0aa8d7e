import type { UseQueryResult } from '@tanstack/react-query';
import { useMemo, useState, type ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';
import { Button } from '@/kit/button.tsx';
import { CodeEditor } from '@/kit/code.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { formatPlural } from '@/kit/format.ts';
import { Keys } from '@/kit/keys.tsx';
import { useShortcut } from '@/kit/shortcuts.ts';
import { updateUrl } from '@/kit/url-state.ts';
import { useCheck, useSettled } from './check.ts';
import { Columns } from './columns.tsx';
import { Conflict } from './conflict.tsx';
import { useDraft } from './drafts.ts';
import { FindingList, isElsewhere } from './findings.tsx';
import { SaveDialog } from './save-dialog.tsx';
import { nounOf, type Findings, type Kind, type Saved } from './screen.ts';

// The editor draws every issue as an error. The server gives warnings only where it finds no fault.
const AS_WARNINGS =
  '[&_.cm-lint-marker]:hue-rotate-45 [&_.cm-lintRange]:bg-none! [&_.cm-lintRange]:underline [&_.cm-lintRange]:decoration-warn [&_.cm-lintRange]:decoration-wavy';

function Standing({ findings, checking }: { findings: Findings | undefined; checking: boolean }): ReactNode {
  if (checking) return <Badge aria-busy>Checking…</Badge>;
  if (!findings) return null;
  const { faults, warnings } = findings;
  if (faults.length > 0) return <Badge tone="danger">{formatPlural(faults.length, 'fault')}</Badge>;
  if (warnings.length > 0) return <Badge tone="warn">{formatPlural(warnings.length, 'warning')}</Badge>;
  return <Badge tone="ok">No faults</Badge>;
}

interface CheckedProps {
  text: string;
  check: UseQueryResult<Findings>;
  onChange: (text: string) => void;
}

function CheckedText({ text, check, onChange }: CheckedProps): ReactNode {
  const { faults, warnings } = check.data ?? {};
  const issues = useMemo(
    () => [...(faults ?? []), ...(warnings ?? [])].filter((issue) => !isElsewhere(issue)),
    [faults, warnings],
  );
  return (
    <>
      <CodeEditor
        label="YAML"
        language="yaml"
        value={text}
        onChange={onChange}
        issues={issues}
        className={`h-[55dvh] min-h-64 ${faults?.length ? '' : AS_WARNINGS}`}
      />
      <FindingList check={check} />
    </>
  );
}

const DiscardButton = ({ onDiscard }: { onDiscard: () => void }): ReactNode => (
  <ConfirmDialog
    danger
    trigger={<Button variant="ghost">Discard</Button>}
    title="Discard your changes?"
    action="Discard changes"
    onConfirm={async () => onDiscard()}
  />
);

function SaveButton({ enabled, onSave }: { enabled: boolean; onSave: () => void }): ReactNode {
  useShortcut('$mod+s', 'Review and save', () => enabled && onSave());
  return (
    <Button variant="primary" disabled={!enabled} onClick={onSave}>
      Review and save <Keys keys="$mod+s" />
    </Button>
  );
}

interface EditorProps {
  kind: Kind;
  /** Absent for a new resource. */
  current?: Saved;
  /** The text before any change. */
  original: string;
  controls?: ReactNode;
}

export function Editor({ kind, current, original, controls }: EditorProps): ReactNode {
  const [draft, setDraft] = useDraft(kind, current?.name);
  const [saving, setSaving] = useState(false);
  const { text, base } = draft ?? { text: original, base: current };
  const settled = useSettled(text);
  const check = useCheck(kind, current?.name, settled);
  const checking = settled !== text || check.isPending || check.isPlaceholderData;
  const overtaken = base && current && base.version !== current.version;
  const sound = !checking && check.data?.faults.length === 0;
  const write = (next: string, on = base): void => setDraft(next === original ? undefined : { text: next, base: on });
  const finish = (name: string): void => {
    setDraft(undefined);
    updateUrl({ name, new: undefined, tab: undefined });
  };
  return (
    <Columns panel={kind.draftPanel?.(settled)}>
      {overtaken && <Conflict {...{ text, base, current }} onResolve={(next) => write(next, current)} />}
      <div className="flex flex-col gap-3">
        <div className="flex flex-wrap items-center gap-2">
          {controls}
          <Standing findings={check.data} checking={checking} />
          <div className="ml-auto flex gap-2">
            {draft && <DiscardButton onDiscard={() => setDraft(undefined)} />}
            <SaveButton enabled={Boolean(draft ?? !current) && !overtaken && sound} onSave={() => setSaving(true)} />
          </div>
        </div>
        <CheckedText text={text} check={check} onChange={(next) => write(next)} />
      </div>
      {saving && (
        <SaveDialog
          {...{ kind, base }}
          source={text}
          title={current ? `Save ${current.name}?` : `Create this ${nounOf(kind)}?`}
          action={current ? 'Save' : 'Create'}
          success={current ? 'Saved' : 'Created'}
          onClose={() => setSaving(false)}
          onSaved={finish}
        />
      )}
    </Columns>
  );
}
