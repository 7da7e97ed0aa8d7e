/** The condition for `describe.runIf` of a suite that needs something which a machine may lack. */
export function optional(name: string, available: unknown, why: string): boolean {
  if (available) return true;
  if (process.env.KEELSON_TEST_NO_SKIP) throw new Error(`KEELSON_TEST_NO_SKIP forbids skipping ${name}: ${why}`);
  // Vitest drops what a file with only skipped tests sends to the console.
  process.stderr.write(`Skipped ${name}: ${why}\n`);
  return false;
}
