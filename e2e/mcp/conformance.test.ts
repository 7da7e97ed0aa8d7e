import { join } from 'node:path';
import { optional, Program, ROOT } from '@keelson/testkit';
import { describe, expect, it } from 'vitest';
import { REVISIONS } from '../support/mcp.ts';
import { calls, sharedPlatform, turns } from '../support/platform.ts';

const SUITE = join(ROOT, 'node_modules/@modelcontextprotocol/conformance/dist/index.js');
const node = parseInt(process.versions.node) >= 22 ? process.execPath : process.env.KEELSON_TEST_NEWER_NODE;
const [SESSIONS, STATELESS] = REVISIONS;

/** What an admin would enter for the scenario's credentials. */
async function credentialsOf(url, { client_id: clientId, client_secret, private_key_pem, signing_algorithm }) {
  if (!clientId) return {};
  const metadata = await fetch(new URL('/.well-known/oauth-protected-resource/mcp', url));
  const [issuer] = (await metadata.json()).authorization_servers;
  const key = { secret: 'KEY' };
  const proof = client_secret ? { clientSecret: key } : { privateKey: key, algorithm: signing_algorithm };
  return { oauth: { issuer, clientId, ...proof }, secrets: { KEY: client_secret ?? private_key_pem } };
}

const callEach = (tools) => tools.map(({ name }) => [name]);

const echoSchema = ([focal, echo]) => [[echo.name, { schema: focal.input }]];

const SCENARIOS = [
  { scenario: 'initialize', revision: SESSIONS },
  ...REVISIONS.map((revision) => ({
    scenario: 'tools_call',
    revision,
    propose: () => [['add_numbers', { a: 2, b: 3 }]],
  })),
  { scenario: 'sse-retry', revision: SESSIONS },
  { scenario: 'request-metadata', revision: STATELESS },
  { scenario: 'http-standard-headers', revision: STATELESS },
  {
    scenario: 'http-custom-headers',
    revision: STATELESS,
    propose: (_tools, { toolCalls }) => toolCalls.map((call) => [call.name, call.arguments]),
    // It wants a null where its own schema has a boolean, which the gate would turn back.
    overrides: { test_custom_headers_null: { input: { type: 'object' } } },
  },
  {
    scenario: 'http-invalid-tool-headers',
    revision: STATELESS,
    propose: (tools) => tools.map(({ name }) => [name, { region: 'west' }]),
  },
  { scenario: 'json-schema-ref-no-deref', revision: STATELESS },
  ...REVISIONS.map((revision) => ({ scenario: 'json-schema-2020-12-preservation', revision, propose: echoSchema })),
  { scenario: 'auth/client-credentials-basic' },
  { scenario: 'auth/client-credentials-jwt' },
];

describe.runIf(optional('the MCP conformance suite', node, 'it needs Node 22; set KEELSON_TEST_NEWER_NODE'))(
  "the MCP conformance suite's client scenario",
  () => {
    const platform = sharedPlatform();

    async function play({ url, context }, { propose = callEach, overrides = {} }) {
      const { oauth, secrets } = await credentialsOf(url, context);
      const also = [{ kind: 'McpServer', name: 'peer', url, prefix: '', oauth, overrides }];
      const { admin } = await platform.setUp({ secrets, also });
      const tools = await admin.list('/v1/tools');
      if (tools.length === 0) return [];
      const agent = { kind: 'Agent', name: 'agent', model: 'model', tools: tools.map(({ name }) => name) };
      await admin.apply(platform.model(turns(calls(...propose(tools, context)))).resource, agent);
      return admin.eventsOf(await admin.run(), 'tool.finished');
    }

    it.each(SCENARIOS)('$scenario passes', async ({ scenario, revision, ...part }) => {
      let played = Promise.resolve([]);
      const hook = platform.world.serve(({ args }) => (played = play(args, part)).catch(String));
      const command = `${process.execPath} e2e/mcp/conformance-client.mjs ${hook.url}`;
      const version = revision ? ['--spec-version', revision] : [];
      const args = [SUITE, 'client', '--scenario', scenario, '--command', command, ...version];
      const suite = new Program(node, args, { cwd: ROOT });
      const { code } = await suite.exited;
      expect((await played).filter(({ outcome }) => outcome !== 'ok' && outcome !== 'empty')).toEqual([]);
      expect([code, suite.output]).toEqual([0, expect.stringMatching(/Passed: ([1-9]\d*)\/\1, 0 failed/)]);
    });
  },
);
