// A file of its own, so that a page which only rolls need not load the words for changes.

import { dieName, sideCount, sideOf, symbolDieOf, type DieKind } from '../syntax/die-kind.js';
import { DiceError, refuse, type Span } from '../syntax/errors.js';
import { changeWords } from '../words/changes.js';

/** A face that was thrown elsewhere, unless the die lacks it. */
export function checkedFace(given: unknown, kind: DieKind, span: Span): number {
  if (typeof given === 'number' && sideOf(kind, given) >= 0) return given + 0;
  // Without its quotes, the text "1" would look like a good face.
  const params = { face: typeof given === 'string' ? `"${given}"` : String(given), die: dieName(kind) };
  if (!symbolDieOf(kind)) refuse('faces.value', span, params);
  throw new DiceError(
    'faces.position',
    changeWords['faces.position'],
    { ...params, count: sideCount(kind) },
    span,
  );
}
