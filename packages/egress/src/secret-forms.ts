/** Anything shorter that is merely derived from a secret would match innocent text. */
const SHORTEST_FRAGMENT = 6;

const HTML_ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

const hexOf = (char: string): string => char.charCodeAt(0).toString(16).padStart(4, '0');
const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);

/** JSON encoders differ in what they escape beyond the minimum. */
function jsonForms(secret: string): string[] {
  const plain = inJson(secret);
  const ascii = plain.replace(/[^ -~]/g, (char) => `\\u${hexOf(char)}`);
  return [
    plain,
    inJson(plain),
    ascii,
    plain.replaceAll('/', '\\/'),
    ascii.replaceAll('/', '\\/'),
    plain.replace(/[<>&]/g, (char) => `\\u${hexOf(char)}`),
    plain.replace(/[<>&'=]/g, (char) => `\\u${hexOf(char)}`),
    plain.replace(/[<>&'+`]|[^ -~]/g, (char) => `\\u${hexOf(char).toUpperCase()}`),
  ];
}

function urlForms(secret: string): string[] {
  const component = encodeURIComponent(secret.toWellFormed());
  return [
    component,
    component.replaceAll('%2F', '/'),
    component.replace(/%../g, (escape) => escape.toLowerCase()),
    new URLSearchParams({ '': secret }).toString().slice(1),
  ];
}

/** Inside longer base64, such as `user:secret`, a secret has one of three spellings, by its offset. */
function base64Forms(secret: string): string[] {
  const inside = [0, 1, 2].map((offset) => {
    const bytes = Buffer.from(' '.repeat(offset) + secret);
    return bytes.toString('base64').slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3));
  });
  return [Buffer.from(secret).toString('base64'), ...inside.filter((form) => form.length >= SHORTEST_FRAGMENT)].flatMap(
    (form) =>
      /[+/]/.test(form) ? [form, form.replaceAll('/', '\\/'), form.replaceAll('+', '-').replaceAll('/', '_')] : [form],
  );
}

/** What a server may take out of a credential and quote: the token after its scheme, or a decoded Basic pair. */
function partsOf(secret: string): string[] {
  const token = secret.trim().replace(/^(basic|bearer|token) +/i, '');
  const pair = /^[A-Za-z\d+/]+={0,2}$/.test(token) ? Buffer.from(token, 'base64').toString() : '';
  const [, user, password] = /^([ -9;-~]*):([ -~]*)$/.exec(pair) ?? [];
  // Some services take their key as the user name, with a dummy password.
  const decoded = user === undefined || password === undefined ? [] : [pair, password.length > 1 ? password : user];
  return [token, ...decoded].filter((part) => part !== secret && part.length >= SHORTEST_FRAGMENT);
}

function escapedForms(secret: string): string[] {
  if (/^[\w.-]*$/.test(secret)) return [];
  return [...jsonForms(secret), ...urlForms(secret), secret.replace(/[&<>"']/g, (char) => HTML_ENTITIES[char] ?? char)];
}

/** The spellings in which a server is likely to echo a secret. */
export function formsOf(secret: string): string[] {
  return [secret, ...partsOf(secret)].flatMap((part) => [part, ...escapedForms(part), ...base64Forms(part)]);
}
