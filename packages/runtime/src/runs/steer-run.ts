import { Problem, type MessageBody, type ResumeBody, type RunView, type StateBody } from '@keelson/contracts';
import * as engine from '@keelson/engine';
import type { Caller } from '../access/caller.ts';
import { fileDeadLetter } from '../deliveries/dead-letters.ts';
import { giveFiles } from '../files/give-files.ts';
import type { Runtime } from '../runtime.ts';
import { commandRun } from './amend-run.ts';
import { pinOf, timeOf } from './pin.ts';
import { readRunRow } from './read-run.ts';
import { requireAmong, userMessage } from './user-message.ts';

/** `messageId` must be the same each time that a request is repeated. */
export async function sendMessage(
  runtime: Runtime,
  caller: Caller,
  runId: string,
  messageId: string,
  body: MessageBody,
): Promise<RunView> {
  if (body.files) await readRunRow(runtime, caller, runId);
  const files = await giveFiles(runtime, caller, runId, body.files);
  const message = userMessage(messageId, body.content, body, files);
  try {
    const state = await commandRun(runtime, caller, runId, (configuration) => (draft) => {
      const { agent, tools = configuration.find('Agent', agent)?.tools ?? [] } = draft.state.lifecycle.run;
      requireAmong(tools, 'toolChoice', body.toolChoice);
      const pin = (): engine.Pin => {
        if (!configuration.find('Agent', agent))
          throw new Problem('run_ended', `The run's agent "${agent}" has been deleted`);
        return pinOf(caller, configuration, agent, body.deadline);
      };
      engine.receiveMessage(draft, message, { interrupt: body.interrupt, pin });
    });
    return engine.viewRun(state);
  } catch (error) {
    if (error instanceof Problem && error.code === 'run_ended') {
      await fileDeadLetter(runtime, caller.tenantId, {
        id: messageId,
        runId,
        content: message.content,
        reason: error.message,
      });
    }
    throw error;
  }
}

export async function cancelRun(
  runtime: Runtime,
  caller: Caller,
  runId: string,
  reason: string | undefined,
): Promise<RunView> {
  const state = await commandRun(
    runtime,
    caller,
    runId,
    () => (draft) => engine.cancelRun(draft, { by: caller.principal, reason }),
  );
  return engine.viewRun(state);
}

export async function changeState(runtime: Runtime, caller: Caller, runId: string, body: StateBody): Promise<RunView> {
  const state = await commandRun(runtime, caller, runId, (configuration, { lifecycle }) => (draft) => {
    engine.changeRecords(draft, configuration.definitionOf(lifecycle.run.agent).classes, body.state, body.trusted);
  });
  return engine.viewRun(state);
}

export async function resumeRun(
  runtime: Runtime,
  caller: Caller,
  runId: string,
  { limits, deadline }: ResumeBody,
): Promise<RunView> {
  const until = deadline === undefined || deadline === null ? deadline : timeOf(deadline);
  return engine.viewRun(
    await commandRun(runtime, caller, runId, () => (draft) => engine.resumeRun(draft, limits, until)),
  );
}
