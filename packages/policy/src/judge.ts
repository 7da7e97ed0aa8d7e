import { CAPS, type Json, type Ruling, type Verdict } from '@keelson/contracts';
import { listAt } from './batch.ts';
import { TOO_COSTLY, withBuiltInRules } from './built-in-rules.ts';
import { EXPRESSION_LIMIT_MS } from './expression.ts';
import { Matcher } from './matcher.ts';
import type { CompiledRule, Rulebook } from './rules.ts';
import type { Selection, Subject } from './subject.ts';
import { termsOf, type Terms } from './terms.ts';
import { onSpareTime, TooCostly, withinTime } from './time-limit.ts';

export interface Judgement {
  verdict: Verdict;
  /** For the ruling `approve`. */
  terms: Terms | undefined;
  /** The positions of the items under each ruling, where they were judged one by one. */
  items: Record<Ruling, number[]> | undefined;
}

const STRICTEST_FIRST: readonly Ruling[] = ['block', 'approve', 'allow'];

const strictestOf = (rules: readonly CompiledRule[]): Ruling =>
  STRICTEST_FIRST.find((ruling) => rules.some((rule) => rule.verdict === ruling)) ?? 'block';

function reasonOf({ reason, source, verdict }: CompiledRule): string | undefined {
  if (verdict === 'allow') return undefined;
  const stated = reason ?? (verdict === 'block' ? 'This call is not permitted' : 'This call needs approval');
  // The model reads this, and the error itself can quote values that are hidden from it.
  return source.error ? `${stated} (the rule could not be evaluated on this call)` : stated;
}

/** A call is split along one list only: the one that it is already a part of, or that the first rule names. */
function batchOf(rules: readonly CompiledRule[], { args, only }: Subject): (Selection & { list: Json[] }) | undefined {
  const each = only?.each ?? rules.find((rule) => rule.each !== undefined)?.each;
  const list = each === undefined ? undefined : listAt(args, each);
  if (each === undefined || !list?.length || list.length > CAPS.itemsPerCall) return undefined;
  return { each, list, items: only?.items ?? [...list.keys()] };
}

/** Each item gets the rules that match the whole call, and those that match it. */
function judgeItems(
  rules: readonly CompiledRule[],
  whole: readonly CompiledRule[],
  batch: Selection & { list: Json[] },
  matcher: Matcher,
  subject: Subject,
): { matched: CompiledRule[]; items: Record<Ruling, number[]> } {
  const items: Record<Ruling, number[]> = { allow: [], approve: [], block: [] };
  const matched = new Map<string, CompiledRule>();
  for (const index of batch.items) {
    const own = rules.flatMap((rule) => matcher.matchItem(rule, batch.list[index] ?? null) ?? []);
    const all = withBuiltInRules([...whole, ...own], subject);
    items[strictestOf(all)].push(index);
    for (const rule of all) matched.set(`${rule.source.policy} ${rule.id}`, rule);
  }
  return { matched: [...matched.values()], items };
}

function judgeBy(rules: readonly CompiledRule[], revision: number, subject: Subject): Judgement {
  const matcher = new Matcher(subject);
  const batch = batchOf(rules, subject);
  const [whole, itemwise]: [CompiledRule[], CompiledRule[]] = [[], []];
  for (const rule of rules) {
    if (batch && rule.each === batch.each) itemwise.push(rule);
    else {
      const found = matcher.matchCall(rule);
      if (found) whole.push(found);
    }
  }
  const { matched, items } = batch
    ? judgeItems(itemwise, whole, batch, matcher, subject)
    : { matched: withBuiltInRules(whole, subject), items: undefined };

  const ruling = strictestOf(matched);
  const deciding = matched.filter((rule) => rule.verdict === ruling);
  const verdict: Verdict = {
    ruling,
    rules: deciding.map((rule) => rule.source),
    reason: deciding[0] && reasonOf(deciding[0]),
    revision,
    items: batch &&
      items && {
        each: batch.each,
        allow: items.allow.length,
        approve: items.approve.length,
        block: items.block.length,
      },
    totals: matcher.totals,
    run: subject.reading,
  };
  return { verdict, terms: ruling === 'approve' ? termsOf(deciding) : undefined, items };
}

/** Does the work under a time limit if any of the rules needs one. */
function timed<Result>(rules: readonly CompiledRule[], work: () => Result, otherwise: () => Result): Result {
  if (!rules.some(({ each, condition }) => each ?? condition?.costly)) return work();
  try {
    return withinTime(EXPRESSION_LIMIT_MS, work);
  } catch (error) {
    if (error instanceof TooCostly) return otherwise();
    throw error;
  }
}

/** Shadow rules are tried afterwards and on their own time, so that not even their cost changes a verdict. */
function withShadow(verdict: Verdict, rules: readonly CompiledRule[], subject: Subject): Verdict {
  const matcher = new Matcher(subject);
  const tooCostly = (rule: CompiledRule): CompiledRule => ({
    ...rule,
    source: { ...rule.source, error: new TooCostly().message },
  });
  const matched = onSpareTime(() =>
    timed(
      rules,
      () => rules.flatMap((rule) => matcher.matchCall(rule) ?? []),
      () => rules.map(tooCostly),
    ),
  );
  const shadow = matched.length > 0 ? matched.map((rule) => ({ ...rule.source, ruling: rule.verdict })) : undefined;
  return { ...verdict, shadow, totals: (verdict.totals ?? matcher.totals) && { ...verdict.totals, ...matcher.totals } };
}

export function judge(rulebook: Rulebook, subject: Subject): Judgement {
  const { revision } = rulebook;
  const all = rulebook.rulesFor(subject.agent.name, subject.tool);
  const live = all.filter((rule) => !rule.shadow);
  const judgement = timed(
    live,
    () => judgeBy(live, revision, subject),
    () => judgeBy([TOO_COSTLY], revision, subject),
  );
  if (live.length === all.length) return judgement;
  return {
    ...judgement,
    verdict: withShadow(
      judgement.verdict,
      all.filter((rule) => rule.shadow),
      subject,
    ),
  };
}
