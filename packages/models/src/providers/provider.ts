import type { JSONObject, LanguageModelV3, LanguageModelV3Message, SharedV3ProviderOptions } from '@ai-sdk/provider';
import type { JsonObject, ModelResource } from '@keelson/contracts';
import type { ModelRequest } from '@keelson/engine';

/** What a provider is made from. Nothing is left undefined, or the SDK would look in the server's environment. */
export interface Settings {
  model: ModelResource;
  options: JSONObject;
  sdk: { baseURL: string; apiKey: string; headers: Record<string, string>; fetch: typeof fetch };
  reveal: (ref: { secret: string } | undefined) => string;
}

/** A model behind the SDK, with all that sets its provider apart. */
export interface Provider {
  sdk: LanguageModelV3;
  options(request: ModelRequest): SharedV3ProviderOptions | undefined;
  /** The name under which the SDK looks for a part's signatures. */
  replayKey: string;
  /** Whether a request holds a call's arguments as text, rather than as an object. */
  argumentsAsText?: boolean;
  /** Whether a stream is in AWS's framing, rather than server-sent events. */
  binaryStream?: boolean;
  dropsFilenames?: boolean;
  strictTools?: boolean;
  /** Whether it cannot be made to call a tool. The engine then sends back an answer that comes without the call. */
  refusesChoice?: boolean;
  cacheMarker?: SharedV3ProviderOptions;
  /** The statuses below 500 that are worth another attempt. */
  transientStatuses: readonly number[];
  /** Whether the provider can itself hold this request's answer to a schema. Otherwise the model is asked to. */
  enforcesSchema(request: ModelRequest): boolean;
  /** Set where `editRequest` writes the schemas, and the SDK must not see them. */
  writesSchemas?: boolean;
  /** Set where messages are serialised once each and added to the body, rather than by the SDK on every turn. */
  convertMessage?: (message: LanguageModelV3Message) => object[];
  editRequest?: (body: JsonObject, request: ModelRequest) => void;
  /** Makes a response or event that matches `when` acceptable to the SDK. */
  mend?: { when: RegExp; edit(body: JsonObject): void };
}
