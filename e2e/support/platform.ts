import { ScriptedModel, startStack, ToolWorld } from '@keelson/testkit';
import { afterAll, beforeAll } from 'vitest';
import { Client } from './client.ts';

const ALLOW_ALL = [{ id: 'all', verdict: 'allow' }];

/** A script that gives these replies in turn, and then answers "Done". */
export const turns =
  (...replies) =>
  ({ turn }) =>
    replies[turn] ?? { text: 'Done' };

/** A reply that calls tools: each is `[name, args]`. */
export const calls = (...list) => ({ calls: list.map(([name, args = {}]) => ({ name, args })) });

/** The tool results that the latest request to the model held, without the marks around untrusted text. */
export const resultsIn = ({ requests }) =>
  requests
    .at(-1)
    .messages.flatMap(({ role, content }) =>
      role === 'tool' ? content.replaceAll(/<untrusted-.*>\n|\n<\/untrusted-.*>/g, '') : [],
    );

export const statesOf = ({ effects }) => effects.map(({ state }) => state);

/** Real processes on a database of their own, with a scripted model and a tool server. */
class Platform {
  async start({ roles = ['all'], ...options } = {}) {
    [this.stack, this.models, this.world] = await Promise.all([
      startStack(options),
      ScriptedModel.start(),
      ToolWorld.start(),
    ]);
    this.servers = await Promise.all(roles.map((role) => this.stack.start(role)));
    return this;
  }

  async stop() {
    await Promise.all([this.stack.stop(), this.models.stop(), this.world.stop()]);
  }

  get operator() {
    return new Client(this.servers[0].url, this.stack.operatorKey);
  }

  async tenant() {
    const { id, apiKey } = await this.operator.post('/v1/tenants', { name: 'Test' });
    return Object.assign(new Client(this.servers[0].url, apiKey), { tenantId: id });
  }

  model(script, fields = {}) {
    const served = this.models.serve(script);
    const resource = {
      kind: 'Model',
      name: 'model',
      provider: 'openai-compatible',
      model: 'scripted',
      baseUrl: served.baseUrl,
      price: { input: 1, output: 2 },
      ...fields,
    };
    return { ...served, resource };
  }

  tool(name, { handler = undefined, http = {}, ...fields } = {}) {
    const served = this.world.serve(handler);
    return { ...served, resource: { kind: 'Tool', name, http: { url: served.url, ...http }, ...fields } };
  }

  /** A new tenant with an agent named `agent`. Each tool's deliveries are under its name in `sent`. */
  async setUp({
    script = turns(),
    tools = {},
    rules = ALLOW_ALL,
    totals = undefined,
    model: modelFields = {},
    agent = {},
    secrets = {},
    also = [],
  } = {}) {
    const admin = await this.tenant();
    for (const [name, value] of Object.entries(secrets)) await admin.ok('PUT', `/v1/secrets/${name}`, { value });
    const model = this.model(script, modelFields);
    const served = Object.entries(tools).map(([name, fields]) => this.tool(name, fields));
    await admin.apply(
      model.resource,
      ...served.map(({ resource }) => resource),
      { kind: 'Policy', name: 'policy', rules, totals },
      { kind: 'Agent', name: 'agent', model: 'model', directives: 'Help.', tools: Object.keys(tools), ...agent },
      ...also,
    );
    return {
      admin,
      reviewer: await admin.withRole('reviewer'),
      model,
      sent: Object.fromEntries(served.map((tool) => [tool.resource.name, tool.calls])),
    };
  }
}

/** One platform for all the tests of a file, which keep apart by each having a tenant. */
export function sharedPlatform(options = {}) {
  const platform = new Platform();
  beforeAll(() => platform.start(options).then(() => {}));
  afterAll(() => platform.stop());
  return platform;
}
