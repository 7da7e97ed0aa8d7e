import { createHash, createPrivateKey, createPublicKey, hash, type KeyObject } from 'node:crypto';
import { SignJWT, type JSONWebKeySet, type JWK } from 'jose';
import type { OutgoingCall } from './transport.ts';

const SEED_BYTES = 32;
const LIFETIME = '5 minutes';

/** Node cannot import a bare Ed25519 seed. Behind these bytes it is a PKCS #8 key (RFC 8410). */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');

/** Signs tokens that prove to a tool who is calling. Every process with the same seed has the same key. */
export class CallSigner {
  readonly #privateKey: KeyObject;
  readonly #publicKey: JWK;

  constructor(seed: Uint8Array) {
    if (seed.length !== SEED_BYTES) throw new RangeError(`A signing seed has ${SEED_BYTES} bytes, not ${seed.length}`);
    this.#privateKey = createPrivateKey({ key: Buffer.concat([PKCS8_PREFIX, seed]), format: 'der', type: 'pkcs8' });
    const { crv, kty, x } = createPublicKey(this.#privateKey).export({ format: 'jwk' });
    const thumbprint = hash('sha256', JSON.stringify({ crv, kty, x }), 'base64url');
    this.#publicKey = { crv, kty, x, kid: thumbprint, alg: 'EdDSA', use: 'sig' };
  }

  jwks(): JSONWebKeySet {
    return { keys: [this.#publicKey] };
  }

  /** `sentArguments` is the text that carries the arguments, which the tool can hash exactly as it arrives. */
  async sign(call: OutgoingCall, audience: string, sentArguments: string | AsyncIterable<Uint8Array>): Promise<string> {
    const digest = createHash('sha256');
    for await (const chunk of typeof sentArguments === 'string' ? [sentArguments] : sentArguments) digest.update(chunk);
    return new SignJWT({
      tenant: call.tenantId,
      run: call.runId,
      call: call.callId,
      agent: call.agent,
      tool: call.tool.name,
      user: call.userId,
      argsHash: digest.digest('base64url'),
    })
      .setProtectedHeader({ alg: 'EdDSA', typ: 'JWT', kid: this.#publicKey.kid })
      .setIssuer('keelson')
      .setAudience(audience)
      .setIssuedAt()
      .setExpirationTime(LIFETIME)
      .sign(this.#privateKey);
  }
}
