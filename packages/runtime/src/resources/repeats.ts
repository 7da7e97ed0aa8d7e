import type { Issue } from '@keelson/contracts';

export function repeats(names: readonly string[], pathOf: (index: number) => string): Issue[] {
  return names.flatMap((name, index) =>
    names.indexOf(name) < index ? { path: pathOf(index), message: `"${name}" stands twice` } : [],
  );
}
