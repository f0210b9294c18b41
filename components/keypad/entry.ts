// The faces that a player has entered for one roll, and the die that comes next. It knows no DOM.

import type { RollResult } from '../../src/engine.js';
import type { Thrower } from '../../src/roll/run.js';
import { sideOf, type DieKind } from '../../src/syntax/die-kind.js';

export interface Asked {
  kind: DieKind;
  label?: string;
}

type NumberOn = (asked: Asked, side: number) => string | undefined;

/** Stops a roll at the first die that has no face yet. */
class FaceNeeded extends Error {
  constructor(readonly asked: Asked) {
    super();
  }
}

/** A real d10 shows 0 for 10, and a pair of percentile dice 00 for 100. */
const ZEROS: Record<string, number | undefined> = { '10 0': 10, '100 00': 100 };

export class Entry {
  readonly entered: (Asked & { face: number })[] = [];
  /** The die that is asked for. Absent once there is a result. */
  asked?: Asked;
  result?: RollResult;
  /** The start of a number that more digits may follow. */
  digits = '';

  readonly #roll: (thrower: Thrower) => RollResult;
  readonly #numberOn: NumberOn;

  /** An error from the roll is thrown here, or by `enter`. */
  constructor(roll: (thrower: Thrower) => RollResult, numberOn: NumberOn) {
    this.#numberOn = numberOn;
    this.#roll = roll;
    this.#advance();
  }

  /** The face that the digits stand for, if the die has it. */
  get typedFace(): number | undefined {
    const { asked, digits } = this;
    if (!asked || !digits) return undefined;
    const marks = this.#marks;
    if (marks) return marks.indexOf(digits) + 1 || undefined;
    const face = (typeof asked.kind === 'number' && ZEROS[`${asked.kind} ${digits}`]) || Number(digits);
    return sideOf(asked.kind, face) < 0 ? undefined : face;
  }

  /** The numbers that a game has put on the sides of the die in question, which are what a player types. */
  get #marks(): (string | undefined)[] | undefined {
    const { asked } = this;
    if (typeof asked?.kind !== 'number' || !this.#numberOn(asked, 0)) return undefined;
    return Array.from({ length: asked.kind }, (_, side) => this.#numberOn(asked, side));
  }

  enter(face: number): void {
    if (this.asked) this.entered.push({ ...this.asked, face });
    this.#advance();
  }

  /** Takes one more digit of a numbered die, and enters the number once no further digit could fit. */
  type(digit: string): void {
    const kind = this.asked?.kind;
    if (typeof kind !== 'number') return;
    const before = this.digits;
    this.digits += digit;
    const face = this.typedFace;
    const fitting = this.#marks?.filter((mark) => mark?.startsWith(this.digits));
    if (fitting) {
      if (fitting.length === 0) this.digits = before;
      else if (face !== undefined && fitting.every((mark) => mark === this.digits)) this.enter(face);
      return;
    }
    // After a leading zero, as in the 07 of percentile dice, the highest face is out of reach.
    const isFull = this.digits.length >= String(this.digits[0] === '0' ? kind - 1 : kind).length;
    if (face !== undefined && (isFull || face * 10 > kind)) this.enter(face);
    else if (face === undefined && (isFull || Number(this.digits) > 0)) this.digits = before;
  }

  /** Takes back the last digit, or else the last face. */
  back(): void {
    if (this.digits) {
      this.digits = this.digits.slice(0, -1);
    } else {
      this.entered.pop();
      this.#advance();
    }
  }

  /** Rolls from the start on the faces so far, since only the roll knows what each one calls for. */
  #advance(): void {
    let used = 0;
    this.digits = '';
    try {
      this.result = this.#roll((kind, _span, _isKnown, label) => {
        const known = this.entered[used++];
        if (known) return known.face;
        throw new FaceNeeded({ kind, label });
      });
      this.asked = undefined;
    } catch (error) {
      if (!(error instanceof FaceNeeded)) throw error;
      this.asked = error.asked;
    }
  }
}
