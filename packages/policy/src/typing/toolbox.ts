import type { JsonObject } from '@keelson/contracts';
import { coversTool } from '../pattern.ts';
import type { Subject } from '../subject.ts';
import { shapeOfArguments } from './schema-shape.ts';
import { ANY, either, type Shape } from './shape.ts';

export interface KnownTool {
  traits: Subject['tool'];
  input: JsonObject;
  bind?: Record<string, string>;
}

/** The tools that rules are checked against. */
export class Toolbox {
  readonly names: readonly string[];
  readonly #tools: readonly KnownTool[];
  readonly #shapes = new Map<KnownTool, Shape>();

  constructor(tools: readonly KnownTool[]) {
    this.#tools = tools;
    this.names = tools.map(({ traits }) => traits.name);
  }

  covered(patterns: readonly string[]): KnownTool[] {
    return this.#tools.filter(({ traits }) => coversTool(patterns, traits));
  }

  /** The arguments of any of these tools. It is `certain` if a tool is named, since a wildcard may gain tools later. */
  argumentsOf(patterns: readonly string[]): { shape: Shape; certain: boolean } {
    const shapes = this.covered(patterns).map((tool) => {
      const shape = this.#shapes.get(tool) ?? shapeOfArguments(tool.input, tool.bind);
      this.#shapes.set(tool, shape);
      return shape;
    });
    const named = patterns.filter((pattern) => !pattern.includes('*'));
    const isKnown = named.every((name) => this.names.includes(name));
    return { shape: isKnown ? either(shapes) : ANY, certain: named.length > 0 };
  }
}
