/** Whether a name fits a pattern in which `*` stands for any text. */
export function fitsPattern(pattern: string, name: string): boolean {
  const [first = '', ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined) return pattern === name;
  if (!name.startsWith(first)) return false;
  let from = first.length;
  for (const piece of rest) {
    const found = name.indexOf(piece, from);
    if (found < 0) return false;
    from = found + piece.length;
  }
  return name.length - last.length >= from && name.endsWith(last);
}

/** A built-in tool must be named: no wildcard takes away `give_up`. */
export const coversTool = (
  patterns: readonly string[],
  { name, builtIn }: { name: string; builtIn: boolean },
): boolean => patterns.some((pattern) => (builtIn ? pattern === name : fitsPattern(pattern, name)));
