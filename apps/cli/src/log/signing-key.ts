import { createPublicKey, hash, verify, type KeyObject } from 'node:crypto';

const PUBLIC_KEY = /^[\w-]{43}$/;
const FINGERPRINT = /^[\da-f]{64}$/i;

export const namesKey = (text: string): boolean => PUBLIC_KEY.test(text) || FINGERPRINT.test(text);

/** The Ed25519 public key that an export names. */
export class SigningKey {
  readonly fingerprint: string;
  readonly #text: string;
  readonly #key: KeyObject;

  constructor(text: string) {
    if (!PUBLIC_KEY.test(text)) throw new Error("The publicKey on the export's first line is not an Ed25519 key");
    this.#text = text;
    this.#key = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x: text }, format: 'jwk' });
    this.fingerprint = hash('sha256', Buffer.from(text, 'base64url'));
  }

  isNamedBy(name: string): boolean {
    return name === this.#text || name.toLowerCase() === this.fingerprint;
  }

  hasSigned(statement: string, signature: string): boolean {
    return verify(null, Buffer.from(statement), this.#key, Buffer.from(signature, 'base64url'));
  }
}
