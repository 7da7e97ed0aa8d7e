import { dataOf, type Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { Badge } from '@/kit/badge.tsx';
import { Notice } from '@/kit/notice.tsx';
import { Text } from '@/kit/text.tsx';
import { resourceOf } from '@/resources/source.ts';
import { Answer } from './answer.tsx';

function Report({ passed, failed, tests }: Schemas['PolicyTestReport']): ReactNode {
  if (tests.length === 0) {
    return (
      <p className="text-muted">
        No tests yet. List calls under <code>tests</code>, each with a <code>name</code>, <code>tool</code>,{' '}
        <code>args</code> and the verdict to <code>expect</code>. A policy whose test fails cannot be saved.
      </p>
    );
  }
  return (
    <>
      <Notice tone={failed > 0 ? 'danger' : 'ok'}>
        {passed} of {tests.length} passed
      </Notice>
      <ul aria-label="Tests" className="space-y-3">
        {tests.map((test) => (
          <li key={test.path} className="flex items-start gap-2">
            <Badge tone={test.passed ? 'ok' : 'danger'}>{test.passed ? 'Passed' : 'Failed'}</Badge>
            <div className="flex min-w-0 flex-col">
              <Text>{test.name}</Text>
              {test.message && <Text className="text-muted">{test.message}</Text>}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Tests({ source }: { source: string }): ReactNode {
  const query = useApiQuery(
    ['policy tests', source],
    ({ api }, signal) => dataOf(api.POST('/v1/policy-tests', { body: { resources: [resourceOf(source)] }, signal })),
    { retry: false, gcTime: 0 },
  );
  return <Answer query={query}>{(report) => <Report {...report} />}</Answer>;
}
