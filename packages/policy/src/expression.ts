import { messageOf, type Json } from '@keelson/contracts';
import { Environment, type ASTNode } from '@marcbachmann/cel-js';
import { LRUCache } from 'lru-cache';
import { RE2JS } from 're2js';
import { withinTime } from './time-limit.ts';

/** What an expression can read. Build it with `toCel`. */
export interface Variables {
  args: unknown;
  tool: unknown;
  agent: unknown;
  user: unknown;
  run: unknown;
  now: Date;
  calls?: unknown;
  totals?: unknown;
  item?: unknown;
  result?: unknown;
  answer?: unknown;
  location?: unknown;
  message?: unknown;
}

/** A rule is about a call that has not left. A tool's own expressions also see what came back. */
export type Scope = 'rule' | 'tool';

export interface Expression {
  /** The CEL type of the result, `dyn` if it depends on the input. */
  type: string;
  ast: ASTNode;
  /** The names that it mentions, so that nothing is worked out that it does not read. */
  names: ReadonlySet<string>;
  /** Whether it loops over input of any size. It then throws once it has taken too long. */
  costly: boolean;
  evaluate: (variables: Partial<Variables>) => unknown;
}

export const EXPRESSION_LIMIT_MS = 1000;

const LOOPS = new Set(['all', 'exists', 'exists_one', 'map', 'filter', 'bind']);

const LINEAR_MATCHES = 'matchesInLinearTime';

const patterns = new LRUCache<string, RE2JS>({ max: 1000, memoMethod: (source) => RE2JS.compile(source) });

const ARITHMETIC: Record<string, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '%': (left, right) => left % right,
};

function addNumber(sum: number, value: unknown): number {
  if (typeof value !== 'number' && typeof value !== 'bigint') throw new Error('sum() takes a list of numbers');
  return sum + Number(value);
}

function createEnvironment(values: readonly string[]): Environment {
  const cel = new Environment({ homogeneousAggregateLiterals: false, enableOptionalTypes: true });
  for (const variable of ['args', 'tool', 'agent', 'user', 'run', 'totals'])
    cel.registerVariable(variable, 'map<string, dyn>');
  cel.registerVariable('calls', 'list<dyn>');
  for (const variable of values) cel.registerVariable(variable, 'dyn');
  cel.registerVariable('now', 'google.protobuf.Timestamp');
  cel.registerFunction(`string.${LINEAR_MATCHES}(string): bool`, (text: string, source: string) =>
    patterns.memo(source).test(text),
  );
  cel.registerFunction('list<dyn>.sum(): double', (list: unknown[]) => list.reduce(addNumber, 0));
  // JSON numbers are doubles and `1` is an int, and nobody writes `args.amount + 1.0`.
  for (const [operator, apply] of Object.entries(ARITHMETIC)) {
    const mixed = (left: number | bigint, right: number | bigint): number => apply(Number(left), Number(right));
    cel.registerOperator(`double ${operator} int: double`, mixed);
    cel.registerOperator(`int ${operator} double: double`, mixed);
  }
  return cel;
}

const ENVIRONMENTS: Record<Scope, Environment> = {
  rule: createEnvironment(['item']),
  tool: createEnvironment(['item', 'result', 'answer', 'location', 'message']),
};

const OF_ANY_SIZE = ['args', 'calls', 'item', 'result', 'answer', 'message'];

function* nodesOf(node: unknown): Generator<ASTNode> {
  if (Array.isArray(node)) for (const child of node) yield* nodesOf(child);
  else if (typeof node === 'object' && node !== null && 'op' in node) {
    yield node as ASTNode;
    yield* nodesOf((node as ASTNode).args);
  }
}

/** The library's `matches` backtracks and cannot be replaced, so calls to it are pointed at RE2. */
function useLinearMatching(node: ASTNode): void {
  if (node.op !== 'rcall' || node.args[0] !== 'matches') return;
  node.args[0] = LINEAR_MATCHES;
  const [pattern] = node.args[2];
  if (pattern?.op === 'value' && typeof pattern.args === 'string') patterns.memo(pattern.args);
}

/** The first line of a CEL error; the rest draws the place. */
export const summaryOf = (error: unknown): string =>
  (messageOf(error).split('\n')[0] ?? '').replaceAll(LINEAR_MATCHES, 'matches');

/** Throws if the source does not parse or type-check. */
export function compileExpression(source: string, scope: Scope = 'rule'): Expression {
  const program = ENVIRONMENTS[scope].parse(source);
  const nodes = [...nodesOf(program.ast)];
  nodes.forEach(useLinearMatching);
  const { error, type = 'dyn' } = program.check();
  if (error) throw error;
  const names = new Set(nodes.flatMap((node) => (node.op === 'id' ? node.args : [])));
  const loops = nodes.filter((node) => node.op === 'rcall' && LOOPS.has(node.args[0])).length;
  const costly = loops > 1 || (loops === 1 && OF_ANY_SIZE.some((name) => names.has(name)));
  const timed = (variables: Partial<Variables>): unknown => withinTime(EXPRESSION_LIMIT_MS, () => program(variables));
  return { type, ast: program.ast, names, costly, evaluate: costly ? timed : program };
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
