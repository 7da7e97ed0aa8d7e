import { inWords } from '../wording.ts';

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const fieldOf = (value: unknown, name: string): unknown =>
  isFields(value) && Object.hasOwn(value, name) ? value[name] : undefined;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** What a form can use of a JSON Schema. Whatever else it says, the API checks. */
export class Schema {
  readonly #root: unknown;
  readonly #keywords: Fields;

  constructor(node: unknown, root: unknown = node) {
    const reference = fieldOf(node, '$ref');
    const local = typeof reference === 'string' && reference.startsWith('#');
    const target = local ? reference.split('/').slice(1).reduce(fieldOf, root) : undefined;
    this.#root = root;
    this.#keywords = { ...(isFields(target) && target), ...(isFields(node) && node) };
  }

  #text(keyword: string): string | undefined {
    const value = this.#keywords[keyword];
    return typeof value === 'string' && value ? value : undefined;
  }

  get description(): string | undefined {
    return this.#text('description');
  }

  get choices(): unknown[] {
    return listOf(this.#keywords.enum);
  }

  get item(): Schema {
    return new Schema(this.#keywords.items, this.#root);
  }

  get #type(): unknown {
    return [this.#keywords.type].flat().find((type) => type !== 'null');
  }

  field(name: string): Schema {
    return new Schema(fieldOf(this.#keywords.properties, name), this.#root);
  }

  labelOf(name: string): string {
    return this.field(name).#text('title') ?? inWords(name);
  }

  requires(name: string): boolean {
    return listOf(this.#keywords.required).includes(name);
  }

  /** Those that it declares, in its order, and then any others that the value has. */
  namesWith(value: Fields): string[] {
    const { properties } = this.#keywords;
    return [...new Set([...Object.keys(isFields(properties) ? properties : {}), ...Object.keys(value)])];
  }

  /** What a field starts as when a reviewer adds it. */
  blank(): unknown {
    const blanks: Fields = { string: '', number: 0, integer: 0, boolean: false, array: [], object: {} };
    return this.#keywords.default ?? this.choices[0] ?? fieldOf(blanks, String(this.#type)) ?? null;
  }
}
