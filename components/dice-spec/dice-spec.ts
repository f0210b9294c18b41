import { css, type CSSResultGroup } from 'lit';
import { property } from 'lit/decorators.js';
import type { RollResult } from '../../src/roll/result.js';
import { DiceError } from '../../src/syntax/errors.js';
import { parseClassic, unparseClassic, type ClassicFields } from '../../src/parse/classic.js';
import type { ChangeOrder } from '../../src/roll/change.js';
import { RollerController } from '../core/roller-controller.js';
import { RollerElement } from '../core/roller-element.js';
import { defaultSpec, type ChangeOptions, type RollOptions } from '../core/roller.js';
import { attempt } from '../core/errors.js';

/**
 * An invisible roller for any notation, which also turns a classic spec such as `4d6+2u3` into five fields and back.
 *
 * Fields may be set in any order. If they still make no spec at the next update, it fires `dice-error`
 * and they go back to those of `spec`.
 *
 * @tag dice-spec
 *
 * @fires {DiceThrowEvent} dice-throw - A result is decided, but not yet shown.
 * @fires {DiceRollEvent} dice-roll - A result is shown. Exactly one for each roll.
 * @fires {DiceErrorEvent} dice-error - A spec or a field was refused, or a result from elsewhere failed.
 */
export class DiceSpec extends RollerElement {
  static override styles: CSSResultGroup = css`
    :host {
      display: none;
    }
  `;

  /** Reads a classic spec, in any spelling. Throws a `DiceError` for anything else. */
  static parse(text: string): ClassicFields {
    return parseClassic(text);
  }

  /** Writes a classic spec, with defaults for missing fields. Throws a `DiceError` for one out of range. */
  static unparse(fields: Partial<ClassicFields> = {}): string {
    return unparseClassic(fields);
  }

  readonly #roller = new RollerController(this);
  #spec = defaultSpec;
  /** The fields as they were set since the last update, and why they make no spec yet. */
  #draft?: Partial<ClassicFields>;
  #refusal?: DiceError;

  /** The text, in any notation. */
  @property()
  get spec(): string {
    return this.#spec;
  }
  set spec(spec: string | null | undefined) {
    this.#spec = String(spec ?? defaultSpec);
    this.#draft = this.#refusal = undefined;
    if (spec != null && this.getAttribute('spec') !== this.#spec) this.setAttribute('spec', this.#spec);
    if (spec == null) this.removeAttribute('spec');
  }

  /** How many dice, from 0 to 100. Like the other four, it is null while `spec` is not classic. */
  @property({ attribute: false })
  get count(): number | null {
    return this.#fields.count ?? null;
  }
  set count(count: number | null) {
    this.#change({ count: toNumber(count) });
  }

  /** How many sides, from 1 to 100. */
  @property({ attribute: false })
  get sides(): number | null {
    return this.#fields.sides ?? null;
  }
  set sides(sides: number | null) {
    this.#change({ sides: toNumber(sides) });
  }

  /** What is added to the dice, from −100 to 100. */
  @property({ attribute: false })
  get modifier(): number | null {
    return this.#fields.modifier ?? null;
  }
  set modifier(modifier: number | null) {
    this.#change({ modifier: toNumber(modifier) });
  }

  /** Whether only the highest or the lowest dice count. */
  @property({ attribute: false })
  get keep(): 'upper' | 'lower' | null {
    return this.#fields.keep ?? null;
  }
  set keep(keep: 'upper' | 'lower' | null) {
    this.#change(keep ? { keep } : { keep: undefined, subset: undefined });
  }

  /** How many dice count under `keep`. */
  @property({ attribute: false })
  get subset(): number | null {
    return this.#fields.subset ?? null;
  }
  set subset(subset: number | null) {
    this.#change({ subset: toNumber(subset) });
  }

  /** Whether a result is on its way from elsewhere. */
  get pending(): boolean {
    return this.#roller.pending;
  }

  /** Reads a classic spec, in any spelling. Throws a `DiceError` for anything else. */
  parse(text: string): ClassicFields {
    return DiceSpec.parse(text);
  }

  /** Writes a classic spec, with defaults for missing fields. Throws a `DiceError` for one out of range. */
  unparse(fields?: Partial<ClassicFields>): string {
    return DiceSpec.unparse(fields);
  }

  /** Rolls `spec`, or another text without changing `spec`. Settles at the reveal. */
  roll(spec?: string, options?: RollOptions): Promise<RollResult> {
    this.restoreProperties();
    return this.#roller.roll(spec ?? this.spec, options);
  }

  /** Passes a result that was rolled elsewhere to the displays and listeners. Settles at the reveal. */
  show(result: RollResult): Promise<RollResult> {
    return this.#roller.show(result);
  }

  protected change(order: ChangeOrder, options?: ChangeOptions): Promise<RollResult> {
    return this.#roller.change(order, options);
  }

  protected override updated(): void {
    const refusal = this.#refusal;
    this.#draft = this.#refusal = undefined;
    if (refusal) this.#roller.fail(refusal);
  }

  get #fields(): Partial<ClassicFields> {
    if (this.#refusal) return this.#draft ?? {};
    const fields = attempt(() => parseClassic(this.#spec));
    return fields instanceof DiceError ? {} : fields;
  }

  #change(change: Partial<ClassicFields>): void {
    const fields = this.#draft ?? this.#fields;
    // A binding that writes back what it read, nulls too, must not respell or replace the spec.
    const keys = Object.keys(change) as (keyof ClassicFields)[];
    if (keys.every((key) => (fields[key] ?? undefined) === change[key])) return;

    const draft = { ...fields, ...change };
    const spec = attempt(() => unparseClassic(draft));
    if (spec instanceof DiceError) this.#refusal = spec;
    else this.spec = spec;
    this.#draft = draft;
    this.requestUpdate();
  }
}

/** Fields are often bound to text inputs. An empty one means the default. */
function toNumber(value: number | string | null): number | undefined {
  return value == null || value === '' ? undefined : Number(value);
}
