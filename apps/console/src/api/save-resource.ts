import { KeelsonError, type Keelson, type Resource } from '@keelson/sdk';

/** Replaces exactly the version that the editing began from, or without one creates. It overwrites nobody's change. */
export async function saveResource(keelson: Keelson, resource: Resource, version: number | undefined): Promise<void> {
  const { kind, name } = resource;
  try {
    await keelson.apply([resource], { expectedVersions: { [`${kind}/${name}`]: version ?? null } });
  } catch (error) {
    if (!(error instanceof KeelsonError && error.code === 'version_conflict')) throw error;
    const noun = kind.toLowerCase();
    throw new Error(
      version === undefined
        ? `Another ${noun} is named ${name}.`
        : `Nothing was saved, since someone has changed this ${noun} meanwhile. Close this and look at it first.`,
      { cause: error },
    );
  }
}
