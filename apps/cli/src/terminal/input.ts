import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';

export async function readStdin(): Promise<string> {
  const { decodeText } = await import('@keelson/contracts');
  return decodeText(await buffer(process.stdin));
}

/** A dash stands for standard input. */
export const textOrStdin = async (argument: string): Promise<string> => (argument === '-' ? readStdin() : argument);

/** Gives no text if the user leaves with Ctrl-C or Ctrl-D. */
export async function askHidden(question: string): Promise<string> {
  // A terminal interface without an output echoes nothing.
  const terminal = createInterface({ input: process.stdin, terminal: true });
  process.stderr.write(question);
  const [answer = ''] = (await Promise.race([once(terminal, 'line'), once(terminal, 'close')])) as string[];
  terminal.close();
  process.stderr.write('\n');
  return answer;
}
