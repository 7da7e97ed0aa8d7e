import type { Schemas } from '@keelson/sdk';
import { useIsFetching } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode, type RefObject } from 'react';
import { collect, useApiQuery } from '@/api/queries.ts';
import { useCan } from '@/api/session.ts';
import { Badge } from '@/kit/badge.tsx';
import { Button } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Card, Section } from '@/kit/page.tsx';
import { Loaded } from '@/kit/states.tsx';
import { Text } from '@/kit/text.tsx';
import { Time } from '@/kit/time.tsx';

type KillSwitch = Schemas['KillSwitch'];

const ANCHOR = 'kill-switches';

function Switch({ id, scope, name, reason, by, createdAt }: KillSwitch): ReactNode {
  const canLift = useCan('administer');
  const target = scope === 'tenant' ? 'everything' : `the ${scope} ${name}`;
  return (
    <li className="flex items-start gap-3 px-4 py-3">
      <Badge tone="danger">On</Badge>
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="font-medium">Stops {target}</p>
        <Text limit={300}>{reason}</Text>
        <p className="text-xs text-muted">
          Set by <Text>{by}</Text>, <Time at={createdAt} />
        </p>
      </div>
      {canLift && (
        <ConfirmDialog
          trigger={<Button aria-label={`Lift the switch on ${target}`}>Lift</Button>}
          title={`Lift the switch on ${target}?`}
          description="The runs that wait at it go on at once, and spend again. Cancel first those that should not."
          action="Lift switch"
          success="The kill switch is lifted"
          onConfirm={({ killSwitches }) => killSwitches.lift(id)}
        />
      )}
    </li>
  );
}

/** The browser looks for the anchor before the sections above it have their height. */
function useAnchor(): RefObject<HTMLDivElement | null> {
  const anchor = useRef<HTMLDivElement>(null);
  const loading = useIsFetching({ predicate: ({ state }) => state.data === undefined });
  const moved = useRef(false);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['wheel', 'pointerdown', 'keydown'])
      addEventListener(type, () => (moved.current = true), { signal: listening.signal, passive: true });
    if (location.hash === `#${ANCHOR}` && !moved.current) anchor.current?.scrollIntoView();
    return () => listening.abort();
  }, [loading]);
  return anchor;
}

export function KillSwitches(): ReactNode {
  const switches = useApiQuery(['kill-switches'], ({ killSwitches }) => collect(killSwitches.list()), { live: true });
  const advice = useCan('administer') ? 'Use “Set a kill switch” to stop' : 'An admin can set one to stop';
  return (
    <div id={ANCHOR} ref={useAnchor()} className="scroll-mt-4">
      <Section title="Kill switches" description="While one is on, nothing that it covers starts on any worker.">
        <Card className="p-0">
          <Loaded query={switches}>
            {(all) =>
              all.length === 0 ? (
                <p className="p-4 text-muted">None is on. {advice} an agent, a tool, a model or everything.</p>
              ) : (
                <ul className="divide-y">
                  {all.map((one) => (
                    <Switch key={one.id} {...one} />
                  ))}
                </ul>
              )
            }
          </Loaded>
        </Card>
      </Section>
    </div>
  );
}
