import { parseJson, type Schemas } from '@keelson/sdk';
import { MessagesSquare } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Field, Input, Select } from '@/kit/fields.tsx';
import { EmptyState } from '@/kit/states.tsx';
import { updateUrl, useUrlState } from '@/kit/url-state.ts';
import { Composer } from '@/trace/composer.tsx';
import { COLUMN } from '@/trace/conversation.tsx';

type EndUser = Schemas['StartRunRequest']['onBehalfOf'];

function endUserOf(text: string): EndUser {
  if (!text.startsWith('{')) return text ? { id: text } : undefined;
  try {
    return parseJson(text) as EndUser;
  } catch (error) {
    throw new Error(`The end user is not valid JSON: ${(error as Error).message}`);
  }
}

/** The first message of a chat, with whom it goes to and whom it is for. */
export function Opening({ agents }: { agents: string[] }): ReactNode {
  const [agent, setAgent] = useUrlState('agent', agents[0]);
  const [userInUrl] = useUrlState('user');
  const [user, setUser] = useState(userInUrl);
  return (
    <>
      <div className="min-h-0 flex-1 overflow-hidden">
        <EmptyState icon={MessagesSquare} title="Chat with an agent">
          This is a real run: its tools act, its policies apply and its cost counts.
        </EmptyState>
      </div>
      <div className={COLUMN}>
        <div className="grid gap-3 md:grid-cols-2">
          <Field label="Agent">
            <Select value={agent} onChange={({ target }) => setAgent(target.value)}>
              {[...new Set([...agents, agent])].map((name) => (
                <option key={name}>{name}</option>
              ))}
            </Select>
          </Field>
          <Field label="On behalf of" hint='Optional: an id, or JSON such as {"id": "u-7", "tier": "gold"}'>
            <Input value={user} onChange={({ target }) => setUser(target.value)} onBlur={() => updateUrl({ user })} />
          </Field>
        </div>
        <Composer
          autoFocus
          send={async ({ runs }, input) =>
            runs.start({ agent, input, onBehalfOf: endUserOf(user.trim()), metadata: { source: 'playground' } })
          }
          onSent={({ id }) => updateUrl({ agent, run: id }, { push: true })}
        />
      </div>
    </>
  );
}
