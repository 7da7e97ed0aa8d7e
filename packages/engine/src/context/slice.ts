const splitsPair = (text: string, place: number): boolean => (text.codePointAt(place - 1) ?? 0) > 0xffff;

/** Providers refuse half a character. One that lies across a bound goes to the later slice, so that pages join up. */
export function sliceText(text: string, from: number, to: number): string {
  return text.slice(splitsPair(text, from) ? from - 1 : from, splitsPair(text, to) ? to - 1 : to);
}
