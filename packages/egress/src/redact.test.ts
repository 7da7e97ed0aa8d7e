import { describe, expect, it } from 'vitest';
import { redact } from './index.ts';

const base64 = (text: string) => Buffer.from(text).toString('base64');

describe('redact', () => {
  const secret = 'k/3y+"é&w x=';

  it.each([
    secret,
    String.raw`k/3y+\"é&w x=`,
    String.raw`k\/3y+\"\u00e9&w x=`,
    String.raw`k/3y+\"é\u0026w x=`,
    String.raw`k/3y+\\\"é&w x=`,
    'k%2F3y%2B%22%C3%A9%26w%20x%3D',
    'k%2f3y%2b%22%c3%a9%26w%20x%3d',
    'k%2F3y%2B%22%C3%A9%26w+x%3D',
    'k/3y+&quot;é&amp;w x=',
    base64(secret),
  ])('finds %s', (form) => expect(redact(`a ${form} b ${form}`, [secret])).toBe('a [redacted] b [redacted]'));

  it.each(['u:', 'us:', 'use:'])('finds a secret in base64 after %j', (user) => {
    expect(redact(base64(`${user}correct-horse-battery`), ['correct-horse-battery'])).toMatch(
      /^.{0,6}\[redacted\].{0,3}$/,
    );
  });

  it('finds what a credential holds', () => {
    expect(redact('ann:hunter22, hunter22, ann', [`Basic ${base64('ann:hunter22')}`])).toBe(
      '[redacted], [redacted], ann',
    );
    expect(redact('bad key sk_live_1', [base64('sk_live_1:')])).toBe('bad key [redacted]');
    expect(redact('bad token abc123xyz', ['Bearer abc123xyz'])).toBe('bad token [redacted]');
  });

  it('leaves nothing of secrets that overlap, and leaves its own mark alone', () => {
    expect(redact('<abcdefgh>', ['abcde', 'defgh', 'red'])).toBe('<[redacted]>');
  });

  it('hides a secret that the end cuts through', () => {
    expect([3, 4, 7, 15].map((end) => redact('key topsecret and more', ['topsecret'], end))).toEqual([
      'key',
      'key ',
      'key [redacted]',
      'key [redacted] a',
    ]);
  });

  it('takes any secret', () => {
    expect(redact('plain', ['', ' ', '\ud800', '(.*', '+'.repeat(32_768)])).toBe('plain');
  });
});
