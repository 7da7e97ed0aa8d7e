import { hash } from 'node:crypto';

/** 128 bits of SHA-256, in letters that any provider takes in a name. */
export const digest = (text: string): string => hash('sha256', text, 'base64url').slice(0, 22);
