import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { optional, reply, sharedData } from '@keelson/testkit';
import { describe, expect, it } from 'vitest';
import { sharedPlatform } from './support/platform.ts';

const folder = sharedData('trajectories');

const WRITES = /^(book|cancel|update|send|transfer)/;
const AT_A_TIME = 10;
const END = '(The recording ends here.)';

const read = (file) => readFileSync(join(folder, file), 'utf8');
const ofRole = (messages, role) => messages.filter((message) => message.role === role);
const callsOf = (message) =>
  (message.tool_calls ?? []).map(({ id, function: call }) => ({ id, name: call.name, args: call.arguments }));

/** The next thing that the model says without a call, from a place in the recording. */
function answerAfter(messages, index) {
  return messages.slice(index).find((message) => message.role === 'assistant' && !message.tool_calls)?.content ?? END;
}

describe.runIf(optional('The recorded conversations', Boolean(folder), 'KEELSON_TEST_DATA has no trajectories'))(
  'the recorded conversations',
  () => {
    // Each wait ends on whichever of the two is first, which has only the log to go by.
    const platform = sharedPlatform({ roles: ['all', 'worker'] });

    async function setUp(messages, catalogue) {
      const [answers, results] = [ofRole(messages, 'assistant'), ofRole(messages, 'tool')];
      const arrived = [];
      const toolOf = ({ function: { name, description, parameters } }) => {
        const handler = ({ args }) => reply({ status: 200, body: results[arrived.push({ name, args }) - 1].content });
        return [name, { description, input: parameters, effect: WRITES.test(name) ? 'write' : 'read', handler }];
      };
      const tenant = await platform.setUp({
        script: ({ turn }) =>
          answers[turn] ? { text: answers[turn].content ?? undefined, calls: callsOf(answers[turn]) } : { text: END },
        tools: Object.fromEntries(catalogue.map(toolOf)),
        rules: [{ id: 'writes', when: 'tool.effect == "write"', verdict: 'approve' }],
        agent: { directives: messages[0].content, limits: { turns: 50 } },
      });
      return { ...tenant, arrived };
    }

    async function replay({ id, messages }, catalogue) {
      const { admin, reviewer, model, arrived } = await setUp(messages, catalogue);
      let run;
      let approvals = 0;
      for (const [index, { role, content }] of messages.entries()) {
        if (role !== 'user') continue;
        run = await (run ? admin.say(run, content) : admin.run({ input: content }));
        for (; run.status === 'waiting'; run = await admin.rested(run)) {
          expect(
            arrived.filter(({ name }) => WRITES.test(name)),
            id,
          ).toHaveLength(approvals++);
          await reviewer.decide(run.waitingOn[0], 'approve');
        }
        expect(run, id).toMatchObject({ status: 'completed', output: answerAfter(messages, index) });
      }
      const recorded = messages.flatMap(callsOf).map(({ name, args }) => ({ name, args: JSON.parse(args) }));
      expect(arrived, id).toEqual(recorded);
      expect(approvals, id).toBe(recorded.filter(({ name }) => WRITES.test(name)).length);
      expect(model.rejections, id).toEqual([]);
      for (const [index, { messages: next }] of model.requests.slice(1).entries()) {
        const before = model.requests[index].messages;
        expect(JSON.stringify(next.slice(0, before.length)), id).toBe(JSON.stringify(before));
      }
      return arrived.length;
    }

    it(
      'replay with every write held, each call sent once, each answer the same and each request extending the last',
      { timeout: 300_000 },
      async () => {
        const catalogue = JSON.parse(read('airline-tools.json'));
        const queue = read('airline-gpt-4o.jsonl')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line));
        const counts = [];
        const lane = async () => {
          while (queue.length > 0) counts.push(await replay(queue.pop(), catalogue));
        };
        await Promise.all(Array.from({ length: AT_A_TIME }, lane));
        expect([counts.length, counts.reduce((sum, count) => sum + count)]).toEqual([100, 621]);
      },
    );
  },
);
