/** Opens the values that an earlier release kept on this device, or exported from it. */

/** Takes the values that it names from one format to the next. Their schemas check the result. */
type DeviceMigration = Partial<Record<string, (old: unknown) => unknown>>;

/** To raise the format, add one to the end. A field with a default in its schema needs none. */
const DEVICE_MIGRATIONS: readonly DeviceMigration[] = [];

export const DEVICE_FORMAT: number = DEVICE_MIGRATIONS.length + 1;

/**
 * The format in which this value last changed, which is the one that it is stored with. A tab that
 * is still on the old release can then read all the others, and above all the device's key.
 */
export const formatOf = (name: string, migrations = DEVICE_MIGRATIONS): number =>
  migrations.findLastIndex((migration) => name in migration) + 2;

/** A value that a migration cannot read gives `undefined`, and is refused like any malformed one. */
export function migrateValue(
  name: string,
  stored: unknown,
  format: number,
  migrations = DEVICE_MIGRATIONS,
): unknown {
  try {
    return migrations
      .slice(format - 1)
      .reduce((old, { [name]: change }) => (change ? change(old) : old), stored);
  } catch {
    return undefined;
  }
}
