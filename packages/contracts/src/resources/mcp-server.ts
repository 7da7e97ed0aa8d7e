import { z } from 'zod';
import { CAPS } from '../caps.ts';
import { strict } from '../problem.ts';
import { name } from '../values.ts';
import { headers, httpUrl, secretRef, secretsOfHeaders } from './secret.ts';
import { mcpToolName } from './tool/mcp.ts';
import { toolResource } from './tool/tool.ts';

type Unset<Shape extends z.ZodRawShape> = {
  [Field in keyof Shape]: z.ZodOptional<Shape[Field] extends z.ZodDefault<infer Inner> ? Inner : Shape[Field]>;
};

/** Zod's `partial` would still fill in defaults, and those would override what the server says. */
function unset<Shape extends z.ZodRawShape>(shape: Shape): Unset<Shape> {
  const fields = Object.entries(shape).map(([field, schema]) => [
    field,
    z.optional(schema instanceof z.ZodDefault ? schema.unwrap() : schema),
  ]);
  return Object.fromEntries(fields) as Unset<Shape>;
}

const { kind: _kind, http: _http, mcp: _mcp, runner: _runner, ...overridable } = toolResource.shape;

const oauth = strict({
  issuer: httpUrl.describe('The authorization server. The credentials go to no other'),
  clientId: z.string().min(1).max(1000),
  clientSecret: secretRef.optional(),
  privateKey: secretRef.optional().describe('PKCS #8 in PEM, for private_key_jwt'),
  algorithm: z.enum(['RS256', 'RS384', 'RS512', 'PS256', 'ES256', 'ES384', 'ES512']).default('RS256'),
  scope: z.string().max(2000).optional(),
}).refine(({ clientSecret, privateKey }) => !clientSecret !== !privateKey, 'Give either clientSecret or privateKey');

const PROTOCOL_HEADERS = /^(mcp-.*|accept|content-type|last-event-id)$/i;

export const mcpServerResource = strict({
  kind: z.literal('McpServer'),
  name,
  description: z.string().optional(),
  url: httpUrl.describe('Its Streamable HTTP endpoint'),
  headers: headers
    .refine(
      (given) => !Object.keys(given).some((header) => PROTOCOL_HEADERS.test(header)),
      'Keelson sets Accept, Content-Type and the Mcp- headers itself',
    )
    .optional(),
  oauth: oauth.optional().describe('The client credentials grant'),
  tools: z
    .array(mcpToolName)
    .max(CAPS.toolsPerMcpServer)
    .default(['*'])
    .describe("Which to take, by the server's names. A * stands for any text"),
  prefix: z
    .union([z.literal(''), name.max(100)])
    .optional()
    .describe("Put before each tool's name. By default the server's name and _"),
  trustAnnotations: z.boolean().default(false).describe("Take effects and labels from the server's hints"),
  overrides: z
    .record(mcpToolName, strict(unset(overridable)))
    .optional()
    .describe("Fields of a Tool, by the server's name for it or by a pattern"),
})
  .refine((server) => !server.oauth || !Object.keys(server.headers ?? {}).some((key) => /^authorization$/i.test(key)), {
    error: 'OAuth sets the Authorization header',
    path: ['headers'],
  })
  .meta({ id: 'McpServer' });
export type McpServerResource = z.infer<typeof mcpServerResource>;

export function secretsOfMcpServer(server: McpServerResource): string[] {
  const key = server.oauth?.clientSecret ?? server.oauth?.privateKey;
  return [...secretsOfHeaders(server.headers), ...(key ? [key.secret] : [])];
}
