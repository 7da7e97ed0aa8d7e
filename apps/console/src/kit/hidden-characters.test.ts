import { expect, test } from 'vitest';
import { reveal } from './hidden-characters.ts';

test.each([
  ['pay \u202E001', 'pay ⟨U+202E⟩001'],
  ['a\u200B\u2066b', 'a⟨U+200B U+2066⟩b'],
  ['a\0b\rc\u001B', 'a⟨U+0000⟩b⟨U+000D⟩c⟨U+001B⟩'],
  ['half \uD83D', 'half ⟨U+D83D⟩'],
  ['ok\u{E0041}', 'ok⟨U+E0041⟩'],
  ['a\u00A0b\u3164', 'a⟨U+00A0⟩b⟨U+3164⟩'],
  ['1\u200D2\uFE0F', '1⟨U+200D⟩2⟨U+FE0F⟩'],
  ['😀\uFE0F\uFE0F\uFE01', '😀\uFE0F⟨U+FE0F U+FE01⟩'],
])('%j is shown as %j', (text, shown) => {
  expect(reveal(text)).toBe(shown);
});

test.each(['', 'two\r\nlines\n\tand a tab', 'שלום 你好 é', '👩🏽‍💻 ❤️‍🔥 1️⃣'])('%j is left alone', (text) => {
  expect(reveal(text)).toBe(text);
});
