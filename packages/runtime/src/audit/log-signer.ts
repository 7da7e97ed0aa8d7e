import { createPrivateKey, createPublicKey, sign, type KeyObject } from 'node:crypto';

/** What precedes the 32 bytes of an Ed25519 key in PKCS #8. */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');

/** Signs with a key that the database never holds, so that whoever can rewrite a chain there cannot sign it again. */
export class LogSigner {
  readonly publicKey: KeyObject;
  readonly #privateKey: KeyObject;

  constructor(seed: Uint8Array) {
    this.#privateKey = createPrivateKey({ key: Buffer.concat([PKCS8_PREFIX, seed]), format: 'der', type: 'pkcs8' });
    this.publicKey = createPublicKey(this.#privateKey);
  }

  sign(statement: string): string {
    return sign(null, Buffer.from(statement), this.#privateKey).toString('base64url');
  }
}
