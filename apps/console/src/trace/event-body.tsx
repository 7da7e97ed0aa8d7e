import type { RunEvent } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { formatCount, formatDuration, formatInstant, formatWord } from '@/kit/format.ts';
import { JsonView } from '@/kit/json-view.tsx';
import { Markdown } from '@/kit/markdown.tsx';
import { Facts } from '@/kit/page.tsx';
import { Text } from '@/kit/text.tsx';
import { ModelWords, Payload, Provenance, UserParts } from './content.tsx';
import { Files } from './files.tsx';
import type { EventOf } from './log.ts';
import { Mix } from './mix.tsx';
import { formatNanos } from './span-row.tsx';
import { Verdict } from './verdict.tsx';

type Values = Record<string, string | number | undefined>;

const shown = (value: Values[string]): ReactNode =>
  typeof value === 'number' ? formatCount(value) : value && <Text>{value}</Text>;

const facts = (values: Values): ReactNode => (
  <Facts facts={Object.entries(values).map(([label, value]) => [label, shown(value)])} />
);

const instant = (at: number | undefined): string | undefined => (at === undefined ? at : formatInstant(at));

const positions = (items: number[] | undefined): string | undefined => items?.map((item) => item + 1).join(', ');

const charge = ({ usage, costNanos, estimated }: EventOf<'model.responded' | 'model.failed'>['data']): Values => ({
  'Input tokens': usage.input,
  'Read from cache': usage.cacheRead,
  'Written to cache': usage.cacheWrite,
  'Output tokens': usage.output,
  'Of which reasoning': usage.reasoning,
  Cost: `${formatNanos(costNanos)}${estimated ? ' (estimated)' : ''}`,
});

const COMPACTED_FOR = {
  size: 'The context passed its target',
  task: 'A task ended',
  too_long: 'The provider refused it as too long',
};

const QUESTIONS: Partial<Record<EventOf<'tool.checked'>['data']['purpose'], string>> = {
  precondition: 'It holds',
  reread: 'The record is unchanged',
  confirmation: 'It needs no quarantine',
  poll: 'The job has ended',
  callback: 'The job has ended',
  reconcile: 'The call took effect',
  read_back: 'The effect shows',
  fallback: 'It succeeded',
};

function reuseOf(reused: EventOf<'tool.finished'>['data']['reused']): string | undefined {
  if (reused?.from === 'cache') {
    const asked =
      reused.question === undefined ? '' : `, for the question “${reused.question}” (similarity ${reused.similarity})`;
    return `From the cache, ${formatDuration(reused.ageMs)} old${asked}`;
  }
  return reused && `Done before${reused.runId ? `, in the run ${reused.runId}` : ''}`;
}

/** The blocks that show each type of event. A type that is not listed shows its data. */
const BLOCKS: { [Type in RunEvent['type']]?: (data: EventOf<Type>['data']) => Record<string, ReactNode> } = {
  'message.received': ({ content, files, provenance }) => ({
    content: <UserParts parts={content} />,
    files: <Files files={files} />,
    provenance: <Provenance of={provenance} />,
  }),
  'model.requested': ({ model, holdNanos, mix }) => ({
    facts: facts({ Model: model, Held: formatNanos(holdNanos) }),
    mix: <Mix mix={mix} />,
  }),
  'context.noted': ({ text }) => ({ facts: facts({ 'The model was told': text }) }),
  'context.compacted': ({ cause, tokensBefore, stubbed, folded, resultLength }) => ({
    facts: facts({
      Cause: COMPACTED_FOR[cause],
      'Tokens of messages before': tokensBefore,
      'Messages whose results became stubs': stubbed || undefined,
      'Messages taken out': folded || undefined,
      'Latest results cut to, characters': resultLength,
    }),
  }),
  'calls.forced': ({ calls, choice }) => ({
    facts: facts({ Calls: calls.map(({ name }) => name).join(', '), 'The model must call': choice }),
  }),
  'state.changed': ({ value }) => ({ value: value ? <JsonView value={value} /> : 'Removed' }),
  'model.responded': (data) => ({
    words: <ModelWords parts={data.parts} />,
    calls: data.parts.map(
      (part, index) => part.type === 'call' && <div key={index}>{facts({ [part.name]: part.arguments })}</div>,
    ),
    facts: facts({ Stop: formatWord(data.stop), ...charge(data) }),
  }),
  'model.failed': (data) => ({
    facts: facts({ Error: data.message, 'Tried next': data.next?.model, ...charge(data) }),
  }),
  'answer.rejected': ({ feedback }) => ({ facts: facts({ Feedback: feedback }) }),
  'tool.proposed': ({ args, verdict }) => ({
    args: args && <JsonView value={args} />,
    verdict: verdict && <Verdict verdict={verdict} />,
  }),
  'tool.judged': ({ verdict }) => ({ verdict: <Verdict verdict={verdict} /> }),
  'tool.split': ({ each, parts }) => ({
    facts: facts({
      List: each,
      ...Object.fromEntries(parts.map(({ items }, index) => [`Items of part ${index + 1}`, positions(items)])),
    }),
  }),
  'tool.started': (data) => ({ facts: data.charge && facts({ Cost: formatNanos(data.charge.costNanos) }) }),
  'tool.retrying': ({ error, delivered, at }) => ({
    facts: facts({ Error: error, 'Reached the tool': formatWord(delivered), 'Next attempt': instant(at) }),
  }),
  'tool.deferred': ({ reason, at }) => ({ facts: facts({ Reason: reason, 'Next attempt': instant(at) }) }),
  'tool.claimed': ({ by, deadline }) => ({ facts: facts({ Runner: by.name, 'Must answer by': instant(deadline) }) }),
  'tool.accepted': ({ result, location }) => ({
    result: <Payload>{result}</Payload>,
    facts: facts({ Location: location }),
  }),
  'tool.called_back': ({ result }) => ({ result: <Payload>{result}</Payload> }),
  'tool.checked': ({ purpose, finding }) => ({
    facts: QUESTIONS[purpose] && facts({ [QUESTIONS[purpose]]: formatWord(finding) }),
  }),
  'compensation.requested': ({ by, callIds }) => ({
    facts: facts({ By: by?.name ?? "The agent's setting", 'Calls to undo': callIds.join(', ') }),
  }),
  'tool.late_result': ({ result }) => ({ result: <Payload>{result}</Payload> }),
  'tool.finished': ({ result, files, provenance, rule, omittedBytes, repeats, note, shown: shaped, reused, via }) => ({
    result: (result || !files) && <Payload>{result}</Payload>,
    files: <Files files={files} />,
    provenance: provenance && <Provenance of={provenance} />,
    facts: facts({
      Note: note,
      'Shown to the model': shaped,
      'Sent instead to': via,
      'Not sent': reuseOf(reused),
      Rule: rule,
      'Bytes cut off': omittedBytes,
      'Times with this result': repeats,
    }),
  }),
  'approval.requested': ({ rule, reason, deadline }) => ({
    facts: facts({ Rule: rule, Reason: reason, Expires: instant(deadline) }),
  }),
  'approval.claimed': ({ by }) => ({ facts: facts({ By: by.name }) }),
  'approval.edited': ({ by, args, verdict }) => ({
    facts: facts({ By: by.name }),
    args: <JsonView value={args} />,
    verdict: <Verdict verdict={verdict} />,
  }),
  'approval.decided': ({ decision, by, comment, items, votesNeeded }) => ({
    facts: facts({
      [decision === 'approve' ? 'Approved by' : 'Denied by']: by.name,
      Comment: comment,
      Items: positions(items),
      'Votes still needed': votesNeeded || undefined,
    }),
  }),
  'wait.opened': ({ reason, question, deadline }) => ({
    facts: facts({ Reason: reason, Question: question?.text, Expires: instant(deadline) }),
  }),
  'wait.resolved': ({ resolution, by, comment }) => ({
    facts: facts({ Resolution: formatWord(resolution), By: by?.name, Comment: comment }),
  }),
  'cancel.requested': ({ by, reason }) => ({ facts: facts({ By: by.name, Reason: reason }) }),
  'run.finished': ({ output, reason, cause }) => ({
    output: typeof output === 'string' ? <Markdown>{output}</Markdown> : output != null && <JsonView value={output} />,
    facts: facts({ Reason: reason, Limit: cause?.limit, Budget: cause?.budget, Rule: cause?.rule }),
  }),
};

export function EventBody({ event }: { event: RunEvent }): ReactNode {
  const blocksOf = BLOCKS[event.type] as ((data: RunEvent['data']) => Record<string, ReactNode>) | undefined;
  if (!blocksOf) return <JsonView value={event.data} />;
  return Object.entries(blocksOf(event.data)).map(([name, block]) => (
    <div key={name} className="space-y-2 empty:hidden has-[>dl:empty]:hidden">
      {block}
    </div>
  ));
}
