// A game's input as a field of the form, and the fields that are picked: a die, and flags.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { GameInput } from '../../src/games/definition.js';
import type { GameValues } from '../core/events.js';
import type { WordsController } from '../i18n/words.js';
import type { gameFormWords } from './words.js';

export type Words = WordsController<typeof gameFormWords>;

/** One of a game's inputs, as its control sees it. */
export interface Field {
  name: string;
  input: GameInput;
  /** In the player's language. */
  label: string;
  /** The colour of the dice that the input counts. */
  color?: string;
  disabled: boolean;
  /** Read live, since a held button steps it between renders. */
  readonly value: GameValues[string];
  set(value: GameValues[string]): void;
}

export function renderLabel({ label, color }: Field): TemplateResult {
  const swatch = color ? html`<span part="swatch" .style=${`--_swatch: ${color}`}></span>` : nothing;
  return html`${swatch}<span class="name" dir="auto">${label}</span>`;
}

export function renderDieChoice(field: Field, choices: readonly number[], words: Words): TemplateResult {
  const options = choices.map(
    (sides) =>
      html`<label>
        <input
          type="radio"
          name=${field.name}
          .checked=${live(sides === field.value)}
          ?disabled=${field.disabled}
          @change=${() => field.set(sides)}
        />
        <span>${words.get('gameForm.die', { sides })}</span>
      </label>`,
  );
  return html`<div part="choice" role="radiogroup" aria-label=${field.label}>
    <span class="label" aria-hidden="true">${renderLabel(field)}</span>
    <div class="options">${options}</div>
  </div>`;
}

/** Flags that follow each other stay together on a row. */
export function renderFlags(fields: Field[]): TemplateResult {
  const buttons = fields.map(
    (field) =>
      html`<button
        part="flag"
        aria-pressed=${field.value === true}
        ?disabled=${field.disabled}
        @click=${() => field.set(!field.value)}
      >
        ${renderLabel(field)}
      </button>`,
  );
  return html`<div class="flags">${buttons}</div>`;
}
