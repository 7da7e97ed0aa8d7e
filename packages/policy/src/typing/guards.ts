import type { ASTNode } from '@marcbachmann/cel-js';

/** What a condition establishes about a path such as `args.note`: that it is there, and perhaps its possible texts. */
export interface Guard {
  path: string;
  among?: string[];
}

export const textOf = (node: ASTNode): string | undefined =>
  node.op === 'value' && typeof node.args === 'string' ? node.args : undefined;

export function pathOf(node: ASTNode | undefined): string | undefined {
  if (node?.op === 'id') return node.args;
  if (node?.op !== '.' && node?.op !== '.?' && node?.op !== '[]') return undefined;
  const [parent, key] = [pathOf(node.args[0]), node.op === '[]' ? textOf(node.args[1]) : node.args[1]];
  return parent === undefined || key === undefined ? undefined : `${parent}.${key}`;
}

function among(node: ASTNode, candidates: ASTNode[]): Guard[] {
  const [path, texts] = [pathOf(node), candidates.flatMap((candidate) => textOf(candidate) ?? [])];
  return path !== undefined && texts.length === candidates.length ? [{ path, among: texts }] : [];
}

function present(node: ASTNode | undefined, key?: string): Guard[] {
  const path = pathOf(node);
  return path === undefined ? [] : [{ path: key === undefined ? path : `${path}.${key}` }];
}

function common(left: Guard[], right: Guard[]): Guard[] {
  return left.flatMap(({ path, among: texts }) => {
    const other = right.find((guard) => guard.path === path);
    return other ? { path, among: texts && other.among && [...texts, ...other.among] } : [];
  });
}

/** What holds wherever the condition came out as `outcome`. */
export function guardsOf(node: ASTNode, outcome: boolean): Guard[] {
  if (node.op === '!_') return guardsOf(node.args, !outcome);
  if (node.op === '&&' || node.op === '||') {
    const [left, right] = [guardsOf(node.args[0], outcome), guardsOf(node.args[1], outcome)];
    return (node.op === '&&') === outcome ? [...left, ...right] : common(left, right);
  }
  if ((node.op === '==' && outcome) || (node.op === '!=' && !outcome)) {
    const [left, right] = node.args;
    return [...among(left, [right]), ...among(right, [left])];
  }
  if (!outcome) return [];
  if (node.op === 'call' && node.args[0] === 'has') return present(node.args[1][0]);
  if (node.op === 'rcall' && node.args[0] === 'hasValue') return present(node.args[1]);
  if (node.op !== 'in') return [];
  const [member, container] = node.args;
  return container.op === 'list' ? among(member, container.args) : present(container, textOf(member));
}
