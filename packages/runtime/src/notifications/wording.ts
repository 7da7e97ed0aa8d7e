import {
  stringifyJson,
  type BudgetAlert,
  type Json,
  type Notice,
  type RunEnding,
  type WaitView,
} from '@keelson/contracts';

/** A notice as a person reads it. */
export interface Wording {
  /** Made only of Keelson's words and the names of resources. */
  headline: string;
  /** One line each. They can hold anyone's text. */
  lines: string[];
}

interface Outline {
  headline: string;
  facts: Record<string, Json | undefined>;
  /** What can hold the data of a call, a model or an end user. */
  details?: Outline['facts'];
}

const WAIT_NOUNS: Record<WaitView['kind'], string> = {
  approval: 'Approval',
  question: 'Question',
  unknown_outcome: 'Unknown outcome',
  kill_switch: 'Stop by kill switch',
  job: 'Job',
  runner: 'Call for a runner',
  authorization: "End user's authorization",
  tool_change: 'Changed tool',
};

const WAIT_VERBS: Partial<Record<Notice['type'], string>> = {
  'wait.opened': 'pending',
  'wait.escalated': 'escalated',
  'wait.edited': 'edited',
};

function outlineWait(type: Notice['type'], wait: WaitView): Outline {
  const { kind, status, agent, tool, rule, reason, question, args } = wait;
  const by = type === 'wait.edited' ? wait.edit?.by : wait.decisions.at(-1)?.by;
  const isDecided = type === 'wait.edited' || ['approved', 'denied', 'resolved'].includes(status);
  return {
    headline: `${WAIT_NOUNS[kind]} ${WAIT_VERBS[type] ?? status}: ${agent}${tool && !question ? ` calls ${tool}` : ''}`,
    facts: {
      Rule: rule,
      By: isDecided ? by?.name : null,
      Expires: status === 'pending' ? wait.expiresAt : null,
      Run: wait.runId,
    },
    details: { Reason: reason, ...(question ? { Question: question.text } : { Arguments: args }) },
  };
}

function outlineRun({ id, agent, status, cause, reason, output }: RunEnding): Outline {
  return {
    headline: `Run ${status}: ${agent}`,
    facts: { Cause: cause?.code, Budget: cause?.budget, Limit: cause?.limit, Rule: cause?.rule, Run: id },
    details: { Reason: reason, Output: output },
  };
}

const showAmounts = ({ usd, tokens }: BudgetAlert['limit'] = {}): string =>
  [usd === undefined ? [] : `${usd} USD`, tokens === undefined ? [] : `${tokens} tokens`].flat().join(', ');

function outlineBudget({ budget, scope, subject, during, limit, percent, spent }: BudgetAlert): Outline {
  return {
    headline: `Budget ${percent === undefined ? 'exhausted' : `at ${percent}%`}: ${budget}`,
    facts: { [`For the ${scope}`]: subject, Period: during, Limit: showAmounts(limit), Spent: showAmounts(spent) },
  };
}

function outline({ type, data: { wait, run, allowance } }: Notice): Outline {
  if (wait) return outlineWait(type, wait);
  if (run) return outlineRun(run);
  return allowance ? outlineBudget(allowance) : { headline: 'Test notification from Keelson', facts: {} };
}

/** Line breaks and marks of direction would let a value pass itself off as another line. */
function oneLine(text: string, mostCharacters: number): string {
  const clipped = text.length > mostCharacters ? `${text.slice(0, mostCharacters)}…` : text;
  return clipped.toWellFormed().replaceAll(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ');
}

export function wordingOf(notice: Notice, tenantName: string, withDetails: boolean, mostCharacters: number): Wording {
  const { headline, facts, details } = outline(notice);
  const shown: Outline['facts'] = { Tenant: tenantName, ...facts, ...(withDetails && details) };
  const lines = Object.entries(shown).flatMap(([label, value = null]) =>
    value === null || value === ''
      ? []
      : oneLine(`${label}: ${typeof value === 'string' ? value : stringifyJson(value)}`, mostCharacters),
  );
  return { headline, lines };
}
