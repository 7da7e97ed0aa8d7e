import type { Issue } from '@keelson/contracts';
import { summaryOf } from '@keelson/policy';

export function compiles(path: string, compile: () => unknown): Issue[] {
  try {
    compile();
    return [];
  } catch (error) {
    return [{ path, message: summaryOf(error) }];
  }
}
