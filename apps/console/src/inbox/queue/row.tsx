import { stringifyJson, type Wait } from '@keelson/sdk';
import { useEffect, useRef, type ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { Badge } from '@/kit/badge.tsx';
import { Checkbox } from '@/kit/fields.tsx';
import { formatPlural, formatWord } from '@/kit/format.ts';
import { Line } from '@/kit/text.tsx';
import { Time } from '@/kit/time.tsx';
import { Expiry } from '../expiry.tsx';
import { useClaim } from '../standing.ts';
import { endingOf, inWords, KINDS, titleOf, userOf } from '../wording.ts';
import type { Row } from './use-queue.ts';

function briefly(value: unknown): string {
  if (Array.isArray(value)) return formatPlural(value.length, 'item');
  return typeof value === 'string' ? value : stringifyJson(value);
}

const summaryOf = ({ question, args }: Wait): string =>
  question?.text ??
  Object.entries(args ?? {})
    .map(([name, value]) => `${inWords(name)}: ${briefly(value)}`)
    .join(' · ');

function Ending({ id }: { id: string }): ReactNode {
  const { data } = useApiQuery(['inbox', 'ended', id], ({ waits }) => waits.read(id), { staleTime: 'static' });
  const known = data && data.status !== 'pending';
  return <Line className="max-w-48">{known ? formatWord(endingOf(data)) : 'No longer waiting'}</Line>;
}

function Marks({ wait }: { wait: Wait }): ReactNode {
  const claim = useClaim(wait);
  if (wait.status !== 'pending') return <Line className="max-w-48">{formatWord(endingOf(wait))}</Line>;
  return (
    <>
      {wait.kind === 'unknown_outcome' && <Badge tone="warn">{KINDS[wait.kind]}</Badge>}
      {wait.escalated && <Badge tone="danger">Escalated</Badge>}
      {claim && <Badge tone="accent">Claimed</Badge>}
      {wait.edit && <Badge>Edited</Badge>}
      {wait.quorum > 1 && <Badge>{`${wait.decisions.length} of ${wait.quorum}`}</Badge>}
    </>
  );
}

interface RowProps extends Row {
  current: boolean;
  onOpen: () => void;
  /** Absent where nothing can be selected. */
  selection: { selected: boolean; toggle: (() => void) | undefined } | undefined;
}

/** Always three lines high, whatever becomes of its wait. */
export function QueueRow({ wait, gone, current, onOpen, selection }: RowProps): ReactNode {
  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (current) element.current?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  const user = userOf(wait);
  const deadline = !gone && wait.status === 'pending' && wait.expiresAt;
  return (
    <li ref={element} className={`flex border-b ${current ? 'bg-accent-soft' : 'hover:bg-subtle'}`}>
      {selection && (
        <Checkbox
          aria-label={`Select ${titleOf(wait)}`}
          className={`items-start px-3 pt-3 ${selection.toggle ? '' : 'invisible'}`}
          checked={selection.selected}
          onChange={() => selection.toggle?.()}
        />
      )}
      <button
        type="button"
        aria-current={current}
        className={`min-w-0 flex-1 py-2.5 pr-3 text-left -outline-offset-2 ${selection ? '' : 'pl-3'}`}
        onClick={onOpen}
      >
        <span className="flex h-5 items-center justify-between gap-2">
          <Line className={gone ? 'text-muted' : 'font-medium'}>{titleOf(wait)}</Line>
          {deadline ? <Expiry at={deadline} /> : <Time at={wait.createdAt} className="text-xs text-muted" />}
        </span>
        <Line className="h-5 text-muted">{summaryOf(wait)}</Line>
        <span className="mt-0.5 flex h-5 items-center gap-1 text-xs text-muted">
          <Line className="flex-1">{user ? `${wait.agent} for ${user}` : wait.agent}</Line>
          {gone ? <Ending id={wait.id} /> : <Marks wait={wait} />}
        </span>
      </button>
    </li>
  );
}
