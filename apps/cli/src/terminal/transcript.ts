import type { RunEvent, TextDelta } from '@keelson/sdk';
import { jsonText, plainLine, plainText } from './escape.ts';
import { note } from './output.ts';

type Data<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>['data'];

const PREVIEW_LENGTH = 160;

const preview = (text: string): string => (text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text);

/** The parts of a batch have the id of its call, and a suffix. */
const proposalOf = (callId: string): string => callId.replace(/(p\d+)+$/, '');

const RULINGS = { allow: 'allowed', approve: 'needs approval', block: 'blocked' };

function verdictText({ ruling, rules }: Data<'tool.judged'>['verdict']): string {
  return `[${RULINGS[ruling]}: ${rules.map(({ id }) => id).join(', ')}]`;
}

/** Shows a run as it happens: the model's text on stdout, and calls, verdicts and retries on stderr. */
export class Transcript {
  readonly #tools: Map<string, string>;
  readonly #polls = new Set<string>();
  /** Of the model's current answer. */
  #written = '';
  #midLine = false;

  /** `open` names the calls that were proposed before the transcript begins. */
  constructor(open: { callId: string | null; tool: string | null }[]) {
    this.#tools = new Map(open.flatMap(({ callId, tool }) => (callId && tool ? [[proposalOf(callId), tool]] : [])));
  }

  show(item: RunEvent | TextDelta): void {
    if (item.type === 'text.delta') return this.#write(item.text);
    if (item.type === 'model.requested') this.#written = '';
    if (item.type === 'model.responded' && !item.data.summary) this.#completeText(item.data);
    if (item.type === 'run.finished') this.#completeOutput(item.data);
    if (item.type === 'tool.proposed') this.#tools.set(item.data.callId, item.data.tool);
    if (item.type === 'tool.proposed' && item.data.serves?.purpose === 'poll') this.#polls.add(item.data.callId);
    const line = this.#lineOf(item);
    if (line === undefined) return;
    this.#endLine();
    note(plainLine(line));
  }

  #lineOf({ type, data }: RunEvent): string | undefined {
    const callId = ('callId' in data && data.callId) || '';
    if (this.#polls.has(callId)) return undefined;
    const tool = this.#tools.get(proposalOf(callId)) ?? callId;
    switch (type) {
      case 'tool.proposed':
        return `→ ${tool}${data.serves ? ` (${data.serves.purpose})` : ''} ${data.args && data.verdict ? `${preview(jsonText(data.args))} ${verdictText(data.verdict)}` : '[invalid]'}`;
      case 'tool.judged':
        return `· ${tool} ${verdictText(data.verdict)}`;
      case 'approval.decided':
        return `· ${tool} ${data.decision === 'approve' ? 'approved' : 'denied'} by ${data.by.name}`;
      case 'tool.retrying':
        return `· ${tool} will be tried again: ${data.error}`;
      case 'tool.deferred':
        return `· ${tool} is put off: ${data.reason}`;
      case 'tool.accepted':
        return `· ${tool} accepted ${preview(data.result)}`;
      case 'compensation.requested':
        return '· Undoing what the run did';
      case 'tool.finished':
        return `← ${tool} ${data.outcome} ${preview(data.result)}`;
      case 'model.failed':
        if (data.code === 'deferred') return `· Put off: ${data.message}`;
        return data.next && `· The model failed (${data.code}) and ${data.next.model} is next: ${data.message}`;
      case 'answer.rejected':
        return `· The answer was rejected: ${data.feedback}`;
      case 'budget.awaited':
        return `· Waiting for room in the budget ${data.budget}`;
      default:
        return undefined;
    }
  }

  /** Deltas are a preview: a model may not stream, and an answer may be over before they are asked for. */
  #completeText({ parts }: Data<'model.responded'>): void {
    const text = parts.map((part) => (part.type === 'text' ? part.text : '')).join('');
    if (!text.startsWith(this.#written)) {
      this.#endLine();
      this.#written = '';
    }
    this.#write(text.slice(this.#written.length));
    this.#endLine();
  }

  /** Some providers give a structured answer as a call, so it was in no text. */
  #completeOutput({ status, output }: Data<'run.finished'>): void {
    if (status === 'completed' && !this.#written && typeof output === 'object') this.#write(jsonText(output, 2));
    this.#endLine();
  }

  #write(text: string): void {
    if (!text) return;
    process.stdout.write(plainText(text));
    this.#written += text;
    this.#midLine = !text.endsWith('\n');
  }

  #endLine(): void {
    if (this.#midLine) process.stdout.write('\n');
    this.#midLine = false;
  }
}
