import { isFromUser, type Message } from '../conversation/message.ts';

const MOST_LINES = 10;
const MOST_TOOLS = 5;

/** The model wrote these names, and may have been told what to write. */
const isPlainName = (name: string): boolean => /^[\w.:-]{1,64}$/.test(name);

function lineOf(messages: readonly Message[]): string {
  const counts = new Map<string, number>();
  for (const message of messages) {
    const names = message.role === 'tool' ? message.results.map(({ name }) => name).filter(isPlainName) : [];
    for (const name of isFromUser(message) ? ['message of the user'] : names)
      counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const most = [...counts].toSorted(([, one], [, other]) => other - one).slice(0, MOST_TOOLS);
  return most.map(([name, count]) => `${count} × ${name}`).join(', ') || 'your own words';
}

/** Tells the model what it no longer sees, in a number of lines that does not grow with the run. */
export function contentsOf(history: readonly Message[], through: number): string {
  const span = Math.ceil(through / MOST_LINES);
  const parts = Array.from({ length: Math.ceil(through / span) }, (): Message[] => []);
  for (const message of history)
    if (message.turn <= through) parts[Math.floor((message.turn - 1) / span)]?.push(message);
  const lines = parts.map(
    (part, index) => `Turns ${index * span + 1} to ${Math.min((index + 1) * span, through)}: ${lineOf(part)}`,
  );
  return [`Turns 1 to ${through} are no longer shown. Search or reread them with read_history.`, ...lines].join('\n');
}
