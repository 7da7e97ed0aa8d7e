import { Problem, type Backtest, type BacktestBody, type Verdict } from '@keelson/contracts';
import { judgeSome, Rulebook, type Subject } from '@keelson/policy';
import type { Caller } from '../../access/caller.ts';
import { titleOf } from '../../resources/catalog.ts';
import type { Runtime } from '../../runtime.ts';
import { withDrafts, type Drafted } from '../drafts.ts';
import { givingWay } from '../giving-way.ts';
import { Archive } from './archive.ts';
import { HISTORY_EVENTS, Replay, VERDICT_EVENTS, type Recorded } from './replay.ts';
import { Report } from './report.ts';
import { Subjects } from './subjects.ts';

interface Case {
  recorded: Recorded;
  subject: Subject;
}

const CASES_AT_ONCE = 200;

/** No more are held at once than a page of events gave, since their arguments may be large. */
async function* casesOf(
  archive: Archive,
  rulebook: Rulebook,
  drafted: Drafted,
  sinceMs: number,
): AsyncGenerator<Case[]> {
  const { readsHistory } = rulebook;
  const replay = new Replay(readsHistory);
  const subjects = new Subjects(archive, rulebook, drafted.policies, sinceMs);
  for await (const events of archive.events(readsHistory ? HISTORY_EVENTS : VERDICT_EVENTS, sinceMs)) {
    const cases: Case[] = [];
    for (const event of events) {
      const recorded = replay.verdictIn(event);
      if (!recorded || event.at < sinceMs) continue;
      cases.push({ recorded, subject: await subjects.of(recorded) });
      if (cases.length === CASES_AT_ONCE) yield cases.splice(0);
      await archive.pauseIfDue();
    }
    yield cases;
  }
}

async function judgeAll<Given extends Case>(
  archive: Archive,
  rulebook: Rulebook,
  cases: Given[],
): Promise<[Given, Verdict][]> {
  const judged: [Given, Verdict][] = [];
  while (judged.length < cases.length) {
    const rest = cases.slice(judged.length);
    const subjects = rest.map(({ subject }) => subject);
    const judgements = await givingWay(() => judgeSome(rulebook, subjects, () => performance.now()));
    for (const [index, { verdict }] of judgements.entries()) judged.push([rest[index] as Given, verdict]);
    await archive.pauseIfDue();
  }
  return judged;
}

async function compare(archive: Archive, drafted: Drafted, sinceMs: number): Promise<Backtest> {
  const { policies, catalog, revision, warnings } = drafted;
  const rulebook = new Rulebook(policies, revision);
  const unshadowed = policies.map((policy) =>
    catalog.find('Policy', policy.name)
      ? { ...policy, rules: policy.rules.map((rule) => ({ ...rule, shadow: false })) }
      : policy,
  );
  const enforcing = new Rulebook(unshadowed, revision);
  const report = new Report(catalog.ofKind('Policy'));
  for await (const cases of casesOf(archive, rulebook, drafted, sinceMs)) {
    const judged = await judgeAll(archive, rulebook, cases);
    for (const [{ recorded }, verdict] of judged) report.add(recorded, verdict);
    const shadowed = judged.flatMap(([one, verdict]) => (verdict.shadow ? { ...one, verdict } : []));
    for (const [{ recorded, verdict }, enforced] of await judgeAll(archive, enforcing, shadowed)) {
      report.addShadow(recorded, verdict, enforced);
    }
  }
  return { ...report.summary, warnings };
}

/** Judges each recorded call again, in the history that really came before it. */
export async function backtestPolicies(
  runtime: Runtime,
  caller: Caller,
  { policies, since }: BacktestBody,
  signal: AbortSignal,
): Promise<Backtest> {
  if (caller.principalKind === 'operator') {
    throw new Problem('forbidden', "The operator's key cannot read a tenant's calls; use a key of that tenant");
  }
  const drafted = await withDrafts(runtime, caller, policies);
  const strays = drafted.drafts.flatMap((draft, index) =>
    draft.kind === 'Policy'
      ? []
      : { resource: titleOf(draft), index, path: 'kind', message: 'A backtest takes only policies' },
  );
  if (strays.length > 0) throw Problem.of('invalid_resources', strays);
  const sinceMs = since === undefined ? 0 : Date.parse(since);
  return Archive.read(runtime.database, caller.tenantId, signal, (archive) => compare(archive, drafted, sinceMs));
}
