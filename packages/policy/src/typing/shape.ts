import { isJsonObject, type Json } from '@keelson/contracts';

export type Type = 'string' | 'number' | 'boolean' | 'null' | 'list' | 'object';

/** What is known of a value before there is one. Whatever is left undefined may be anything. */
export interface Shape {
  types: ReadonlySet<Type> | undefined;
  values: readonly Json[] | undefined;
  /** Whether `names` are all of its fields, others are expressly welcome, or nothing is said. */
  fields: 'listed' | 'open' | 'unsaid';
  names: ReadonlySet<string>;
  field(name: string): Shape | undefined;
  requires(name: string): boolean;
  item(): Shape;
}

export const ANY: Shape = {
  types: undefined,
  values: undefined,
  fields: 'unsaid',
  names: new Set(),
  field: () => undefined,
  requires: () => false,
  item: () => ANY,
};

export const mayBe = ({ types }: Shape, type: Type): boolean => types?.has(type) ?? true;

export const ofType = (type: Type): Shape => ({ ...ANY, types: new Set([type]) });
export const listOf = (item: Shape): Shape => ({ ...ofType('list'), item: () => item });

function typeOf(value: Json): Type {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'list';
  if (isJsonObject(value)) return 'object';
  return typeof value === 'string' ? 'string' : typeof value === 'boolean' ? 'boolean' : 'number';
}

export const oneOf = (values: readonly Json[]): Shape => ({ ...ANY, types: new Set(values.map(typeOf)), values });

/** An object that always has exactly these fields. */
export function recordOf(fields: Record<string, Shape>): Shape {
  const known = new Map(Object.entries(fields));
  return {
    ...ofType('object'),
    fields: 'listed',
    names: new Set(known.keys()),
    field: (name) => known.get(name),
    requires: (name) => known.has(name),
  };
}

const namesOf = (shapes: readonly Shape[]): Set<string> => new Set(shapes.flatMap(({ names }) => [...names]));

/** A value that fits at least one of the shapes. */
export function either(shapes: readonly Shape[]): Shape {
  if (shapes.length <= 1) return shapes[0] ?? ANY;
  const objects = shapes.filter((shape) => mayBe(shape, 'object'));
  const isListed = objects.every(({ fields }) => fields === 'listed');
  const names = namesOf(objects);
  const fieldIn = (shape: Shape, name: string): Shape | [] =>
    shape.field(name) ?? (shape.fields === 'listed' ? [] : ANY);
  return {
    types: shapes.every(({ types }) => types) ? new Set(shapes.flatMap(({ types = [] }) => [...types])) : undefined,
    values: shapes.every(({ values }) => values)
      ? [...new Set(shapes.flatMap(({ values = [] }) => values))]
      : undefined,
    fields: isListed ? 'listed' : objects.some(({ fields }) => fields === 'open') ? 'open' : 'unsaid',
    names,
    field: (name) => (names.has(name) ? either(objects.flatMap((shape) => fieldIn(shape, name))) : undefined),
    requires: (name) => objects.every((shape) => shape.requires(name)),
    item: () => either(shapes.filter((shape) => mayBe(shape, 'list')).map((shape) => shape.item())),
  };
}

/** A value that fits all of the shapes. */
export function both(given: readonly Shape[]): Shape {
  const shapes = given.filter((shape) => shape !== ANY);
  if (shapes.length <= 1) return shapes[0] ?? ANY;
  const types = shapes.find((shape) => shape.types)?.types;
  const names = namesOf(shapes);
  return {
    types: types && new Set([...types].filter((type) => shapes.every((shape) => mayBe(shape, type)))),
    values: shapes.find(({ values }) => values)?.values,
    fields: (['open', 'listed'] as const).find((said) => shapes.some(({ fields }) => fields === said)) ?? 'unsaid',
    names,
    field: (name) => (names.has(name) ? both(shapes.flatMap((shape) => shape.field(name) ?? [])) : undefined),
    requires: (name) => shapes.some((shape) => shape.requires(name)),
    item: () => both(shapes.map((shape) => shape.item())),
  };
}
