import type { JsonObject } from '@keelson/contracts';

/** Where a subschema was, as a resource and a pointer into it. */
export interface Address {
  base: string;
  pointer: string;
}

export const ROOT: Address = { base: 'schema://keelson/root', pointer: '' };

export const pointerStep = (key: string | number): string =>
  `/${encodeURI(String(key).toWellFormed().replaceAll('~', '~0').replaceAll('/', '~1'))}`;

function absolute(reference: string, base: string): string {
  const uri = URL.canParse(reference, base) ? new URL(reference, base).href : reference;
  return uri.includes('#') ? uri : `${uri}#`;
}

/** Turns every `$ref` of a rewritten schema into a pointer from its root, the one form that all providers follow. */
export class References {
  private readonly pointers = new Map<string, string>();
  private readonly sources: { schema: JsonObject; uri: string }[] = [];

  /** Notes that `original` is now `schema` at `pointer`. Returns the address that its children are under. */
  note(original: JsonObject, was: Address, schema: JsonObject, pointer: string): Address {
    const { $id, $anchor, $ref } = original;
    const id = typeof $id === 'string' ? absolute($id, was.base) : undefined;
    const address = id?.endsWith('#') ? { base: id.slice(0, -1), pointer: '' } : was;
    const names = [`${was.base}#${was.pointer}`, id, typeof $anchor === 'string' && `${address.base}#${$anchor}`];
    for (const name of names) if (name) this.pointers.set(name, pointer);
    if (typeof $ref === 'string') this.sources.push({ schema, uri: absolute($ref, address.base) });
    return address;
  }

  repoint(): void {
    for (const { schema, uri } of this.sources) {
      const pointer = this.pointers.get(uri);
      if (pointer !== undefined) schema.$ref = `#${pointer}`;
    }
  }
}
