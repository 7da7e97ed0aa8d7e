import { appendFileSync, readFileSync } from 'node:fs';

/** What a made-up service remembers between starts. It is synchronous, so that no request overtakes another. */
export class Journal<Line> {
  readonly lines: Line[];
  readonly #file: string;

  constructor(file: string) {
    const lines = readFileSync(file, { encoding: 'utf8', flag: 'a+' }).split('\n');
    this.#file = file;
    this.lines = lines.filter(Boolean).map((line) => JSON.parse(line) as Line);
  }

  add(line: Line): Line {
    appendFileSync(this.#file, `${JSON.stringify(line)}\n`, { flush: true });
    this.lines.push(line);
    return line;
  }
}
