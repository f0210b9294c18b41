import { css } from 'lit';

export const controlStyles = css`
  .controls {
    display: flex;
    flex-wrap: wrap;
    container-type: inline-size;
  }
  .controls:not(:last-child) {
    box-shadow: 0 1px var(--_border);
  }
  .controls > div {
    position: relative;
    display: flex;
  }
  .controls > * + * {
    box-shadow: -1px 0 var(--_border);
  }
  [part='modifier'] {
    flex: 1 1 132px;
  }
  [part='modifier'] button {
    flex: 1;
    padding: 0;
    background: none;
    font-size: 1.3em;
  }
  [role='spinbutton'] {
    flex: 1;
    inline-size: 44px;
    min-inline-size: 44px;
    padding: 0;
    border: solid transparent;
    border-width: 4px 0;
    border-radius: 8px / 12px;
    background: none;
    color: var(--_muted);
    font: inherit;
    font-size: max(1em, 16px);
    font-weight: 700;
    text-align: center;
  }
  .set [role='spinbutton'] {
    background: var(--_accent) padding-box;
    color: var(--_on-accent);
  }
  [part='advantage'] {
    flex: 8 1 132px;
    min-inline-size: 132px;
  }
  label,
  button[part='critical'] {
    position: relative;
    display: grid;
    flex: auto;
    min-inline-size: 44px;
    min-block-size: 44px;
    padding: 4px 2px;
  }
  button[part='critical'] {
    flex: 2 1 44px;
    align-items: stretch;
    border: 0;
    border-radius: 0;
    background: none;
    box-shadow: -1px 0 var(--_border);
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
  .controls :focus-visible {
    outline-offset: -2px;
  }
  [data-short],
  [part='critical'] span {
    display: grid;
    place-items: center;
    border-radius: calc(var(--_radius) - 4px);
    color: var(--_muted);
    font-size: 0.875em;
    font-weight: 600;
    white-space: nowrap;
  }
  :checked + span {
    background: var(--_tint);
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
  [part='critical'][aria-pressed='true'] span {
    background: #f5b92e;
    color: #382400;
  }
  input:disabled,
  :disabled + span {
    opacity: 0.5;
    cursor: not-allowed;
  }
  [part$='toggle'] {
    display: grid;
    flex: none;
    place-items: center;
    padding: 0;
  }
  [part='toggle'][aria-expanded='true'] {
    background: var(--_tint);
  }
  [part$='toggle'] svg {
    inline-size: 24px;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.2;
  }
  /* It mirrors the button that copies the result. */
  button[slot='corner'].quiet {
    padding-block: 0 10px;
    padding-inline: 14px 8px;
    border: 0;
    outline-color: currentColor;
    outline-offset: -4px;
    background: none;
    color: var(--_on-roll);
  }
  button[slot='corner'] svg {
    inline-size: 22px;
    stroke-width: 1.9;
  }
  @container (width < 31em) {
    [data-short]::after {
      content: attr(data-short);
    }
    [data-short] span {
      display: none;
    }
  }
  @container (width < 24em) {
    [data-short],
    [part='critical'] span {
      font-size: 0.8em;
    }
  }
  @container (width < 21em) {
    [data-short],
    [part='critical'] span {
      font-size: 0.7em;
    }
    label {
      padding-inline: 0;
    }
  }
  @media (forced-colors: active) {
    :checked + span,
    [aria-pressed='true'] span {
      outline: 2px solid Highlight;
    }
  }
`;
