import type { Schemas } from '../types.ts';

export type RunnerCall = Schemas['RunnerCall'];
export type CallResult = Schemas['CallResultRequest'];

/** The fields of a Tool that a runner may declare. */
export type ToolFields = Omit<Schemas['Tool'], 'kind' | 'name' | 'http' | 'mcp'>;

export interface CallContext extends RunnerCall {
  /** Fires at the tool's timeout, and when the run is cancelled. */
  signal: AbortSignal;
  /** Downloads one of the run's files, whose id is among the arguments. */
  file(id: string): Promise<Response>;
}

/** Something that a runner serves. `defineTool` makes one of a function. */
export interface RunnerTool {
  name: string;
  /** Without one, the runner serves the Tool of that name, whatever it says. */
  definition?: ToolFields;
  /** To reject is to say that the outcome is unknown. */
  perform(call: CallContext): Promise<CallResult>;
}

/** A refusal, after which nothing has changed. The model reads its message. */
export class ToolError extends Error {
  override readonly name = 'ToolError';
  readonly advice: Pick<CallResult, 'transient' | 'stale' | 'unauthorized' | 'retryAfterSeconds'>;

  constructor(message: string, advice: ToolError['advice'] = {}) {
    super(message);
    this.advice = advice;
  }
}
