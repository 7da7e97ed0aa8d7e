import { CAPS, Problem, stringifyJson, type Json } from '@keelson/contracts';
import { redact } from '@keelson/egress';
import * as engine from '@keelson/engine';
import { SHORTEST_UNSENT_SECRET } from '@keelson/tools';
import { jwtVerify, SignJWT } from 'jose';
import { tokensOfUser } from '../credentials/stored.ts';
import { tellRun } from '../runs/amend-run.ts';
import { quoted } from '../runs/filters.ts';
import type { Runtime } from '../runtime.ts';
import type { Guard } from '../tools/guard.ts';

const NO_ADDRESS = 'The tool reports by callback, and KEELSON_PUBLIC_URL is not set';

const keyOf = ({ vault }: Runtime): Uint8Array => vault.deriveKey('callback addresses');

/** The address is the same for every send of a call, and serves for as long as the call is open. */
export function callbackGuard(runtime: Runtime): Guard {
  return {
    applies: ({ tool }) => tool.job?.callback === true,
    async prepare(call) {
      const { publicUrl } = runtime.settings;
      if (publicUrl === undefined) return { status: 'unsent', text: NO_ADDRESS, transient: false };
      const claims = { tenant: call.tenantId, run: call.runId, call: call.callId };
      const token = await new SignJWT(claims).setProtectedHeader({ alg: 'HS256' }).sign(keyOf(runtime));
      return { ...call, callbackUrl: `${publicUrl}/v1/callbacks/${token}` };
    },
  };
}

export async function receiveCallback(runtime: Runtime, token: string, report: Json): Promise<void> {
  const { payload } = await jwtVerify<{ tenant: string; run: string; call: string }>(token, keyOf(runtime)).catch(
    () => {
      throw new Problem('not_found', 'There is no such callback');
    },
  );
  await tellRun(runtime, payload.tenant, payload.run, engine.CALLBACK_ACTOR, async ({ secrets }, { lifecycle }) => {
    const credentials = await tokensOfUser(runtime, payload.tenant, quoted(lifecycle.run.user?.id));
    const hidden = [...secrets.values(), ...credentials, token].filter(
      ({ length }) => length >= SHORTEST_UNSENT_SECRET,
    );
    const result = redact(stringifyJson(report), hidden);
    if (result.length > CAPS.resultBytes)
      throw new Problem('too_large', `A callback has at most ${CAPS.resultBytes} bytes`);
    return (draft) => engine.receiveCallback(draft, payload.call, result);
  });
}
