const KIB = 1024;
const MIB = 1024 * KIB;

/** The sizes past which input is refused. `docs/limits.md` lists them for users. */
export const CAPS = {
  requestBodyBytes: 16 * MIB,
  argumentBytes: MIB,
  resultBytes: 4 * MIB,
  fileBytes: 64 * MIB,
  filesPerMessage: 100,
  modelResponseBytes: 32 * MIB,
  mcpAnswerBytes: 16 * MIB,
  mcpListingBytes: 4 * MIB,
  mcpServersAskedPerApply: 20,
  toolsPerMcpServer: 1000,
  attributeBytes: 32 * KIB,
  secretBytes: 32 * KIB,
  nesting: 64,
  yamlLength: MIB,
  openApiLength: 10 * MIB,
  yamlAliases: 1000,
  resourcesPerApply: 2000,
  rulesPerPolicy: 1000,
  callsPerTurn: 256,
  itemsPerCall: 10_000,
  expressionLength: 10_000,
  nameLength: 200,
  runnerResultBytes: 8 * MIB,
  toolsPerRunner: 1000,
  callsPerRunner: 1000,
  pageSize: 1000,
  waitSeconds: 300,
} as const;
