import { dataOf, type Keelson, type Wait } from '@keelson/sdk';
import { MessageSquarePlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useApiMutation } from '@/api/queries.ts';
import { Button, IconButton } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { formatCount } from '@/kit/format.ts';
import { Keys } from '@/kit/keys.tsx';
import { ErrorNotice, Notice } from '@/kit/notice.tsx';
import { useShortcut } from '@/kit/shortcuts.ts';
import { Text } from '@/kit/text.tsx';
import { Time } from '@/kit/time.tsx';
import type { CalledTool } from '../call/use-tool.ts';
import { hasVoted, isAskedOf, useClaim, useMe } from '../standing.ts';
import { titleOf } from '../wording.ts';
import { CommentField } from './comment.tsx';
import { decide, type DecideProps } from './decide.ts';
import { EditDialog } from './edit.tsx';

export interface ApprovalProps extends DecideProps {
  tool: CalledTool;
  ticked: ReadonlySet<number>;
}

type Opened = 'approve' | 'deny' | 'edit';

function ClaimButton({ wait, onAnswered, held }: DecideProps & { held: boolean }): ReactNode {
  const init = { params: { path: { id: wait.id } } };
  const { mutate, isPending } = useApiMutation(
    ({ api }) =>
      dataOf(held ? api.DELETE('/v1/approvals/{id}/claim', init) : api.POST('/v1/approvals/{id}/claim', init)),
    { onSuccess: onAnswered },
  );
  return (
    <Button
      variant="ghost"
      className="px-2"
      title="A claim keeps other reviewers off this for 15 minutes"
      disabled={isPending}
      onClick={() => mutate()}
    >
      {held ? 'Release' : 'Claim'}
    </Button>
  );
}

function Buttons({
  objection,
  claimed,
  ...props
}: ApprovalProps & { objection?: string; claimed: boolean }): ReactNode {
  const { wait, tool, ticked, onAnswered } = props;
  const [opened, open] = useState<Opened>();
  const items = wait.items && ticked.size < wait.items.length ? [...ticked] : undefined;
  const label = items ? `Approve ${formatCount(items.length)}` : 'Approve';
  const canApprove = !objection && items?.length !== 0;
  const canEdit = !objection && !tool.error && !items;
  const approve = (keelson: Keelson, comment?: string): Promise<Wait> =>
    decide(keelson, wait, { decision: 'approve', items, comment });
  const atOnce = useApiMutation((keelson) => approve(keelson), { inlineError: true, onSuccess: onAnswered });
  useShortcut('a', 'Approve', () => open('approve'), { enabled: canApprove });
  useShortcut('d', 'Deny', () => open('deny'));
  useShortcut('e', 'Edit the call', () => open('edit'), { enabled: canEdit });
  const dialog = { open: true, onOpenChange: () => open(undefined), onSuccess: onAnswered };
  return (
    <>
      <ErrorNotice error={atOnce.error} />
      {objection && <Notice>{objection}</Notice>}
      <div className="flex items-center gap-2 max-md:gap-1.5">
        {(claimed || !objection) && <ClaimButton wait={wait} onAnswered={onAnswered} held={claimed} />}
        <Button className="ml-auto" disabled={!canEdit} onClick={() => open('edit')}>
          Edit <Keys keys="e" />
        </Button>
        <Button onClick={() => open('deny')}>
          Deny <Keys keys="d" />
        </Button>
        <IconButton
          icon={MessageSquarePlus}
          variant="secondary"
          label="Approve with a comment"
          disabled={!canApprove}
          onClick={() => open('approve')}
        />
        <Button variant="primary" disabled={!canApprove} busy={atOnce.isPending} onClick={() => atOnce.mutate()}>
          {label} <Keys keys="a" />
        </Button>
      </div>
      {opened === 'approve' && (
        <ConfirmDialog
          {...dialog}
          title={<Text>{`Approve “${titleOf(wait)}”?`}</Text>}
          action={label}
          onConfirm={(keelson, { comment }) => approve(keelson, comment)}
        >
          <CommentField toModel={items !== undefined} />
        </ConfirmDialog>
      )}
      {opened === 'deny' && (
        <ConfirmDialog
          {...dialog}
          danger
          title={<Text>{`Deny “${titleOf(wait)}”?`}</Text>}
          description="This is final. The call is not made."
          action="Deny"
          onConfirm={(keelson, { comment }) => decide(keelson, wait, { decision: 'deny', comment })}
        >
          <CommentField toModel />
        </ConfirmDialog>
      )}
      {opened === 'edit' && <EditDialog {...props} onClose={() => open(undefined)} />}
    </>
  );
}

export function ApprovalControls(props: ApprovalProps): ReactNode {
  const { wait } = props;
  const me = useMe();
  const claim = useClaim(wait);
  if (claim && claim.by.id !== me?.id)
    return (
      <Notice tone="accent">
        <Text>{claim.by.name}</Text> is working on this. Their claim ends <Time at={claim.until} />.
      </Notice>
    );
  const unasked = isAskedOf(wait, me) ? undefined : 'This needs the approval of someone else. You can still deny it.';
  const objection = hasVoted(wait, me) ? 'You have approved this. It still needs someone else.' : unasked;
  return <Buttons {...props} objection={objection} claimed={claim !== null} />;
}
