import { redact } from '@keelson/egress';

/** How much of the text's end could be the beginning of the secret. */
function overlap(text: string, secret: string): number {
  for (let start = Math.max(0, text.length - secret.length + 1); start < text.length; start++) {
    if (text[start] === secret[0] && secret.startsWith(text.slice(start))) return text.length - start;
  }
  return 0;
}

/** Passes text on as it comes, but holds back what the next delta could make into a secret. */
export class LiveText {
  private held = '';

  constructor(
    private readonly secrets: string[],
    private readonly onText: (delta: string) => void,
  ) {}

  add(delta: string): void {
    const text = redact(this.held + delta, this.secrets);
    const safeLength = text.length - Math.max(0, ...this.secrets.map((secret) => overlap(text, secret)));
    this.held = text.slice(safeLength);
    if (safeLength > 0) this.onText(text.slice(0, safeLength));
  }

  end(): void {
    if (this.held) this.onText(this.held);
  }
}
