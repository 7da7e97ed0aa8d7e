/** Providers refuse half a character. One that lies across a place goes to the later side, so that pages join up. */
export function boundaryAt(text: string, place: number): number {
  return (text.codePointAt(place - 1) ?? 0) > 0xffff ? place - 1 : Math.min(place, text.length);
}

export function sliceText(text: string, from: number, to: number): string {
  return text.slice(boundaryAt(text, from), boundaryAt(text, to));
}
