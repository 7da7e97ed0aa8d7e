import type { Wait } from '@keelson/sdk';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '@/api/session.ts';
import { STATUS_TONES } from '@/kit/badge.tsx';
import { Button } from '@/kit/button.tsx';
import { formatWord } from '@/kit/format.ts';
import { Notice } from '@/kit/notice.tsx';
import { Text } from '@/kit/text.tsx';
import { useMe } from '../standing.ts';
import { endingOf } from '../wording.ts';
import { AnswerForm } from './answer.tsx';
import { ApprovalControls, type ApprovalProps } from './approval.tsx';
import { Settlements } from './settle.tsx';

type ControlsProps = ApprovalProps & { onNext: (() => void) | undefined };

/** Nothing opens by itself, and Next is not where Approve was, so a second tap decides nothing. */
function Ended({ wait, onNext }: Pick<ControlsProps, 'wait' | 'onNext'>): ReactNode {
  const last = wait.decisions.at(-1);
  const mine = useMe()?.id === last?.by.id;
  const byHand = wait.status !== 'expired' && wait.status !== 'withdrawn' && last && !mine;
  return (
    <div className="flex items-center gap-2">
      {onNext && (
        <Button icon={ArrowRight} onClick={onNext}>
          Next
        </Button>
      )}
      <Notice tone={STATUS_TONES[wait.status]} className="min-w-0 flex-1 py-1.5">
        <Text>{byHand ? `Already ${endingOf(wait)}` : formatWord(endingOf(wait))}</Text>
      </Notice>
    </div>
  );
}

function obstacleOf({ kind, question }: Wait, canDecide: boolean): string | undefined {
  if (kind === 'kill_switch') return 'This goes on once an admin lifts the kill switch.';
  if (question?.to === 'user') return 'This question is for the end user, who answers it in your own app.';
  return canDecide ? undefined : 'Your role can read this but not decide it. That takes a reviewer or an admin.';
}

export function Controls({ onNext, ...props }: ControlsProps): ReactNode {
  const { wait, onAnswered } = props;
  const obstacle = obstacleOf(wait, useCan('decide'));
  if (wait.status !== 'pending') return <Ended wait={wait} onNext={onNext} />;
  if (obstacle) return <Notice>{obstacle}</Notice>;
  if (wait.kind === 'question') return <AnswerForm wait={wait} onAnswered={onAnswered} />;
  if (wait.kind === 'unknown_outcome') return <Settlements wait={wait} onAnswered={onAnswered} />;
  return <ApprovalControls {...props} />;
}
