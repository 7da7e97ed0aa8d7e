/** The condition for `describe.runIf` of a suite that needs something which a machine may lack. */
export function optional(name: string, available: unknown, why: string): boolean {
  if (available) return true;
  if (process.env.KEELSON_TEST_NO_SKIP) throw new Error(`KEELSON_TEST_NO_SKIP forbids skipping ${name}: ${why}`);
  return skip(name, why);
}

/** Recorded data is not part of the repository and cannot be installed, so a suite may always be skipped for lack of it. */
export function optionalData(name: string, path: string | undefined): boolean {
  return path !== undefined || skip(name, 'its recorded data is not in KEELSON_TEST_DATA');
}

function skip(name: string, why: string): false {
  // Vitest drops what a file with only skipped tests sends to the console.
  process.stderr.write(`Skipped ${name}: ${why}\n`);
  return false;
}
