import { formsOf } from './secret-forms.ts';

/** Marks each character that is part of a secret. Replacing one by one would leave pieces of secrets that overlap. */
function markSecrets(text: string, secrets: Iterable<string>): Uint8Array | undefined {
  let marks: Uint8Array | undefined;
  for (const secret of secrets) {
    if (secret === '') continue;
    for (const form of new Set(formsOf(secret))) {
      for (let at = text.indexOf(form); at !== -1; at = text.indexOf(form, at + form.length)) {
        marks ??= new Uint8Array(text.length);
        marks.fill(1, at, at + form.length);
      }
    }
  }
  return marks;
}

/**
 * Replaces each secret, plain or encoded, with `[redacted]`.
 * Only the text before `end` is returned. What follows serves to recognise a secret that `end` cuts through.
 */
export function redact(text: string, secrets: Iterable<string>, end: number = text.length): string {
  const marks = markSecrets(text, secrets)?.subarray(0, end);
  if (!marks) return text.slice(0, end);
  let redacted = '';
  let from = 0;
  for (let at = marks.indexOf(1); at !== -1; at = marks.indexOf(1, from)) {
    redacted += `${text.slice(from, at)}[redacted]`;
    from = marks.indexOf(0, at);
    if (from === -1) return redacted;
  }
  return redacted + text.slice(from, end);
}
