import type { RunEvent, Wait } from '@keelson/sdk';

type DataOf<Type> = Extract<RunEvent, { type: Type }>['data'];

export type Step =
  | { kind: 'message'; message: DataOf<'message.received'> }
  | { kind: 'words'; text: string }
  | { kind: 'call'; call: DataOf<'tool.proposed'>; results: DataOf<'tool.finished'>[] };

export interface Story {
  steps: Step[];
  /** Messages and calls, by their ids. A call that was split is also under those of its parts. */
  byId: Map<string, Step>;
}

function add({ steps, byId }: Story, { type, data }: RunEvent): void {
  const push = (id: string, step: Step): void => {
    steps.push(step);
    byId.set(id, step);
  };
  if (type === 'message.received') push(data.id, { kind: 'message', message: data });
  if (type === 'tool.proposed') push(data.callId, { kind: 'call', call: data, results: [] });
  if (type === 'model.responded' && !data.summary) {
    const text = data.parts.map((part) => (part.type === 'text' ? part.text : '')).join('');
    if (text) steps.push({ kind: 'words', text });
  }
  if (type === 'tool.split' || type === 'tool.finished') {
    const step = byId.get(data.callId);
    if (step?.kind !== 'call') return;
    if (type === 'tool.finished') step.results.push(data);
    else for (const { callId } of data.parts) byId.set(callId, step);
  }
}

/** What happened in the run until the wait opened; for a question that has been answered, until the answer. */
export async function readStory(events: AsyncIterable<RunEvent>, wait: Wait, answered: boolean): Promise<Story> {
  const story: Story = { steps: [], byId: new Map() };
  for await (const event of events) {
    add(story, event);
    const { type, data } = event;
    if (
      answered ? type === 'tool.finished' && data.callId === wait.callId : 'waitId' in data && data.waitId === wait.id
    )
      break;
  }
  return story;
}
