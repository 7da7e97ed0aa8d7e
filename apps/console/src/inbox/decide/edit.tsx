import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Section } from '@/kit/page.tsx';
import { Text } from '@/kit/text.tsx';
import { Changes, changesOf } from '../call/changes.tsx';
import { FieldsForm } from '../call/form.tsx';
import type { CalledTool } from '../call/use-tool.ts';
import { titleOf } from '../wording.ts';
import { CommentField } from './comment.tsx';
import { decide, type DecideProps } from './decide.ts';

interface EditProps extends DecideProps {
  tool: CalledTool;
  onClose: () => void;
}

export function EditDialog({ wait, tool: { schema, bound }, onAnswered, onClose }: EditProps): ReactNode {
  const [proposed] = useState(wait.args ?? {});
  const [args, setArgs] = useState(proposed);
  const changes = changesOf(proposed, args, schema);
  const edited = changes.length > 0;
  return (
    <ConfirmDialog
      open
      wide
      onOpenChange={onClose}
      title={<Text>{`Edit “${titleOf(wait)}”`}</Text>}
      description="The policy judges your version afresh, earlier votes lapse, and the model is told what really ran."
      action={edited ? 'Approve with changes' : 'Approve unchanged'}
      onConfirm={(keelson, { comment }) =>
        decide(keelson, wait, { decision: 'approve', args: edited ? args : undefined, comment })
      }
      onSuccess={onAnswered}
    >
      {/* Enter in a field would approve before the changes have been read. */}
      <button type="submit" disabled hidden />
      <div className="grid gap-6 md:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-4">
          <FieldsForm schema={schema} bound={bound} value={args} onChange={setArgs} />
        </div>
        <Section title="Your changes" description={!edited && 'None yet.'}>
          <Changes changes={changes} />
          <CommentField />
        </Section>
      </div>
    </ConfirmDialog>
  );
}
