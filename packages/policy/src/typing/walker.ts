import { stringifyJson, suggestion, type Json } from '@keelson/contracts';
import type { ASTNode } from '@marcbachmann/cel-js';
import { advise, describeTypes, wrongType } from './findings.ts';
import { guardsOf, pathOf, textOf, type Guard } from './guards.ts';
import { ANY, either, listOf, mayBe, ofType, type Shape, type Type } from './shape.ts';
import type { Toolbox } from './toolbox.ts';
import { EARLIER_CALL, TOOL_NAME } from './variables.ts';

export interface Value {
  shape: Shape;
  /** Whether a mismatch is a fault. It is not if tools that come later could put it right. */
  certain: boolean;
  /** Of an earlier call, or a list of them: the tools that it has been narrowed to. */
  tools?: string[];
}

export interface Scope {
  /** A variable that cannot be read here has the reason in place of a value. */
  variables: ReadonlyMap<string, Value | string>;
  guards: readonly Guard[];
}

export interface Setting {
  toolbox: Toolbox | undefined;
  /** The rule's or total's own `args`, and its tools. */
  args: Value;
  patterns: readonly string[];
  /** What comes of reading a field that is missing, where that deserves a warning. */
  ifMissing: string | undefined;
  report: (offset: number, message: string, isFault: boolean) => void;
}

type Node<Op extends ASTNode['op']> = Extract<ASTNode, { op: Op }>;

const UNKNOWN: Value = { shape: ANY, certain: true };
const typed = (type: Type): Value => ({ shape: ofType(type), certain: true });

const COMPARISONS = new Set(['==', '!=', '<', '<=', '>', '>=']);
const LOOPS = new Set(['all', 'exists', 'exists_one', 'filter', 'map']);
const TEXT_TESTS = new Set(['startsWith', 'endsWith', 'contains', 'matches', 'matchesInLinearTime']);
const TEXT_CHANGES = new Set(['lowerAscii', 'upperAscii', 'trim', 'substring']);
const NUMERIC = new Set(['size', 'int', 'double', 'sum']);

const nameOf = (node: ASTNode): string => pathOf(node) ?? node.input.slice(node.start, node.end).slice(0, 80);
const guarded = (scope: Scope, node: ASTNode, outcome: boolean): Scope => ({
  ...scope,
  guards: [...scope.guards, ...guardsOf(node, outcome)],
});
const textsAt = ({ guards }: Scope, path: string): string[] | undefined =>
  guards.findLast((guard) => guard.path === path && guard.among)?.among;

function binding({ variables, guards }: Scope, name: string, value: Value): Scope {
  return {
    variables: new Map(variables).set(name, value),
    guards: guards.filter(({ path }) => path.split('.')[0] !== name),
  };
}

function literalOf(node: ASTNode): Json | undefined {
  if (node.op !== 'value') return undefined;
  if (typeof node.args === 'bigint') return Number(node.args);
  return typeof node.args === 'object' ? undefined : node.args;
}

/** Works out the shape of each part of an expression, and reports what cannot be meant. */
export class Walker {
  readonly #setting: Setting;

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  expect(node: ASTNode, scope: Scope, ...wanted: Type[]): Value {
    const value = this.#walk(node, scope);
    const fault = wrongType(nameOf(node), value.shape, ...wanted);
    if (fault) this.#setting.report(node.start, fault, value.certain);
    return value;
  }

  /** The field of a value that is called `owner`. */
  select(
    parent: Value,
    owner: string,
    key: string,
    { offset, isGuarded }: { offset: number; isGuarded: boolean },
  ): Value {
    const { shape, certain } = parent;
    const { report, ifMissing } = this.#setting;
    const field = shape.field(key);
    const fault = wrongType(owner, shape, 'object');
    if (fault) report(offset, `${fault} It has no field "${key}".`, certain);
    else if (!field && shape.fields === 'listed') {
      report(offset, `${owner} has no field "${key}".${advise(key, [...shape.names])}`, certain);
    } else if (field && ifMissing && !isGuarded && !shape.requires(key)) {
      report(offset, `${owner}.${key} may be missing, and then ${ifMissing}`, false);
    }
    return { shape: field ?? ANY, certain };
  }

  #walk(node: ASTNode, scope: Scope): Value {
    switch (node.op) {
      case 'value': {
        const type = typeof literalOf(node);
        return type === 'string' || type === 'number' || type === 'boolean' ? typed(type) : UNKNOWN;
      }
      case 'id':
        return this.#variable(node, scope);
      case '.':
      case '.?':
      case '[]':
      case '[?]':
        return this.#member(node, scope);
      case 'call':
        return this.#call(node, scope);
      case 'rcall':
        return this.#method(node, scope);
      case 'list': {
        const items = node.args.map((item) => this.#walk(item, scope));
        return { shape: listOf(either(items.map(({ shape }) => shape))), certain: items.every((item) => item.certain) };
      }
      case 'map':
        for (const part of node.args.flat()) this.#walk(part, scope);
        return typed('object');
      case '?:':
        return this.#choice(node, scope);
      case '!_':
        this.expect(node.args, scope, 'boolean');
        return typed('boolean');
      case '-_':
        return { ...this.expect(node.args, scope, 'number'), shape: ofType('number') };
      default:
        return this.#binary(node.op, node.args, scope);
    }
  }

  #variable(node: Node<'id'>, scope: Scope): Value {
    const { toolbox, args, report } = this.#setting;
    const value = scope.variables.get(node.args) ?? UNKNOWN;
    if (typeof value === 'string') {
      report(node.start, value, true);
      return UNKNOWN;
    }
    const tools = value === args ? textsAt(scope, 'tool.name') : undefined;
    return tools && toolbox ? toolbox.argumentsOf(tools) : value;
  }

  #member(node: Node<'.' | '.?' | '[]' | '[?]'>, scope: Scope): Value {
    const [owner, index] = node.args;
    const parent = this.#walk(owner, scope);
    const key = typeof index === 'string' ? index : textOf(index);
    const isOptional = node.op.includes('?');
    if (key === undefined) {
      this.#walk(index as ASTNode, scope);
      return isOptional || mayBe(parent.shape, 'object') ? UNKNOWN : { ...parent, shape: parent.shape.item() };
    }
    if (parent.shape === EARLIER_CALL && key === 'args' && !isOptional) {
      const tools = textsAt(scope, `${pathOf(owner)}.tool`) ?? parent.tools ?? ['*'];
      return this.#setting.toolbox?.argumentsOf(tools) ?? UNKNOWN;
    }
    const path = pathOf(node);
    const isGuarded =
      isOptional || scope.guards.some((guard) => !guard.among && `${guard.path}.`.startsWith(`${path}.`));
    const offset = typeof index === 'string' ? node.input.indexOf(key, owner.end) : index.start;
    const field = this.select(parent, nameOf(owner), key, { offset, isGuarded });
    return isOptional ? UNKNOWN : field;
  }

  #call(node: Node<'call'>, scope: Scope): Value {
    const [name, operands] = node.args;
    for (const operand of operands) this.#walk(operand, guarded(scope, node, true));
    if (name === 'has') return typed('boolean');
    return NUMERIC.has(name) ? typed('number') : name === 'string' ? typed('string') : UNKNOWN;
  }

  #method({ args: [name, receiver, operands] }: Node<'rcall'>, scope: Scope): Value {
    const [variable, first, second] = operands;
    if (variable?.op === 'id' && first) {
      if (LOOPS.has(name)) return this.#loop(name, receiver, variable.args, [first, second], scope);
      if (name === 'bind' && second) return this.#walk(second, binding(scope, variable.args, this.#walk(first, scope)));
    }
    if (TEXT_TESTS.has(name) || TEXT_CHANGES.has(name)) this.expect(receiver, scope, 'string');
    else if (name === 'size') this.expect(receiver, scope, 'string', 'list', 'object');
    else this.#walk(receiver, scope);
    for (const operand of operands) this.#walk(operand, scope);
    if (TEXT_TESTS.has(name)) return typed('boolean');
    return NUMERIC.has(name) ? typed('number') : TEXT_CHANGES.has(name) ? typed('string') : UNKNOWN;
  }

  #loop(name: string, receiver: ASTNode, variable: string, [first, second]: [ASTNode, ASTNode?], outer: Scope): Value {
    const list = this.expect(receiver, outer, 'list', 'object');
    const scope = binding(outer, variable, mayBe(list.shape, 'list') ? { ...list, shape: list.shape.item() } : UNKNOWN);
    if (name === 'map') {
      if (second) this.expect(first, scope, 'boolean');
      const mapped = second ? this.#walk(second, guarded(scope, first, true)) : this.#walk(first, scope);
      return { ...mapped, shape: listOf(mapped.shape) };
    }
    this.expect(first, scope, 'boolean');
    if (name !== 'filter') return typed('boolean');
    const tools = textsAt(guarded(scope, first, true), `${variable}.tool`) ?? list.tools;
    return { ...list, shape: listOf(list.shape.item()), tools };
  }

  #choice({ args: [condition, yes, no] }: Node<'?:'>, scope: Scope): Value {
    this.expect(condition, scope, 'boolean');
    const one = this.#walk(yes, guarded(scope, condition, true));
    const other = this.#walk(no, guarded(scope, condition, false));
    return { shape: either([one.shape, other.shape]), certain: one.certain && other.certain };
  }

  #binary(operator: string, [left, right]: [ASTNode, ASTNode], scope: Scope): Value {
    if (operator === '&&' || operator === '||') {
      // In CEL either side guards the other: `error && false` is false.
      this.expect(left, guarded(scope, right, operator === '&&'), 'boolean');
      this.expect(right, guarded(scope, left, operator === '&&'), 'boolean');
      return typed('boolean');
    }
    if (['*', '/', '%'].includes(operator)) {
      for (const operand of [left, right]) this.expect(operand, scope, 'number');
      return typed('number');
    }
    const one = this.#walk(left, scope);
    if (operator === 'in') return this.#membership(left, one, right, scope);
    const other = this.#walk(right, scope);
    this.#compare(nameOf(left), one, right, other, operator.endsWith('=') && '=!'.includes(operator.charAt(0)));
    if (operator === '==' || operator === '!=') this.#checkValue(nameOf(right), other, left);
    if (COMPARISONS.has(operator)) return typed('boolean');
    const isKnown = one.shape.types && other.shape.types;
    return { shape: isKnown ? { ...ANY, types: one.shape.types } : ANY, certain: one.certain };
  }

  #membership(left: ASTNode, member: Value, right: ASTNode, scope: Scope): Value {
    if (right.op === 'list') {
      for (const choice of right.args) this.#compare(nameOf(left), member, choice, this.#walk(choice, scope), true);
      return typed('boolean');
    }
    const container = this.expect(right, scope, 'list', 'object');
    const key = textOf(left);
    if (!mayBe(container.shape, 'object')) {
      this.#compare(`An item of ${nameOf(right)}`, { ...container, shape: container.shape.item() }, left, member, true);
    } else if (key !== undefined && !mayBe(container.shape, 'list')) {
      this.select(container, nameOf(right), key, { offset: left.start, isGuarded: true });
    }
    return typed('boolean');
  }

  #compare(what: string, one: Value, node: ASTNode, other: Value, isEquality: boolean): void {
    const { types } = other.shape;
    if (types && ![...types].some((type) => mayBe(one.shape, type))) {
      const message = `${what} is ${describeTypes(one.shape.types)}, but ${nameOf(node)} is ${describeTypes(types)}.`;
      this.#setting.report(node.start, message, one.certain && other.certain);
    } else if (isEquality) this.#checkValue(what, one, node);
  }

  #checkValue(what: string, { shape, certain }: Value, node: ASTNode): void {
    const { toolbox, patterns, report } = this.#setting;
    const literal = literalOf(node);
    if (literal === undefined) return;
    if (shape === TOOL_NAME && typeof literal === 'string' && toolbox && !toolbox.names.includes(literal)) {
      const isFault = patterns.some((pattern) => !pattern.includes('*'));
      report(node.start, `There is no tool "${literal}".${suggestion(literal, toolbox.names)}`, isFault);
    } else if (shape.values && !shape.values.includes(literal)) {
      report(node.start, `${what} is never ${stringifyJson(literal)}.${advise(literal, shape.values)}`, certain);
    }
  }
}
