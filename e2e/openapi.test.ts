import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readYaml } from '@keelson/contracts';
import { optional, reply, sharedData } from '@keelson/testkit';
import { describe, expect, it } from 'vitest';
import { calls, resultsIn, sharedPlatform, turns } from './support/platform.ts';
import { scratchFolder } from './support/scratch.ts';

const platform = sharedPlatform();
const folder = sharedData('schemas');

const CSV = 'email\r\nsomeone@example.com\r\n';
const AWKWARD = '../a&b=c d';
const FORMATS = {
  'date-time': '2027-01-01T00:00:00Z',
  uuid: '00000000-0000-4000-8000-000000000000',
  email: 'someone@example.com',
  uri: 'https://example.com/?a=b',
};

/** Reads a document by itself, so that the importer is not its own judge. */
class Specification {
  constructor(text) {
    [this.root] = readYaml(text);
    this.operations = Object.entries(this.root.paths).flatMap(([path, item]) =>
      ['get', 'post', 'put', 'patch', 'delete'].flatMap((method) =>
        item[method] ? { ...item[method], method: method.toUpperCase(), path } : [],
      ),
    );
  }

  follow = (part) =>
    part?.$ref
      ? this.follow(
          part.$ref
            .split('/')
            .slice(1)
            .reduce((parent, key) => parent[key], this.root),
        )
      : part;

  /** A value with every field that the schema has. `file` stands for bytes. */
  sample(given, file) {
    const schema = this.follow(given);
    const choice = (schema.oneOf ?? schema.anyOf)?.[0];
    if (schema.enum || 'const' in schema) return schema.enum?.[0] ?? schema.const;
    if (schema.allOf) return Object.assign(...schema.allOf.map((part) => this.sample(part, file)));
    if (choice && !schema.properties) return this.sample(choice, file);
    const type = [schema.type].flat()[0];
    if (type === 'array')
      return Array.from({ length: Math.min(2, schema.maxItems ?? 2) }, () => this.sample(schema.items ?? {}, file));
    if (type === 'integer' || type === 'number') return schema.minimum ?? 1;
    if (type === 'boolean') return true;
    if (schema.format === 'binary') return file;
    const sid = /^\^\(?([A-Z]{2}).*\{32\}/.exec(schema.pattern ?? '')?.[1];
    if (type === 'string')
      return sid ? sid + '0'.repeat(32) : (FORMATS[schema.format] ?? (schema.pattern ? schema.example : AWKWARD));
    const fields = Object.entries(schema.properties ?? {}).filter(
      ([name]) => !choice || (choice.required ?? [name]).includes(name),
    );
    return Object.fromEntries(fields.map(([name, field]) => [name, this.sample(field, file)]));
  }

  parametersOf({ parameters = [] }, place) {
    return parameters
      .map(this.follow)
      .filter((one) => one.in === place)
      .map((one) => ({ ...one, value: this.sample(one.schema) }));
  }

  bodyOf({ requestBody }, file) {
    const [type, media] = Object.entries(this.follow(requestBody)?.content ?? {})[0] ?? [];
    return { type, value: media && this.sample(media.schema, file) };
  }
}

const asField = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
const asFields = (object) =>
  Object.entries(object).flatMap(([name, value]) => [value].flat().map((item) => [name, asField(item)]));

async function bodyIn({ raw, headers }) {
  const type = headers['content-type'];
  if (!type) return { type, value: raw || undefined };
  if (type === 'application/json') return { type, value: JSON.parse(raw) };
  const form = await new Response(raw, { headers: { 'content-type': type } }).formData();
  const fields = [...form].map(async ([name, value]) => [name, typeof value === 'string' ? value : await value.text()]);
  return { type: type.split(';')[0], value: await Promise.all(fields) };
}

function expectedOf(specification, operation) {
  const inPath = specification.parametersOf(operation, 'path');
  const { type, value } = specification.bodyOf(operation, CSV);
  const isJson = type === 'application/json';
  return {
    method: operation.method,
    path: inPath.reduce((path, one) => path.replace(`{${one.name}}`, encodeURIComponent(one.value)), operation.path),
    query: asFields(
      Object.fromEntries(
        specification
          .parametersOf(operation, 'query')
          .map((one) => [one.name, one.explode === false ? one.value.join(',') : one.value]),
      ),
    ),
    body: { type, value: isJson ? specification.bodyOf(operation, btoa(CSV)).value : value && asFields(value) },
  };
}

function argumentsOf(specification, operation, tool, fileId) {
  const parameters = ['path', 'query'].flatMap((place) => specification.parametersOf(operation, place));
  const named = Object.entries(tool.http.parameters ?? {}).map(([argument, { in: place, name = argument }]) => [
    argument,
    parameters.find((one) => one.in === place && one.name === name).value,
  ]);
  const { value } = specification.bodyOf(operation, fileId);
  return { ...Object.fromEntries(named), ...(tool.http.body?.from ? { body: value } : value) };
}

describe.runIf(optional('published schemas', folder, 'KEELSON_TEST_DATA has none'))('published schemas', () => {
  it.for([
    ['resend.yaml', 'RESEND_BEARER_AUTH', 'Bearer'],
    ['twilio-studio-v2.json', 'TWILIO_STUDIO_ACCOUNT_SID_AUTH_TOKEN', 'Basic'],
  ])('every operation of %s imports, and reaches a mock as the document says', async ([name, secret, scheme]) => {
    const document = readFileSync(join(folder, 'openapi', name), 'utf8');
    const specification = new Specification(document);
    const { operations } = specification;
    let proposed;
    const { admin, model } = await platform.setUp({
      script: ({ turn }) => (turn === 0 ? proposed : { text: 'Done' }),
      secrets: { [secret]: 'the-key-of-the-mock' },
    });
    const operationOf = ({ headers }) => operations[/c(\d+)$/.exec(headers['idempotency-key'])[1] - 1];
    const mock = platform.world.serve((delivery) => {
      const [status, response] = Object.entries(operationOf(delivery).responses).find(([code]) => code.startsWith('2'));
      const schema = specification.follow(response).content?.['application/json']?.schema;
      return reply({ status: Number(status), body: schema && specification.sample(schema, '') });
    });

    const imported = await admin.post('/v1/openapi-imports', { document, server: mock.url });
    expect([imported.notes.filter(({ skipped }) => skipped), imported.tools.length]).toEqual([[], operations.length]);
    const tools = operations.map(
      ({ method, path }) =>
        imported.tools[imported.operations.findIndex((one) => one.method === method && one.path === path)],
    );
    await admin.apply(...tools, {
      kind: 'Agent',
      name: 'agent',
      model: 'model',
      tools: tools.map((tool) => tool.name),
      limits: { toolCalls: 200 },
    });
    const file = await admin.ok('POST', '/v1/files?name=contacts.csv', CSV, { 'content-type': 'text/csv' });
    proposed = calls(
      ...operations.map((operation, at) => [tools[at].name, argumentsOf(specification, operation, tools[at], file.id)]),
    );
    // What the run reads would hold back its later calls.
    await admin.apply({ kind: 'Policy', name: 'policy', rules: [{ id: 'all', verdict: 'allow', exempt: ['taint'] }] });

    expect((await admin.run({ files: [file.id] })).status).toBe('completed');
    expect(resultsIn(model).filter((text) => /^\[(invalid|error|denied)]|output schema/.test(text))).toEqual([]);
    expect(mock.calls).toHaveLength(operations.length);
    for (const delivery of mock.calls) {
      const { method, path, search, headers } = delivery;
      const seen = { method, path, query: [...new URLSearchParams(search)], body: await bodyIn(delivery) };
      expect(seen).toEqual(expectedOf(specification, operationOf(delivery)));
      expect(headers.authorization).toBe(`${scheme} the-key-of-the-mock`);
    }
  });

  it("the schemas of GitHub's MCP tools apply, are offered to a model, and check its arguments", async () => {
    const { tools } = JSON.parse(readFileSync(join(folder, 'github-mcp-tools.json'), 'utf8'));
    const args = { owner: 'a', repo: 'b', sha: 'c' };
    const { admin, model, sent } = await platform.setUp({
      tools: Object.fromEntries(
        tools.map(({ name, description, inputSchema }) => [name, { description, input: inputSchema }]),
      ),
      agent: { context: { toolTokens: 100_000 } },
      script: turns(calls(['get_commit', args], ['get_commit', { owner: 1 }])),
    });
    await admin.run();
    const offered = model.requests[0].body.tools.map((tool) => tool.function);
    expect(offered.slice(0, tools.length).map(({ name }) => name)).toEqual(tools.map(({ name }) => name));
    expect(sent.get_commit).toMatchObject([{ args }]);
    expect(resultsIn(model)[1]).toContain('owner must be string');
  });
});

const SHOP = `
openapi: 3.1.0
info: { title: Shop }
security: [{ key: [] }]
components:
  securitySchemes:
    key: { type: apiKey, in: query, name: key }
paths:
  /scans:
    head: {}
    put:
      operationId: storeScan
      summary: Store a scan
      requestBody: { content: { image/*: {} } }
`;

describe('the command', () => {
  async function setUp(options) {
    const given = await platform.setUp(options);
    const cwd = scratchFolder({ 'shop.yaml': SHOP, 'scan.png': 'Not much of a picture' });
    const env = { KEELSON_URL: given.admin.url, KEELSON_API_KEY: given.admin.key };
    return { ...given, cwd, cli: (args, input = undefined) => platform.stack.spawn(args, env, { cwd, input }).exited };
  }

  it('lists operations, and says what it cannot do', async () => {
    const { cli } = await setUp();
    const [listed, serverless] = await Promise.all([
      cli(['import', '-', '--list'], SHOP),
      cli(['import', 'shop.yaml', '--operation', 'storeScan']),
    ]);
    expect(listed.stdout).toMatch(/storeScan +PUT \/scans +Store a scan/);
    expect(serverless).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('storeScan: The document names no server'),
    });
  });

  it('prints tools that apply, and a file that is given to a run reaches one without entering the context', async () => {
    const script = ({ turn, messages }) =>
      turn === 0
        ? calls(['store_scan', { body: /\[file\] ([\w-]+)/.exec(JSON.stringify(messages))[1] }])
        : { text: 'Done' };
    const { admin, cli, cwd, model } = await setUp({ script, secrets: { SHOP_KEY: 'k&1' } });
    const mock = platform.world.serve();
    const printed = await cli(['import', 'shop.yaml', '--server', mock.url]);
    expect(printed.stderr).toMatch(/^skipped: HEAD \/scans: .*\nThe secret SHOP_KEY holds the API key/);
    await admin.ok('POST', '/v1/apply', printed.stdout, { 'content-type': 'application/yaml' });
    expect((await cli(['import', 'shop.yaml', '--server', mock.url, '--apply'])).stdout).toMatch(
      /Tool\/store_scan +unchanged/,
    );
    expect((await admin.send('DELETE', '/v1/secrets/SHOP_KEY')).body.code).toBe('in_use');

    await admin.apply({ kind: 'Agent', name: 'agent', model: 'model', tools: ['store_scan'] });
    expect((await cli(['run', 'agent', 'Store it', '--file', 'scan.png'])).code).toBe(0);
    expect(mock.calls).toMatchObject([
      { raw: 'Not much of a picture', query: { key: 'k&1' }, headers: { 'content-type': 'image/png' } },
    ]);
    expect(model.requests.at(-1).raw).not.toContain('picture');

    const [file] = await admin.list('/v1/files');
    await cli(['files', 'download', file.id, '--output', 'copy.png']);
    expect(readFileSync(join(cwd, 'copy.png'), 'utf8')).toBe('Not much of a picture');
  });
});
