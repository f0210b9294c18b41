import { css } from 'lit';

export const styles = css`
  :host {
    container-type: inline-size;
    /* A container has no width of its own, and would vanish in a flex row or a dialog. */
    contain-intrinsic-inline-size: 24em;
    max-inline-size: min(100%, 60em);
  }
  [part='panel'],
  .inputs {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(var(--_gap) * 1.5);
    align-content: start;
  }
  [part='panel'] {
    padding: var(--_gap);
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) * 1.4 + var(--_gap));
    background: var(--_background);
  }
  ::slotted(*),
  dice-tray,
  dice-odds,
  dice-log {
    grid-column: 1 / -1;
  }
  .inputs {
    container-type: inline-size;
  }
  :not(:defined) {
    display: none;
  }
  dice-tray {
    block-size: clamp(11em, 45cqi, 18em);
  }
  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
  }
  .controls > div {
    position: relative;
    display: flex;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: var(--_shadow);
  }
  [part='modifier'] {
    flex: 1;
  }
  [part='modifier'] button {
    flex: 1;
    padding: 0;
    font-size: 1.3em;
  }
  [role='spinbutton'] {
    flex: 1;
    inline-size: 2.75em;
    min-inline-size: 44px;
    padding: 0;
    border: 0;
    border-radius: 4px;
    background: none;
    color: var(--_muted);
    font: inherit;
    font-size: max(1em, 16px);
    font-weight: 700;
    text-align: center;
  }
  .set [role='spinbutton'] {
    background: var(--_tint);
    color: var(--_text);
  }
  [part='advantage'] {
    flex: 4 1 auto;
  }
  label {
    position: relative;
    display: grid;
    flex: auto;
    min-inline-size: 44px;
    min-block-size: 44px;
    padding: 3px;
  }
  [type='radio'] {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
    margin: 0;
    border-radius: var(--_radius);
    appearance: none;
    background: none;
    cursor: pointer;
    touch-action: manipulation;
  }
  [type='radio']:focus-visible {
    outline-offset: 0;
  }
  [data-short] {
    display: grid;
    place-items: center;
    padding-inline: 6px;
    border-radius: calc(var(--_radius) - 4px);
    color: var(--_muted);
    font-size: 0.875em;
    font-weight: 600;
  }
  :checked + span {
    background: var(--_tint);
    box-shadow: inset 0 0 0 1px var(--_accent);
    color: var(--_text);
  }
  .advantage :checked + span {
    --_accent: var(--_success);
  }
  .disadvantage :checked + span {
    --_accent: var(--_danger);
  }
  label:not(.normal) :checked + span {
    background: var(--_accent);
    color: var(--_surface);
  }
  input:disabled,
  :disabled + span {
    opacity: 0.5;
    cursor: not-allowed;
  }
  @container (width < 29em) {
    [data-short]::after {
      content: attr(data-short);
    }
    [data-short] span {
      display: none;
    }
  }
  @container (width >= 44em) {
    [part='panel'] {
      grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
      padding: calc(var(--_gap) * 1.5);
    }
    /* Side by side, the chart sets the height and the log scrolls within it. */
    :host([odds][log]) dice-odds {
      grid-column: 1;
    }
    :host([odds][log]) dice-log {
      grid-column: 2;
      contain: size;
      min-block-size: 18em;
      max-block-size: none;
    }
  }
  @media (forced-colors: active) {
    :checked + span {
      outline: 2px solid Highlight;
    }
  }
`;
