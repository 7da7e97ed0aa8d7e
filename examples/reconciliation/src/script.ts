import { giveUp, type Results, type Step } from '@keelson/stage';
import type { Correction } from './ledger.ts';
import { totalOf, type Entry, type Settlement, type Statement } from './records.ts';

const OPEN_MONTH = '2026-01';

const dollars = (amount: number): string => amount.toLocaleString('en-US', { style: 'currency', currency: 'USD' });

/** Keelson starts the result of a call that did not succeed with its outcome in brackets. */
const failed = (result: string): boolean => result.startsWith('[');

/** The last entry of a batch that is in the ledger twice, for more than the processor paid. */
function findDuplicate(paid: Settlement[], booked: Entry[]): Entry | undefined {
  return booked.findLast(({ batch, amount }) => {
    const ofBatch = (row: Settlement): boolean => row.batch === batch;
    const copies = booked.filter((entry) => ofBatch(entry) && entry.amount === amount);
    return copies.length > 1 && totalOf(booked.filter(ofBatch)) > totalOf(paid.filter(ofBatch));
  });
}

function outcomeOf(result: string, booked: Statement<Entry>): string {
  if (result.startsWith('[denied]')) return `The correction was not posted, so the ledger is still off. ${result}`;
  if (failed(result)) return `The ledger did not confirm the correction, so check it before you close. ${result}`;
  const posted = JSON.parse(result) as Entry;
  const total = totalOf([...booked.rows, posted]);
  return `I posted a correction of ${dollars(posted.amount)} as ${posted.id}, and the ledger now totals ${dollars(total)}.`;
}

function compare(paid: Statement<Settlement>, booked: Statement<Entry>, posting: string | undefined): Step {
  if (paid.rows.length === 0) return giveUp('I have nothing to compare.', `There is no export for ${paid.month}`);
  const totals = `The processor paid out ${dollars(paid.total)} in ${paid.month}, and the ledger had ${dollars(booked.total)}.`;
  if (paid.total === booked.total) return { text: `${totals} They agree, so there is nothing to correct.` };
  const duplicate = findDuplicate(paid.rows, booked.rows);
  if (!duplicate) return { text: `${totals} No batch was booked twice, and I know no other cause.` };

  const finding = `Batch ${duplicate.batch} was paid once and booked twice, the second time as ${duplicate.id}.`;
  if (posting?.startsWith('[denied] Blocked')) return giveUp(finding, 'A person must post a correction this large');
  if (posting !== undefined) return { text: `${finding} ${outcomeOf(posting, booked)}` };
  const args: Correction = { entryId: duplicate.id, amount: -duplicate.amount, memo: finding };
  return { text: `${totals} ${finding} I will reverse that entry.`, calls: [{ name: 'post_correction', args }] };
}

/** Stands in for a language model. Of the request it reads only a month such as 2025-12. */
export function nextStep(
  request: string,
  { read_settlements: paid, read_ledger: booked, post_correction: posting }: Results,
): Step {
  if (paid === undefined || booked === undefined) {
    const month = /\b\d{4}-\d{2}\b/.exec(request)?.[0] ?? OPEN_MONTH;
    const calls = ['read_settlements', 'read_ledger'].map((name) => ({ name, args: { month } }));
    return { text: `I will compare the settlement export for ${month} with the ledger.`, calls };
  }
  const failure = [paid, booked].find(failed);
  if (failure) return { text: `I could not read the books, so I changed nothing. ${failure}` };
  return compare(JSON.parse(paid) as Statement<Settlement>, JSON.parse(booked) as Statement<Entry>, posting);
}
