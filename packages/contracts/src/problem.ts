import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';

export const problemCode = z.enum([
  'invalid_request',
  'invalid_resources',
  'unauthenticated',
  'forbidden',
  'not_found',
  'already_exists',
  'in_use',
  'version_conflict',
  'already_decided',
  'claimed',
  'approval_changed',
  'not_held',
  'edit_refused',
  'run_ended',
  'not_resumable',
  'run_busy',
  'not_compensable',
  'idempotency_in_progress',
  'idempotency_mismatch',
  'too_large',
  'too_many_attempts',
  'rate_limited',
  'backlog_full',
  'unsupported_media_type',
  'unavailable',
  'internal',
]);
export type ProblemCode = z.infer<typeof problemCode>;

export const issue = z
  .object({
    resource: z.string().optional().describe('The resource that it is about, such as `Tool/issue_refund`'),
    index: z.int().optional().describe('The position of that resource in the request, from 0'),
    path: z.string().describe('The field, such as `rules[0].when`'),
    message: z.string(),
  })
  .meta({ id: 'Issue' });
export type Issue = z.infer<typeof issue>;

export const problemDetails = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: problemCode,
    detail: z.string(),
    issues: z.array(issue).optional(),
  })
  .meta({ id: 'Problem' });
export type ProblemDetails = z.infer<typeof problemDetails>;

/** A request that cannot be carried out, for a reason that its sender can act on. */
export class Problem extends Error {
  readonly code: ProblemCode;
  readonly issues: Issue[] | undefined;

  constructor(code: ProblemCode, detail: string, issues?: Issue[]) {
    super(detail);
    this.name = 'Problem';
    this.code = code;
    this.issues = issues;
  }

  /** A problem whose detail spells out the first few issues. */
  static of(code: ProblemCode, issues: Issue[]): Problem {
    const lines = issues.slice(0, 5).map(describeIssue);
    if (issues.length > lines.length) lines.push(`and ${issues.length - lines.length} more`);
    return new Problem(code, lines.join('; '), issues.slice(0, 100));
  }
}

/** A request that was not begun, and may be made again in a while. */
export class NotNow extends Problem {
  readonly retryAfterSeconds: number;

  constructor(code: 'rate_limited' | 'backlog_full', detail: string, retryAfterMs: number) {
    super(code, detail);
    this.retryAfterSeconds = Math.max(1, Math.ceil(retryAfterMs / 1000));
  }
}

export function describeIssue({ resource, path, message }: Issue): string {
  return [resource, path, message].filter(Boolean).join(': ');
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** ` Did you mean "x"?` when one of `known` is close to `word`, and otherwise nothing. */
export function suggestion(word: string, known: readonly string[]): string {
  if (known.length === 0 || word.length > 200) return '';
  const lowered = known.map((candidate) => candidate.toLowerCase());
  const best = closest(word.toLowerCase(), lowered);
  const near = distance(word.toLowerCase(), best) <= Math.max(2, Math.floor(word.length / 3));
  return near ? ` Did you mean "${known[lowered.indexOf(best)]}"?` : '';
}

/** An object schema for which an unknown field is an error with a suggestion. */
export function strict<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const explain = (key: string): string => `Unknown field "${key}".${suggestion(key, Object.keys(shape))}`;
  return z.strictObject(shape, {
    error: (found) => (found.code === 'unrecognized_keys' ? found.keys.slice(0, 10).map(explain).join(' ') : undefined),
  });
}

const isWrongType = ({ code, path }: z.core.$ZodIssue): boolean =>
  path.length === 0 && (code === 'invalid_type' || code === 'custom');

/** Of a union's alternatives, the one that got past its type says best what is wrong. */
function flatten(found: z.core.$ZodIssue, prefix: PropertyKey[]): Issue[] {
  const path = [...prefix, ...found.path];
  if (found.code === 'invalid_union') {
    const typed = found.errors.filter((own) => !own.some(isWrongType));
    if (typed.length === 1) return typed.flat().flatMap((inner) => flatten(inner, path));
  }
  const message = found.code === 'invalid_key' ? (found.issues[0]?.message ?? found.message) : found.message;
  return [{ path: z.core.toDotPath(path), message }];
}

export const issuesOf = (error: z.ZodError): Issue[] => error.issues.flatMap((found) => flatten(found, []));
