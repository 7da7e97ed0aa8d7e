import { messageOf, type Json } from '@keelson/contracts';
import { Environment, type ASTNode } from '@marcbachmann/cel-js';
import { LRUCache } from 'lru-cache';
import { RE2JS } from 're2js';

/** What an expression can read. Build it with `toCel`. */
export interface Variables {
  args: unknown;
  tool: unknown;
  agent: unknown;
  user: unknown;
  run: unknown;
  now: Date;
}

export interface Expression {
  /** The CEL type of the result, `dyn` if it depends on the input. */
  type: string;
  evaluate(variables: Variables): unknown;
}

const LINEAR_MATCHES = 'matchesInLinearTime';

const patterns = new LRUCache<string, RE2JS>({ max: 1000, memoMethod: (source) => RE2JS.compile(source) });

const ARITHMETIC: Record<string, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '%': (left, right) => left % right,
};

function createEnvironment(): Environment {
  const cel = new Environment({ homogeneousAggregateLiterals: false, enableOptionalTypes: true });
  for (const variable of ['args', 'tool', 'agent', 'user', 'run']) cel.registerVariable(variable, 'map<string, dyn>');
  cel.registerVariable('now', 'google.protobuf.Timestamp');
  cel.registerFunction(`string.${LINEAR_MATCHES}(string): bool`, (text: string, source: string) =>
    patterns.memo(source).test(text),
  );
  // JSON numbers are doubles and `1` is an int, and nobody writes `args.amount + 1.0`.
  for (const [operator, apply] of Object.entries(ARITHMETIC)) {
    const mixed = (left: number | bigint, right: number | bigint): number => apply(Number(left), Number(right));
    cel.registerOperator(`double ${operator} int: double`, mixed);
    cel.registerOperator(`int ${operator} double: double`, mixed);
  }
  return cel;
}

const environment = createEnvironment();

/** The library's `matches` backtracks and cannot be replaced, so calls to it are pointed at RE2. */
function useLinearMatching(node: unknown): void {
  if (Array.isArray(node)) return node.forEach(useLinearMatching);
  if (typeof node !== 'object' || node === null || !('op' in node)) return;
  const ast = node as ASTNode;
  if (ast.op === 'rcall' && ast.args[0] === 'matches') {
    ast.args[0] = LINEAR_MATCHES;
    const [pattern] = ast.args[2];
    if (pattern?.op === 'value' && typeof pattern.args === 'string') patterns.memo(pattern.args);
  }
  useLinearMatching(ast.args);
}

/** The first line of a CEL error; the rest draws the place. */
export const summaryOf = (error: unknown): string =>
  (messageOf(error).split('\n')[0] ?? '').replaceAll(LINEAR_MATCHES, 'matches');

/** Throws if the source does not parse or type-check. */
export function compileExpression(source: string): Expression {
  const program = environment.parse(source);
  useLinearMatching(program.ast);
  const { error, type = 'dyn' } = program.check();
  if (error) throw error;
  return { type, evaluate: program };
}

/** Objects become maps, in which no key has a special meaning. */
export function toCel(value: Json): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(toCel);
  const map = new Map<string, unknown>();
  for (const key of Object.keys(value)) map.set(key, toCel(value[key] ?? null));
  return map;
}

/** Throws for a value that JSON cannot hold. */
export function fromCel(value: unknown): Json {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  if (value instanceof Date) return value.toISOString();
  if (Array.isArray(value)) return value.map(fromCel);
  const isLiteral = typeof value === 'object' && [null, Object.prototype].includes(Object.getPrototypeOf(value));
  if (!(value instanceof Map) && !isLiteral) throw new Error('The result is not a JSON value');
  const entries: [unknown, unknown][] = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(entries.map(([key, child]) => [String(key), fromCel(child)]));
}
