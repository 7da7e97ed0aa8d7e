import { hash } from 'node:crypto';

const INLINE_SCRIPT = /<script\b[^>]*>([^]*?)<\/script>/gi;

const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
];

/** Scripts come from this server, or are the very ones that the build wrote into `html`. */
export function securityHeaders(html: string, https: boolean): Record<string, string> {
  const scripts = [...html.matchAll(INLINE_SCRIPT)].flatMap(([, script]) => script || []);
  const hashes = new Set(scripts.map((script) => `'sha256-${hash('sha256', script, 'base64')}'`));
  return {
    'content-security-policy': [...POLICY, ["script-src 'self'", ...hashes].join(' ')].join('; '),
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    'referrer-policy': 'same-origin',
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-resource-policy': 'same-origin',
    'permissions-policy': 'camera=(), microphone=(), geolocation=()',
    ...(https && { 'strict-transport-security': 'max-age=31536000' }),
  };
}
