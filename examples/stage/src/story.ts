import type { RunningExample } from '@keelson/cli';
import type { FastifyInstance } from 'fastify';

export type Keelson = Parameters<RunningExample['seed']>[0];

/** What the scripted model says, and the tools that it calls. */
export interface Step {
  text: string;
  calls?: { name: string; args: object }[];
}

/** What each tool has last answered since the user spoke, without the tags that mark untrusted text as data. */
export type Results = Partial<Record<string, string>>;

/** An example: the outside world that its tools reach, and a script that stands in for its model. */
export interface Story {
  /** Its folder under `examples/`, whose `resources/` are applied. */
  name: string;
  /** Its script answers an agent that has this tool. */
  tool: string;
  /** `directory` is kept between starts. */
  serve(server: FastifyInstance, directory: string): void;
  nextStep(request: string, results: Results): Step;
  /** Makes sample runs. It is called again after a start that was cut short. */
  seed(developer: Keelson): Promise<void>;
}

export const giveUp = (text: string, reason: string): Step => ({
  text,
  calls: [{ name: 'give_up', args: { reason } }],
});
