import { dataOf, type Run } from '@keelson/sdk';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { Button } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Facts } from '@/kit/page.tsx';
import { Text } from '@/kit/text.tsx';

function toolsWithEffect({ effects }: Run): string[] {
  const standing = effects.filter(
    ({ state, items, duplicate, serves }) =>
      (items ? items.completed > 0 : state === 'completed') && !duplicate && serves?.purpose !== 'compensation',
  );
  return [...new Set(standing.map(({ tool }) => tool))];
}

/** Offered where a tool that has had an effect says today how to undo it. */
export function Undo({ run }: { run: Run }): ReactNode {
  const names = toolsWithEffect(run);
  const { data: undoers = [] } = useApiQuery(['undoers', names], ({ api }, signal) =>
    Promise.all(
      names.map((name) =>
        dataOf(api.GET('/v1/tools/{name}', { params: { path: { name } }, signal })).then(
          ({ compensate }) => compensate?.tool,
          () => undefined,
        ),
      ),
    ),
  );
  if (!undoers.some(Boolean)) return null;
  return (
    <ConfirmDialog
      danger
      trigger={<Button icon={Undo2}>Undo</Button>}
      title="Undo this run's effects?"
      description="The latest goes first. Policy judges each undoing call, and may hold it for a reviewer."
      action="Undo effects"
      onConfirm={({ runs }) => runs.compensate(run.id)}
    >
      <Facts
        facts={names.map((name, index) => [
          <Text key="tool">{name}</Text>,
          <Text key="undoer">{undoers[index] ? `Undone with ${undoers[index]}` : 'Cannot be undone, and stays'}</Text>,
        ])}
      />
    </ConfirmDialog>
  );
}
