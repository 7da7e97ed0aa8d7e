import { expect, it } from 'vitest';
import { answering, APIS, bedrockBlock, claudeBlock, geminiChunk, scripted, streaming } from './testing/formats.ts';
import { answered, followUp, TOOLS, useLoopback } from './testing/loopback.ts';

const attempt = useLoopback();
const CALL = { calls: [{ id: 'a', args: '{}' }] };

async function replayed(api, response, fields = {}) {
  const request = { messages: followUp(response), tools: TOOLS };
  return JSON.parse((await attempt({ ...scripted(api, { text: 'Ok' }, fields), request })).sent.text);
}
const roundTrip = async (api, scene, fields) => replayed(api, answered((await attempt(scene)).result), fields);

it.each([false, true])("replays Claude's signed and redacted thinking in order (stream: %s)", async (stream) => {
  const blocks = [
    { type: 'thinking', thinking: ' Hmm. ', signature: 'c2ln' },
    { type: 'redacted_thinking', data: 'aGlkZGVu' },
    { type: 'thinking', thinking: '', signature: 'b21pdHRlZA==' },
  ];
  const events = blocks.flatMap(({ thinking, signature, ...block }, at) =>
    signature
      ? claudeBlock(at + 5, { ...block, thinking: '' }, [
          { type: 'thinking_delta', thinking },
          { type: 'signature_delta', signature },
        ])
      : claudeBlock(at + 5, block, []),
  );
  const whole = APIS.anthropic.format.whole({ calls: [] });
  const call = { type: 'tool_use', id: 'a', name: 'find', input: {} };
  const scene = stream
    ? streaming('anthropic', APIS.anthropic.format.events(CALL).toSpliced(1, 0, ...events))
    : answering('anthropic', { ...whole, content: [...blocks, call] });
  expect((await roundTrip('anthropic', scene)).messages[1].content).toEqual([...blocks, call]);
});

it("replays Bedrock's signed and redacted reasoning", async () => {
  const events = [
    ...bedrockBlock(5, [{ reasoningContent: { text: 'Hmm. ' } }, { reasoningContent: { signature: 'c2ln' } }]),
    ...bedrockBlock(6, [{ reasoningContent: { redactedContent: 'aGlkZGVu' } }]),
    ...APIS.bedrock.format.events(CALL),
  ];
  expect((await roundTrip('bedrock', streaming('bedrock', events))).messages[1].content).toEqual([
    { reasoningContent: { reasoningText: { text: 'Hmm. ', signature: 'c2ln' } } },
    { reasoningContent: { redactedContent: 'aGlkZGVu' } },
    { toolUse: { toolUseId: 'a', name: 'find', input: {} } },
  ]);
});

it.each(['responses', 'azureResponses'])('%s stores encrypted reasoning once, and replays it', async (api) => {
  const summary = ['One', 'Two'].map((text) => ({ type: 'summary_text', text }));
  const reasoning = { type: 'reasoning', id: 'rs_1', encrypted_content: 'c2VhbGVk', summary };
  const whole = APIS[api].format.whole({ text: 'Looking', ...CALL });
  const { result } = await attempt(answering(api, { ...whole, output: [reasoning, ...whole.output] }));
  expect(JSON.stringify(result).match(/c2VhbGVk/g)).toHaveLength(1);
  const body = await replayed(api, result, { model: 'gpt-5' });
  expect(body).toMatchObject({ store: false, include: ['reasoning.encrypted_content'] });
  expect(body.input.slice(2, 5)).toMatchObject([reasoning, { id: 'msg_1' }, { type: 'function_call', call_id: 'a' }]);
});

it('leaves out reasoning that nothing follows', async () => {
  const replay = { itemId: 'rs_1', reasoningEncryptedContent: 'c2VhbGVk' };
  const parts = [
    { type: 'text', text: 'So' },
    { type: 'reasoning', text: '', replay },
  ];
  expect(JSON.stringify(await replayed('responses', { parts }))).not.toContain('rs_1');
});

it.each([false, true])("replays Gemini's signature on the first call alone (stream: %s)", async (stream) => {
  const functionCall = { name: 'find', args: {} };
  const body = geminiChunk([{ functionCall, thoughtSignature: 'c2ln' }, { functionCall }], 'STOP');
  const { contents } = await roundTrip('gemini', stream ? streaming('gemini', [body]) : answering('gemini', body));
  expect(contents[1].parts.map((part) => part.thoughtSignature)).toEqual(['c2ln', undefined]);
});

it("replays Gemini's signature through a compatible server", async () => {
  const body = APIS.compatible.format.whole(CALL);
  const extra_content = { google: { thought_signature: 'c2ln' } };
  Object.assign(body.choices[0].message.tool_calls[0], { extra_content });
  const { messages } = await roundTrip('compatible', answering('compatible', body));
  expect(messages[2].tool_calls).toMatchObject([{ extra_content }]);
});

it("tells Gemini that another model's call has no signature", async () => {
  const { contents } = await roundTrip('gemini', scripted('chat', CALL));
  expect(contents[1].parts[0].thoughtSignature).toBe('skip_thought_signature_validator');
});
