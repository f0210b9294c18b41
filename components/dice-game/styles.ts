import { css } from 'lit';

/** The card. Given too little height, its inputs scroll and its Roll button stays. */
export const styles = css`
  :host {
    --_space: var(--_gap);
    --_control: 52px;
    --_bar: 6px;
    --_inner-radius: calc(var(--_radius) * 0.75);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-block-size: 0;
    container-type: inline-size;
    /* A container has no width of its own, and would vanish in a flex row or a dialog. */
    contain-intrinsic-inline-size: 24em;
  }
  /* In a panel, the form shares one screen with the result. */
  :host(.compact) {
    --_space: 4px;
    --_control: 44px;
    --_bar: 3px;
    --_row-gap: 3px;
  }
  [part='card'] {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--_space);
    padding: var(--_space);
    border: 1px solid var(--_border);
    border-radius: calc(var(--_inner-radius) + var(--_space));
    background: var(--_surface);
    box-shadow: var(--_shadow);
  }
  .body {
    display: flex;
    flex: auto;
    flex-direction: column;
    gap: var(--_space);
    min-block-size: 0;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  /* With no control to focus, a keyboard could not scroll it. */
  :host([disabled]) .body {
    overflow: hidden;
  }
  .body > * {
    flex: none;
  }
  p {
    margin: 0;
    color: var(--_muted);
    text-align: center;
    overflow-wrap: anywhere;
  }
  p[part='error'] {
    color: var(--_danger);
    font-weight: 600;
  }
  .body > .placeholder {
    display: grid;
    flex: auto;
    gap: var(--_gap);
    place-content: center;
    place-items: center;
    min-block-size: 8em;
    padding: var(--_gap);
    font-size: 0.875em;
  }
  .chances {
    position: relative;
    display: grid;
    align-items: center;
    min-block-size: 2.4em;
    padding-inline: 6px;
    font-size: 0.875em;
  }
  :host(.compact) .chances {
    padding-inline: 4px;
    font-size: clamp(0.6875em, 3.2cqi, 0.75em);
  }
  [part='verdict-chances'] {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    column-gap: 1.25em;
  }
  /* Two columns: the better verdicts, and the worse. */
  :host(.compact) [part='verdict-chances'] {
    grid-template-rows: repeat(var(--_half), auto);
    grid-auto-flow: column;
  }
  @container (width >= 30em) {
    [part='verdict-chances'] {
      grid-template-rows: repeat(var(--_half), auto);
      grid-auto-flow: column;
    }
  }
  /* Work that ends at once never shows. */
  :host(:state(stale)) [part='verdict-chances'] {
    opacity: 0.55;
    transition: opacity 0.1s 0.2s;
  }
  .covered [part='verdict-chances'] {
    visibility: hidden;
  }
  [role='status'] {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    line-height: 1.15;
    pointer-events: none;
  }
  .bar {
    display: flex;
    flex: none;
    gap: var(--_space);
    align-items: center;
  }
  [part='title'],
  ::slotted(*) {
    flex: 1 1 50%;
    min-inline-size: 0;
  }
  [part='title'] {
    padding-inline: 6px;
    font-size: 0.875em;
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  button[part='roll'] {
    flex: 1 1 50%;
    min-block-size: var(--_control);
    border-radius: var(--_inner-radius);
    font-weight: 700;
  }
`;
