import { Check, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Checkbox, Field, Input, Textarea } from '@/kit/fields.tsx';
import { updateUrl } from '@/kit/url-state.ts';
import type { Memory } from './standing.tsx';

function Confirm({ id, status }: Memory): ReactNode {
  return (
    <ConfirmDialog
      trigger={
        <Button variant="primary" icon={Check}>
          Confirm
        </Button>
      }
      title="Confirm this entry?"
      description="Runs can find it by searching, and then count as having read untrusted content. A trusted entry taints no run, and can be among those that a run begins with."
      action="Confirm entry"
      success="Entry confirmed"
      onConfirm={({ memories }, { trusted }) => memories.confirm(id, { trusted: trusted !== undefined })}
    >
      <Checkbox name="trusted" defaultChecked={status === 'active'}>
        Trust it: it holds nobody's instructions
      </Checkbox>
    </ConfirmDialog>
  );
}

function Correct(memory: Memory): ReactNode {
  return (
    <ConfirmDialog
      trigger={<Button icon={Pencil}>Correct</Button>}
      title="Correct this entry"
      description="The old text is not kept, except in the logs of the runs that wrote or recalled it."
      action="Save entry"
      success="Entry corrected"
      onConfirm={({ memories }, { text, expiresAt }) =>
        memories.correct(memory.id, { text, expiresAt: expiresAt ? new Date(expiresAt).toISOString() : undefined })
      }
    >
      <Field label="Text">
        <Textarea name="text" required defaultValue={memory.text} />
      </Field>
      <Field label="New expiry" hint="Optional, in your time zone.">
        <Input name="expiresAt" type="datetime-local" />
      </Field>
    </ConfirmDialog>
  );
}

export function Actions(memory: Memory): ReactNode {
  return (
    <>
      <ConfirmDialog
        trigger={<Button icon={Trash2}>Delete</Button>}
        title="Delete this entry?"
        description="No run will recall it again. Those that have recalled it keep it in their logs."
        action="Delete entry"
        danger
        success="Entry deleted"
        onConfirm={({ memories }) => memories.delete(memory.id)}
        onSuccess={() => updateUrl({ id: undefined })}
      />
      <Correct {...memory} />
      {!memory.trusted && <Confirm {...memory} />}
    </>
  );
}
