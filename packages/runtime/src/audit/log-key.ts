import { hash } from 'node:crypto';
import type { LogKey } from '@keelson/contracts';
import type { Runtime } from '../runtime.ts';

export async function readLogKey({ logSigner }: Runtime): Promise<LogKey> {
  const { x: publicKey = '' } = logSigner.publicKey.export({ format: 'jwk' });
  return { algorithm: 'Ed25519', publicKey, fingerprint: hash('sha256', Buffer.from(publicKey, 'base64url')) };
}
