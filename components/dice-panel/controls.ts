// A panel's own controls: the modifier, the switches, the standard dice and the buttons with icons.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Adjustment } from '../../src/engine.js';
import type { WordsController } from '../i18n/words.js';
import type { PanelSettings } from './settings.js';
import type { panelWords } from './words.js';

const MODES = ['disadvantage', 'normal', 'advantage'] as const;
const LARGEST_MODIFIER = 100;
const ARROW_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

type Advantage = (typeof MODES)[number];

interface Settings {
  modifier: number;
  advantage: Advantage;
  /** Dice that a host has added beside the modifier. */
  addedDice?: string;
}

type Words = WordsController<typeof panelWords>;

/** The modifier stepper. Its number can also be typed. */
function renderStepper(settings: Settings, disabled: boolean, words: Words): TemplateResult {
  const modifier = Math.trunc(settings.modifier) || 0;
  const format = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
  const set = (value: number): void => {
    settings.modifier = Math.max(-LARGEST_MODIFIER, Math.min(LARGEST_MODIFIER, value)) || 0;
  };
  const step = (by: number): void => set((Math.trunc(settings.modifier) || 0) + by);
  const onChange = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    const typed = Number(field.value.normalize('NFKC').replace('−', '-').replaceAll(' ', ''));
    if (Number.isInteger(typed)) set(typed);
    field.value = format(settings.modifier);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = ARROW_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    onChange(event);
    step(by);
  };

  return html`<div part="modifier" class=${modifier || settings.addedDice ? 'set' : ''} dir="ltr">
    <button
      class="quiet"
      aria-label=${words.get('panel.decrease')}
      ?disabled=${disabled}
      @click=${() => step(-1)}
    >
      −
    </button>
    <input
      role="spinbutton"
      inputmode="numeric"
      autocomplete="off"
      aria-label=${words.get('panel.modifier')}
      aria-valuenow=${modifier}
      .value=${format(modifier)}
      ?disabled=${disabled}
      @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
      @change=${onChange}
      @keydown=${onKeyDown}
    />
    <button
      class="quiet"
      aria-label=${words.get('panel.increase')}
      ?disabled=${disabled}
      @click=${() => step(1)}
    >
      +
    </button>
    <span class="visually-hidden" aria-live="polite">${format(modifier)}</span>
  </div>`;
}

/** The switch between disadvantage, a normal roll and advantage. */
function renderAdvantage(settings: Settings, disabled: boolean, words: Words): TemplateResult {
  const chosen = MODES.includes(settings.advantage) ? settings.advantage : 'normal';
  const options = MODES.map((mode) => {
    const name = words.get(`panel.${mode}`);
    return html`<label class=${mode}>
      <input
        type="radio"
        name="advantage"
        value=${mode}
        aria-label=${name}
        .checked=${live(mode === chosen)}
        ?disabled=${disabled}
        @change=${() => (settings.advantage = mode)}
      />
      <span data-short=${mode === 'normal' ? name : words.get(`panel.${mode}-short`)}
        ><span>${name}</span></span
      >
    </label>`;
  });
  return html`<div part="advantage" role="radiogroup" aria-label=${words.get('panel.d20')}>${options}</div>`;
}

/** The controls of the standard dice, which stay as they are set. */
function renderStandardControls(settings: Settings, disabled: boolean, words: Words): TemplateResult {
  return html`<div class="controls" role="group" aria-label=${words.get('panel.standard')}>
    ${renderStepper(settings, disabled, words)}${renderAdvantage(settings, disabled, words)}
  </div>`;
}

/** What is added, as dice and the number after them: `1d4+2` is `1d4` and 2. */
function splitBonus(add: Adjustment['add']): [dice: string, bonus: number] {
  const [, dice = '', bonus] = /^(.*?)((?:^|[+-])\d+)?$/.exec(String(add ?? '').replaceAll(' ', '')) ?? [];
  return [dice, Number(bonus ?? 0)];
}

/** The controls that change the next roll. */
function renderNextControls(panel: { next: Adjustment }, disabled: boolean, words: Words): TemplateResult {
  const change = (changes: Adjustment): void => {
    panel.next = { ...panel.next, ...changes };
  };
  const [addedDice] = splitBonus(panel.next.add);
  const settings: Settings = {
    addedDice,
    get modifier() {
      return splitBonus(panel.next.add)[1];
    },
    set modifier(bonus) {
      change({ add: addedDice ? addedDice + (bonus > 0 ? `+${bonus}` : bonus || '') : bonus });
    },
    get advantage() {
      return panel.next.advantage ?? 'normal';
    },
    set advantage(advantage) {
      change({ advantage });
    },
  };
  const { critical = false } = panel.next;
  return html`<div class="controls" role="group" aria-label=${words.get('panel.next')}>
    ${renderStepper(settings, disabled, words)}${renderAdvantage(settings, disabled, words)}
    <button
      part="critical"
      class="quiet"
      title=${words.get('panel.critical')}
      aria-pressed=${critical}
      ?disabled=${disabled}
      @click=${() => change({ critical: !critical })}
    >
      <span>${words.get('panel.critical-short')}</span>
    </button>
  </div>`;
}

/** The buttons of the standard dice, with the modifier and the switches. They hide while a game has their place. */
export function renderStandardDice(
  host: PanelSettings & { next: Adjustment },
  { disabled, hidden }: { disabled: boolean; hidden: boolean },
  words: Words,
): TemplateResult {
  const isOneShot = host.has('oneShot');
  return html`${isOneShot ? html`<div class="card" ?hidden=${hidden}>${renderNextControls(host, disabled, words)}</div>` : nothing}
    <div class="card" ?hidden=${hidden}>
      ${isOneShot ? nothing : renderStandardControls(host, disabled, words)}
      <dice-button-grid
        part="button-grid"
        class="strip"
        exportparts="button"
        .dice=${host.dice}
        .modifier=${host.modifier}
        .advantage=${host.advantage}
        .multiClickDelay=${host.multiClickDelay}
        ?mixed=${host.has('mixed')}
        ?pool=${host.pool}
        ?disabled=${disabled || hidden}
      ></dice-button-grid>
    </div>`;
}

interface IconButton {
  /** Beside the field, unless it is in the corner of the large button. */
  slot?: 'tools' | 'corner';
  part: string;
  label: string;
  /** SVG path data in a square of 24. */
  icon: string;
  press: () => unknown;
  /** For a button that opens something. */
  isOpen?: boolean;
  /** For a button that is on or off. */
  isPressed?: boolean;
}

export function renderIconButton({
  slot = 'tools',
  part,
  label,
  icon,
  press,
  isOpen,
  isPressed,
}: IconButton): TemplateResult {
  return html`<button
    slot=${slot}
    part=${part}
    class="quiet"
    aria-label=${label}
    title=${label}
    aria-expanded=${isOpen ?? nothing}
    aria-pressed=${isPressed ?? nothing}
    @click=${press}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icon} /></svg>
  </button>`;
}
