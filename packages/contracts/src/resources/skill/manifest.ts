import { CAPS } from '../../caps.ts';
import { isJsonObject, type JsonObject } from '../../json.ts';
import { Problem } from '../../problem.ts';
import { readResourceFile, type FileEntry } from '../files.ts';

const OPENING = /^\s*---[ \t]*\n/;
const CLOSING = /^---[ \t]*$/m;

/** The format has no field for them, and keeps `metadata` for what a client adds. */
const TOOLS_KEY = 'keelson-tools';

export const isSkillManifest = (fileName: string): boolean => fileName.toLowerCase() === 'skill.md';

const invalid = (message: string): Problem => new Problem('invalid_request', message);

function toolsIn(metadata: JsonObject): JsonObject[string] {
  const tools = metadata[TOOLS_KEY] ?? [];
  return typeof tools === 'string' ? tools.split(/[\s,]+/).filter(Boolean) : tools;
}

/**
 * The Skill that a SKILL.md with LF line ends describes, unchecked and without its files. Other clients' fields are
 * passed over, and so is `allowed-tools`, since only a policy allows a call.
 */
export function readSkillManifest(text: string): Omit<FileEntry, 'resource'> & { resource: JsonObject } {
  if (text.length > CAPS.yamlLength) throw new Problem('too_large', 'It is too long; move details to other files');
  const start = OPENING.exec(text)?.[0].length;
  if (start === undefined) throw invalid('It must begin with a line of ---, and then its name and description');
  const length = text.slice(start).search(CLOSING);
  if (length < 0) throw invalid('The front matter has no closing line of ---');

  const [entry, ...more] = readResourceFile(text.slice(0, start + length));
  if (!entry || more.length > 0 || !isJsonObject(entry.resource))
    throw invalid('The front matter must have a name and a description');
  const { name, description, license, compatibility, metadata } = entry.resource;
  const given = Object.entries({ name, description, license, compatibility, metadata });
  const resource = {
    kind: 'Skill',
    ...(Object.fromEntries(given.filter(([, value]) => value !== undefined && value !== null)) as JsonObject),
    instructions: text.slice(start + length + '---'.length).trim(),
    tools: isJsonObject(metadata) ? toolsIn(metadata) : [],
  };
  return { resource, lineOf: (path) => entry.lineOf(path.startsWith('tools') ? `metadata.${TOOLS_KEY}` : path) };
}
