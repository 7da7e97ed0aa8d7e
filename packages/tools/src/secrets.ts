type Secrets = ReadonlyMap<string, string>;

export function requireSecret(secrets: Secrets, name: string): string {
  const value = secrets.get(name);
  if (value === undefined) throw new Error(`The secret ${name} is not set. Store it with PUT /v1/secrets/${name}.`);
  return value;
}

export function headerSecret(secrets: Secrets, name: string): string {
  const value = requireSecret(secrets, name);
  if (/^[\t\x20-\x7e]*$/.test(value)) return value;
  throw new Error(
    `The secret ${name} cannot be sent in a header: it has a line break or another character outside printable ASCII.`,
  );
}
