import { isDeepStrictEqual } from 'node:util';
import {
  isJsonObject,
  issuesOf,
  parseJson,
  stringifyJson,
  toolResource,
  TRANSPORTS,
  type Issue,
  type JsonObject,
  type Offer,
  type OfferView,
  type ToolResource,
} from '@keelson/contracts';

type Difference = { before: JsonObject; after: JsonObject };

const NOT_OFFERED = ['kind', 'name', ...TRANSPORTS.filter((way) => way !== 'runner')];

const plain = (value: unknown): JsonObject => parseJson(stringifyJson(value)) as JsonObject;

/** What a model reads of the tool is the runner's to say, even by leaving it out. The rest stays unless it is given. */
function merge({ name, definition }: Offer, tool: (ToolResource & { version?: number }) | undefined): unknown {
  const { version: _, ...kept } = tool ?? {};
  if (!definition) return { kind: 'Tool', name, runner: {}, ...kept };
  const { runner = {} } = definition;
  return {
    ...kept,
    description: undefined,
    input: undefined,
    output: undefined,
    ...definition,
    kind: 'Tool',
    name,
    runner: isJsonObject(runner) ? { ...tool?.runner, hints: undefined, ...runner } : runner,
  };
}

export function faultsOfOffer(offer: Offer): Issue[] {
  const foreign = NOT_OFFERED.filter((field) => offer.definition?.[field] !== undefined);
  if (foreign.length > 0) return foreign.map((path) => ({ path, message: 'A runner does not set this field' }));
  const { error } = toolResource.safeParse(merge(offer, undefined));
  return error ? issuesOf(error) : [];
}

/** The Tool as it would be once the offer is accepted. */
export const acceptedTool = (offer: Offer, tool: ToolResource | undefined): JsonObject =>
  plain(toolResource.parse(merge(offer, tool)));

/** The fields in which the runner's tool is not the one that the gate knows, if there are any. */
export function differenceOf(offer: Offer, tool: ToolResource | undefined): Difference | undefined {
  const [before, after] = [plain(tool ?? {}), acceptedTool(offer, tool)];
  const fields = Object.keys({ ...before, ...after }).filter(
    (field) => field !== 'version' && !isDeepStrictEqual(before[field], after[field]),
  );
  const narrow = (whole: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(whole).filter(([field]) => fields.includes(field)));
  return fields.length > 0 ? { before: narrow(before), after: narrow(after) } : undefined;
}

export const serves = (offer: Offer | undefined, tool: ToolResource | undefined): boolean =>
  offer !== undefined && differenceOf(offer, tool) === undefined;

export function viewOffer(offer: Offer, tool: ToolResource | undefined): OfferView {
  const difference = differenceOf(offer, tool) ?? null;
  return { name: offer.name, status: difference ? (tool ? 'changed' : 'new') : 'served', difference };
}
