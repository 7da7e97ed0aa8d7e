import { hkdfSync } from 'node:crypto';
import { compactDecrypt, CompactEncrypt } from 'jose';

/** Encrypts what the database must not hold in the clear, with keys derived from `KEELSON_SECRET_KEY`. */
export class Vault {
  readonly #master: Buffer;

  constructor(master: Buffer) {
    this.#master = master;
  }

  deriveKey(purpose: string): Uint8Array {
    return new Uint8Array(hkdfSync('sha256', this.#master, 'keelson', purpose, 32));
  }

  /** Each place has its own key, so a value copied to another tenant or name does not open. */
  seal(place: string, text: string): Promise<string> {
    return new CompactEncrypt(Buffer.from(text))
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .encrypt(this.deriveKey(place));
  }

  async open(place: string, sealed: string): Promise<string> {
    const { plaintext } = await compactDecrypt(sealed, this.deriveKey(place));
    return Buffer.from(plaintext).toString();
  }
}

export const placeOfSecret = (tenantId: string, name: string): string => `secret ${tenantId} ${name}`;
