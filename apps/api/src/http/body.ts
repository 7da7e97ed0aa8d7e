import { decodeText, messageOf, parseOutsideJson, Problem, readResourceFile } from '@keelson/contracts';

const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;
const YAML_TYPE = /^(application|text)\/(x-)?ya?ml\s*(;|$)/i;

/** A body that has been received and not yet read. Reading waits until the key has been checked. */
export class RawBody {
  readonly contentType: string;
  readonly bytes: Buffer;

  constructor(contentType: string, bytes: Buffer) {
    this.contentType = contentType;
    this.bytes = bytes;
  }

  /** YAML stands for `{ resources }`, where a route takes that. */
  read({ yaml }: { yaml: boolean }): unknown {
    if (this.bytes.length === 0) return undefined;
    if (yaml && YAML_TYPE.test(this.contentType)) {
      return { resources: readResourceFile(decodeText(this.bytes)).map(({ resource }) => resource) };
    }
    if (!JSON_TYPE.test(this.contentType)) {
      throw new Problem(
        'unsupported_media_type',
        `Send the header Content-Type: application/json${yaml ? ' or application/yaml' : ''}`,
      );
    }
    const text = decodeText(this.bytes);
    try {
      return parseOutsideJson(text);
    } catch (error) {
      throw new Problem('invalid_request', `The body is not valid JSON: ${messageOf(error).slice(0, 300)}`);
    }
  }
}
