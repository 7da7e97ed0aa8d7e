import type { Keelson, Wait } from '@keelson/sdk';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { Badge } from '@/kit/badge.tsx';
import { Button } from '@/kit/button.tsx';
import { ConfirmDialog, Dialog } from '@/kit/dialog.tsx';
import { formatCount, formatPlural, formatWord } from '@/kit/format.ts';
import { Notice } from '@/kit/notice.tsx';
import { Card } from '@/kit/page.tsx';
import { Text } from '@/kit/text.tsx';
import { useTool } from '../call/use-tool.ts';
import { LabelledFields } from '../call/value.tsx';
import { DECISIONS, titleOf, userOf } from '../wording.ts';
import { CommentField } from './comment.tsx';
import { decide } from './decide.ts';

/** The calls as they were when the dialog opened. */
interface Batch {
  decision: 'approve' | 'deny';
  waits: Wait[];
}

interface Refusal {
  wait: Wait;
  message: string;
}

/** One at a time, since calls of one run would only queue for its lock. A refusal does not stop the rest. */
async function decideEach(keelson: Keelson, { decision, waits }: Batch, comment?: string): Promise<Refusal[]> {
  const refusals: Refusal[] = [];
  for (const wait of waits)
    await decide(keelson, wait, { decision, comment }).catch(({ message }: Error) => refusals.push({ wait, message }));
  const done = waits.length - refusals.length;
  if (done > 0) toast.success(`You ${DECISIONS[decision]} ${formatPlural(done, 'call')}`);
  return refusals;
}

function Call({ wait, refusal }: { wait: Wait; refusal?: string }): ReactNode {
  const { schema, bound, labels } = useTool(wait);
  return (
    <Card className="space-y-2 p-3">
      <p>
        <Text className="font-medium">{`${titleOf(wait)} for ${userOf(wait) ?? 'no end user'}`}</Text>{' '}
        {labels.includes('irreversible') && <Badge tone="danger">Cannot be undone</Badge>}{' '}
        {wait.untrusted.length > 0 && <Badge>Read untrusted content</Badge>}
        <Text className="block text-muted">{wait.reason}</Text>
      </p>
      <LabelledFields value={wait.args ?? {}} schema={schema} bound={bound} depth={1} />
      {refusal && (
        <Notice tone="danger">
          <Text>{refusal}</Text>
        </Notice>
      )}
    </Card>
  );
}

export function BulkDecision({ selected, onDone }: { selected: Wait[]; onDone: () => void }): ReactNode {
  const [batch, setBatch] = useState<Batch>();
  const [refusals, setRefusals] = useState<Refusal[]>([]);
  const finish = (refused: Refusal[]): void => {
    setRefusals(refused);
    onDone();
  };
  const action = batch ? `${formatWord(batch.decision)} ${formatPlural(batch.waits.length, 'call')}` : '';
  return (
    <>
      {selected.length > 0 &&
        (['deny', 'approve'] as const).map((decision) => (
          <Button key={decision} size="sm" className="text-ink" onClick={() => setBatch({ decision, waits: selected })}>
            {formatWord(decision)} {formatCount(selected.length)}…
          </Button>
        ))}
      {batch && (
        <ConfirmDialog
          open
          wide
          onOpenChange={() => setBatch(undefined)}
          title={`${action}?`}
          description="Each is decided exactly as it is shown here."
          action={action}
          danger={batch.decision === 'deny'}
          onConfirm={(keelson, { comment }) => decideEach(keelson, batch, comment)}
          onSuccess={finish}
        >
          {/* It takes the focus, so that the dialog opens at the first call and not at the comment. */}
          <div tabIndex={0} className="space-y-2 outline-none">
            {batch.waits.map((wait) => (
              <Call key={wait.id} wait={wait} />
            ))}
          </div>
          <CommentField toModel={batch.decision === 'deny'} />
        </ConfirmDialog>
      )}
      {refusals.length > 0 && (
        <Dialog
          open
          wide
          onOpenChange={() => setRefusals([])}
          title={`Your decision failed for ${formatPlural(refusals.length, 'call')}`}
        >
          {refusals.map(({ wait, message }) => (
            <Call key={wait.id} wait={wait} refusal={message} />
          ))}
        </Dialog>
      )}
    </>
  );
}
