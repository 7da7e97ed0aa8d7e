import type { ReactNode } from 'react';
import { Card } from '@/kit/page.tsx';
import { Tabs } from '@/kit/tabs.tsx';
import { useUrlState } from '@/kit/url-state.ts';
import { Backtest } from './backtest.tsx';
import { Tests } from './tests.tsx';
import { Trial } from './trial.tsx';

export const ABOUT_BACKTESTS = 'Recorded calls are judged again under this text. Nothing is sent or changed.';

const tab = (value: string, label: string, content: ReactNode): Parameters<typeof Tabs>[0]['tabs'][number] => ({
  value,
  label,
  content: <div className="flex flex-col gap-4 p-4">{content}</div>,
});

/** The ways to learn what a policy does, saved or not. */
export function Workbench({ source, operator }: { source: string; operator: boolean }): ReactNode {
  const [panel, setPanel] = useUrlState('panel', 'try');
  const backtest = (
    <>
      <p className="text-muted">{ABOUT_BACKTESTS}</p>
      <Backtest source={source} />
    </>
  );
  const tabs = [
    tab('try', 'Try a call', <Trial source={source} operator={operator} />),
    tab('tests', 'Tests', <Tests source={source} />),
    ...(operator ? [] : [tab('backtest', 'Backtest', backtest)]),
  ];
  return (
    <Card className="p-0">
      <Tabs label="Checks" tabs={tabs} value={panel} onChange={setPanel} listClassName="px-4" />
    </Card>
  );
}
