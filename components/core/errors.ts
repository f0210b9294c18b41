// Makes the rollers' own errors, and tells a refusal from a bug.

import { DiceError } from '../../src/syntax/errors.js';
import { rollerWords } from './roller-words.js';

type Reason = Exclude<keyof typeof rollerWords, 'form.required'>;

export function rollerError(reason: Reason, cause?: unknown): DiceError {
  return new DiceError(reason, rollerWords[reason], {}, cause === undefined ? {} : { cause });
}

/** For code that could not be fetched. */
export function loadError(cause: unknown): DiceError {
  return rollerError('response.code', cause);
}

/** What `work` gives, or the refusal that it throws. Any other error is a bug, and is thrown again. */
export function attempt<Value>(work: () => Value): Value | DiceError {
  try {
    return work();
  } catch (error) {
    if (error instanceof DiceError) return error;
    throw error;
  }
}

/** For the `catch` of a roll. The roller has reported a refusal already. */
export function ignoreRefusal(error: unknown): void {
  if (!(error instanceof DiceError)) throw error;
}
