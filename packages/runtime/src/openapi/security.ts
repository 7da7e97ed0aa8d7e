import type { HeaderSpecs, HttpTarget, OpenApiImport, OpenApiImportBody } from '@keelson/contracts';
import { Unfit, type ApiDocument } from './document.ts';
import { objectOf, snakeCase } from './operations.ts';
import { securityScheme, type Inherited, type SecurityScheme } from './shapes.ts';

export interface Credentials {
  headers: HeaderSpecs;
  query: NonNullable<HttpTarget['query']>;
  secrets: OpenApiImport['secrets'];
}

interface Placement {
  in: 'header' | 'query';
  name: string;
  prefix?: string;
  holds: string;
}

const authorization = (word: string, holds: string): Placement => ({
  in: 'header',
  name: 'Authorization',
  prefix: `${word} `,
  holds,
});

function placementOf(scheme: SecurityScheme): Placement | undefined {
  if (scheme.type === 'apiKey') {
    const { in: place, name } = scheme;
    const holds = 'the API key';
    return place === 'cookie'
      ? { in: 'header', name: 'Cookie', prefix: `${name}=`, holds }
      : { in: place, name, holds };
  }
  if (scheme.type !== 'http')
    return scheme.type === 'mutualTLS' ? undefined : authorization('Bearer', 'an OAuth access token');
  if (scheme.scheme.toLowerCase() === 'basic') return authorization('Basic', 'USER:PASSWORD in base64');
  return scheme.scheme.toLowerCase() === 'bearer' ? authorization('Bearer', 'the bearer token') : undefined;
}

export const schemesOf = ({ root }: ApiDocument): ReturnType<typeof objectOf> =>
  objectOf(objectOf(root.components).securitySchemes);

/** Named for the service as well, so that two documents with a `bearerAuth` are not sent each other's key. */
function defaultSecret({ root }: ApiDocument, scheme: string, prefix: string | undefined): string {
  const { title } = objectOf(root.info);
  const service = prefix ?? (typeof title === 'string' ? title : '');
  return snakeCase(`${service.slice(0, 60)} ${scheme.slice(0, 60)}`).toUpperCase() || 'API_KEY';
}

/** Nothing if one of the schemes cannot be sent, or two of them need the same header. */
function credentialsOf(
  document: ApiDocument,
  schemes: string[],
  { secrets = {}, prefix }: OpenApiImportBody,
): Credentials | undefined {
  const credentials: Credentials = { headers: {}, query: {}, secrets: [] };
  for (const scheme of schemes) {
    const placement = placementOf(
      document.read(securityScheme, schemesOf(document)[scheme], `The security scheme "${scheme}"`),
    );
    if (!placement || (placement.in === 'header' && Object.hasOwn(credentials.headers, placement.name)))
      return undefined;
    const secret = (Object.hasOwn(secrets, scheme) && secrets[scheme]) || defaultSecret(document, scheme, prefix);
    if (placement.in === 'query') credentials.query[placement.name] = { secret };
    else credentials.headers[placement.name] = { secret, ...(placement.prefix && { prefix: placement.prefix }) };
    credentials.secrets.push({ scheme, secret, holds: placement.holds });
  }
  return credentials;
}

/** Of the alternatives, the first whose schemes have all been given a secret, or else the first that can be sent. */
export function credentialsFor(
  document: ApiDocument,
  security: Inherited['security'],
  options: OpenApiImportBody,
): Credentials {
  const alternatives = (security?.length ? security : [{}]).map(Object.keys);
  const isNamed = (schemes: string[]): boolean =>
    schemes.length > 0 && schemes.every((scheme) => Object.hasOwn(options.secrets ?? {}, scheme));
  for (const schemes of [...alternatives.filter(isNamed), ...alternatives]) {
    const credentials = credentialsOf(document, schemes, options);
    if (credentials) return credentials;
  }
  throw new Unfit(
    `Its security (${alternatives.flat().join(', ')}) cannot be met with an API key, a bearer token or Basic`,
  );
}
