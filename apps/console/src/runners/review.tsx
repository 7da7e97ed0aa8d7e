import type { Keelson, Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { useCan } from '@/api/session.ts';
import { Badge } from '@/kit/badge.tsx';
import { Button } from '@/kit/button.tsx';
import { CodeDiff } from '@/kit/code.tsx';
import { ConfirmDialog, Dialog } from '@/kit/dialog.tsx';
import { Checkbox } from '@/kit/fields.tsx';
import { formatWord } from '@/kit/format.ts';
import { reveal } from '@/kit/hidden-characters.ts';
import { stringifyYaml } from '@/kit/yaml.ts';
import { chosenOf, type Fields } from '@/settings/form-fields.tsx';

type Runner = Schemas['Runner'];
type Offer = Runner['tools'][number];

const textOf = (fields: unknown): string => (Object.keys(fields ?? {}).length > 0 ? stringifyYaml(fields) : '');

function Change({ offer: { name, status, difference }, choosable }: { offer: Offer; choosable: boolean }): ReactNode {
  return (
    <div className="flex flex-col gap-1.5">
      <div className="flex items-center gap-2 font-medium wrap-anywhere">
        {choosable ? (
          <Checkbox name={`tools/${name}`} value={name} defaultChecked>
            {name}
          </Checkbox>
        ) : (
          name
        )}
        <Badge tone={status === 'new' ? 'accent' : 'warn'}>{formatWord(status)}</Badge>
      </div>
      <CodeDiff
        label={`Changes to ${name}`}
        language="yaml"
        before={textOf(difference?.before)}
        after={textOf(difference?.after)}
      />
    </div>
  );
}

/** The definitions that a runner has and the gate does not. */
export function Review({ runner: { id, name, tools } }: { runner: Runner }): ReactNode {
  const canAccept = useCan('configure');
  const pending = tools.filter(({ status }) => status !== 'served');
  const changes = pending.map((offer) => <Change key={offer.name} offer={offer} choosable={canAccept} />);
  const dialog = {
    wide: true,
    title: `New and changed tools of ${reveal(name)}`,
    description: 'These get no calls until they are accepted. Models read their descriptions, so read them first.',
    trigger: (
      <Button size="sm" className="ml-auto">
        Review {pending.length === 1 ? '1 tool' : `${pending.length} tools`}
      </Button>
    ),
  };
  const accept = async ({ runners }: Keelson, fields: Fields): Promise<unknown> => {
    const chosen = chosenOf(fields, 'tools');
    if (chosen.length === 0) throw new Error('Tick the tools to accept');
    return runners.accept(id, { tools: chosen });
  };
  if (!canAccept) return <Dialog {...dialog}>{changes}</Dialog>;
  return (
    <ConfirmDialog {...dialog} action="Accept" success="Accepted" onConfirm={accept}>
      {changes}
    </ConfirmDialog>
  );
}
