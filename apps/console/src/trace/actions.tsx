import { hasEnded, type Run } from '@keelson/sdk';
import { Ban, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '@/api/session.ts';
import { Button } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Field, Input } from '@/kit/fields.tsx';
import { formatCount } from '@/kit/format.ts';
import { Undo } from './undo.tsx';

const LIMITS = [
  ['turns', 'Turns'],
  ['toolCalls', 'Tool calls'],
  ['tokens', 'Tokens'],
  ['seconds', 'Seconds'],
  ['usd', 'US dollars'],
] as const;

function Cancel({ run }: { run: Run }): ReactNode {
  return (
    <ConfirmDialog
      danger
      trigger={<Button icon={Ban}>Cancel run</Button>}
      title="Cancel this run?"
      description="Nothing more starts, and its approvals are withdrawn. What was already done stays done."
      action="Cancel run"
      dismissal="Keep it"
      onConfirm={({ runs }, { reason }) => runs.cancel(run.id, { reason: reason || undefined })}
    >
      <Field label="Reason" hint="Optional">
        <Input name="reason" />
      </Field>
    </ConfirmDialog>
  );
}

function Resume({ run: { id, limits, cause } }: { run: Run }): ReactNode {
  const trigger = (
    <Button icon={Play} variant="primary">
      Resume
    </Button>
  );
  const lapsed = cause?.code === 'deadline';
  return (
    <ConfirmDialog
      trigger={trigger}
      title="Resume this run"
      description={`It goes on from where it stopped, with these limits${lapsed ? ' and no deadline' : ''}.`}
      action="Resume run"
      onConfirm={({ runs }, fields) =>
        runs.resume(id, {
          limits: Object.fromEntries(LIMITS.map(([name]) => [name, Number(fields[name])])),
          deadline: lapsed ? null : undefined,
        })
      }
    >
      <div className="grid grid-cols-2 gap-4">
        {LIMITS.map(([name, label]) => {
          const reached = cause?.limit === name;
          const [step, value] = [name === 'usd' || name === 'seconds' ? 'any' : 1, limits[name] * (reached ? 2 : 1)];
          return (
            <Field key={name} label={label} hint={reached ? `Ran out at ${formatCount(limits[name])}` : undefined}>
              <Input name={name} type="number" required min={0} step={step} defaultValue={value} />
            </Field>
          );
        })}
      </div>
    </ConfirmDialog>
  );
}

export function RunActions({ run }: { run: Run }): ReactNode {
  if (!useCan('run')) return null;
  if (run.status === 'exhausted') return <Resume run={run} />;
  return hasEnded(run) ? <Undo run={run} /> : <Cancel run={run} />;
}
