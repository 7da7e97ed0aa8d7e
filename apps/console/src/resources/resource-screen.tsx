import type { ReactNode } from 'react';
import { useUrlState } from '@/kit/url-state.ts';
import { Create } from './create.tsx';
import { Detail } from './detail.tsx';
import { List } from './list.tsx';
import type { Saved, Screen } from './screen.ts';

export function ResourceScreen<Item extends Saved>(screen: Screen<Item>): ReactNode {
  const [name] = useUrlState('name');
  const [template] = useUrlState('new');
  if (name) return <Detail key={name} screen={screen} name={name} />;
  return template ? <Create kind={screen} /> : <List screen={screen} />;
}
