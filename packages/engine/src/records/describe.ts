import { stringifyJson } from '@keelson/contracts';
import { sliceText } from '../context/slice.ts';
import type { RecordTable } from './state.ts';

const LONGEST_LINE = 300;

/** A line for each record, as far as `length` goes. */
export function describeRecords(table: RecordTable, length: number, skipped = 0): { text: string; trusted: boolean } {
  const all = [...table].flatMap(([name, ofClass]) => [...ofClass].map(([id, record]) => ({ name, id, ...record })));
  const lines: string[] = [];
  let [left, trusted] = [length, true];
  for (const record of all.slice(skipped)) {
    const whole = `${record.name}/${record.id} ${stringifyJson(record.value)}`;
    const line = whole.length > LONGEST_LINE ? `${sliceText(whole, 0, LONGEST_LINE)}… (cut)` : whole;
    if ((left -= line.length) < 0) {
      lines.push(
        `[cut] list_state has ${all.length - skipped - lines.length} more, from offset ${skipped + lines.length}.`,
      );
      break;
    }
    lines.push(line);
    trusted &&= record.trusted;
  }
  return { text: lines.join('\n'), trusted };
}
