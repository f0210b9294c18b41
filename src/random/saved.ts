import { refuseArgument } from './arguments.js';

/** What every saved object starts with. */
export interface Saved<Type extends string> {
  type: Type;
  version: 1;
}

/** Checks what a saved object is, and has `restore` check and use its fields. It takes JSON text too. */
export function restoreSaved<Restored>(
  type: string,
  json: unknown,
  restore: (fields: Readonly<Record<string, unknown>>) => Restored,
): Restored {
  try {
    const saved: unknown = typeof json === 'string' ? JSON.parse(json) : json;
    if (typeof saved !== 'object' || saved === null) refuseArgument('json', 'what toJSON() gave', saved);
    const fields = saved as Record<string, unknown>;
    if (fields.type !== type) refuseArgument('type', `"${type}"`, fields.type);
    if (fields.version !== 1)
      refuseArgument('version', '1, the latest that this release reads', fields.version);
    return restore(fields);
  } catch (cause) {
    throw new RangeError(`This JSON is no saved ${type} that can be opened: ${(cause as Error).message}`, {
      cause,
    });
  }
}
