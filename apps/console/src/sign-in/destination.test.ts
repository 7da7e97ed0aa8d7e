import { expect, it } from 'vitest';
import { pathOf } from './destination.ts';

const ORIGIN = 'https://keelson.example.com';

it.each([
  ['/runs/?status=failed#top', '/runs/?status=failed#top'],
  [String.raw`/runs/?q=é \d`, '/runs/?q=%C3%A9%20%5Cd'],
])('keeps the path %s', (next, path) => {
  expect(pathOf(next, ORIGIN)).toBe(path);
});

it.each([
  '',
  '//',
  'https://example.com/a',
  '//example.com/a',
  String.raw`/\example.com/a`,
  '/\t/example.com/a',
  '/.//example.com/a',
  'javascript:void 0',
  `blob:${ORIGIN}/a`,
])('leads %j to the first screen', (next) => {
  expect(pathOf(next, ORIGIN)).toBe('/');
});
