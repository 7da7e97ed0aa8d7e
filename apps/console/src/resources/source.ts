import type { Resource } from '@keelson/sdk';
import { parseYaml, stringifyYaml } from '@/kit/yaml.ts';
import type { Saved } from './screen.ts';

export function sourceOf({ version: _v, appliedAt: _a, appliedBy: _b, ...resource }: Saved): string {
  return stringifyYaml(resource);
}

export class SourceError extends Error {}

/** Its fields are for the server to check. */
export function resourceOf(source: string): Resource {
  let value: unknown;
  try {
    value = parseYaml(source);
  } catch (error) {
    const [reason = ''] = (error as Error).message.split(/:?\n/);
    const several = reason.includes('multiple documents');
    throw new SourceError(several ? 'Save one resource at a time' : `Not valid YAML: ${reason}`);
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new SourceError('Write one resource, with a kind and a name');
  return value as Resource;
}
