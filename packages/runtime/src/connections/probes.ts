import type { ConnectionTest, ModelResource, ToolResource } from '@keelson/contracts';
import { EgressError } from '@keelson/egress';
import type { ModelRequest } from '@keelson/engine';
import { runnersServing } from '../runners/presence.ts';
import type { Runtime } from '../runtime.ts';

export type Finding = Omit<ConnectionTest, 'durationMs'>;

const LONGEST_SECONDS = 20;

/** The lowest cap that OpenAI's Responses API takes. */
const OUTPUT_TOKENS = 16;

const timeoutOf = ({ timeoutSeconds }: { timeoutSeconds: number }): number =>
  Math.ceil(Math.min(timeoutSeconds, LONGEST_SECONDS) * 1000);

/** The request is not metered, so its words are fixed and the answer is dropped: no work can be had from it. */
export async function probeModel(
  { models }: Runtime,
  model: ModelResource,
  secrets: ReadonlyMap<string, string>,
  signal: AbortSignal,
): Promise<Finding> {
  const request: ModelRequest = {
    system: '',
    messages: [
      {
        turn: 1,
        role: 'user',
        parts: [{ type: 'text', text: 'Say OK.' }],
        provenance: { source: 'platform', trusted: true },
      },
    ],
    tools: [],
    outputSchema: undefined,
    maxOutputTokens: Math.min(OUTPUT_TOKENS, model.maxOutputTokens),
  };
  const result = await models.call({ model, request, secrets, signal, timeoutMs: timeoutOf(model), onText() {} });
  return { ok: result.ok, message: result.ok ? `${model.model} answered` : result.message };
}

export async function probeRunners(runtime: Runtime, tenantId: string, tool: ToolResource): Promise<Finding> {
  const names = (await runnersServing(runtime, tenantId, tool)).join(', ');
  return {
    ok: names !== '',
    message: names ? `It is served by ${names}` : 'No connected runner serves it as it is defined',
  };
}

/** Only the gate sends calls, so this has neither the tool's path nor its headers. Any status shows a server. */
export async function probeTool({ egress }: Runtime, tool: ToolResource, hangUp: AbortSignal): Promise<Finding> {
  if (!tool.http) return { ok: false, message: "A runner's tool has no address to test" };
  const { origin } = new URL(tool.http.url);
  const timeoutMs = timeoutOf(tool);
  const timeout = AbortSignal.timeout(timeoutMs);
  const signal = AbortSignal.any([hangUp, timeout]);
  try {
    // Many servers run their GET handler for a HEAD, and a tool may be a GET of the root.
    const { status, body } = await egress.request({ url: origin, method: 'OPTIONS', headers: {}, signal });
    body.on('error', () => {}).destroy();
    return { ok: true, message: `${origin} is allowed, and its root answered with HTTP ${status}` };
  } catch (error) {
    if (!(error instanceof EgressError)) throw error;
    return { ok: false, message: timeout.aborted ? `${origin} did not answer within ${timeoutMs} ms` : error.message };
  }
}
