import { Problem, suggestion, type Issue, type Resource } from '@keelson/contracts';
import { titleOf } from './catalog.ts';
import type { Configuration } from './configuration.ts';

function conflictOf(expected: number | null, actual: number | undefined): string | undefined {
  if (expected === (actual ?? null)) return undefined;
  if (expected === null) return 'It exists already';
  return actual === undefined
    ? `It was expected at version ${expected}, but does not exist any more`
    : `It was expected at version ${expected}, but is at version ${actual} now`;
}

/** Throws unless each resource is at the version that its editor started from. */
export function requireVersions(
  given: readonly Resource[],
  expectedVersions: Record<string, number | null>,
  current: Configuration,
): void {
  const indexes = new Map(given.map((resource, index) => [titleOf(resource), index]));
  const conflicts = Object.entries(expectedVersions).flatMap(([title, expected]): Issue[] => {
    const index = indexes.get(title);
    const resource = given[index ?? -1];
    // A misspelt title would guard nothing.
    if (!resource) {
      const message = `"${title}" is not among the resources.${suggestion(title, [...indexes.keys()])}`;
      throw Problem.of('invalid_request', [{ path: 'expectedVersions', message }]);
    }
    const message = conflictOf(expected, current.find(resource.kind, resource.name)?.version);
    return message ? [{ resource: title, index, path: '', message }] : [];
  });
  if (conflicts.length > 0) throw Problem.of('version_conflict', conflicts);
}
