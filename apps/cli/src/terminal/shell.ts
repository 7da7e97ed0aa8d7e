import { basename, relative } from 'node:path';

export const quote = (word: string): string =>
  /^[\w./:@=-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;

/** How this user calls the command, for lines that they will paste: a checkout puts no `keelson` on the PATH. */
export function commandName(): string {
  const [, script = 'keelson'] = process.argv;
  if (basename(script) === 'keelson') return process.env.npm_command ? 'npx keelson' : 'keelson';
  const nearby = relative(process.cwd(), script);
  return `node ${quote(nearby.startsWith('..') ? script : nearby)}`;
}
