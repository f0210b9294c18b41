import type { RollLook, RollResult } from '../../src/roll/result.js';
import { pageWide } from './page-wide.js';

/** The roller that gave each result its own look. In a tray, those dice follow that look as it changes. */
export const lookGivers = pageWide('look-givers', new WeakMap<RollResult, Element>());

/** A longer name or colour is left out, so that no look can fill a log's storage. */
const LONGEST = 100;

const isName = (value: unknown): value is string =>
  typeof value === 'string' && value !== '' && value.length <= LONGEST;

/** The valid fields of a look, or nothing if it has none. A look decides nothing, so a bad one is no error. */
export function checkedLook(value: unknown): RollLook | undefined {
  const { texture, color, pips } = (value ?? {}) as Record<string, unknown>;
  const look = {
    ...(isName(texture) && { texture }),
    ...(isName(color) && { color }),
    ...(pips === true && { pips }),
  };
  return Object.keys(look).length > 0 ? look : undefined;
}

export function isSameLook(one: unknown, other: unknown): boolean {
  return JSON.stringify(checkedLook(one)) === JSON.stringify(checkedLook(other));
}

/** A copy of a result with another look, or with none. */
export function withLook(result: RollResult, look: RollLook | undefined): RollResult {
  const copy = { ...result, look };
  if (!look) delete copy.look;
  return copy;
}

/** A result from elsewhere with only the valid fields of its look. It is copied only if it has others. */
export function withCheckedLook(result: RollResult): RollResult {
  if (result.look === undefined) return result;
  const look = checkedLook(result.look);
  const isValid = look && Object.keys(look).length === Object.keys(result.look).length;
  return isValid ? result : withLook(result, look);
}
