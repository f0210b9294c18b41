import { css } from 'lit';

/** The card. Each row has a height of its own, so that nothing moves with what is rolled. */
export const styles = css`
  .card {
    position: relative;
    display: grid;
    grid-template:
      'roll' 1fr
      'details' 3.5em
      'field' auto
      'hint' auto / minmax(0, 1fr);
    block-size: 100%;
    padding: calc(var(--_gap) * 0.75);
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_surface);
    box-shadow: var(--_shadow);
  }
  slot[name='tray']::slotted(*) {
    grid-area: roll;
  }
  slot[name='corner']::slotted(*) {
    z-index: 1;
    grid-area: roll;
    place-self: start end;
  }
  /* The roll's number stands beside a button in the corner, unless the title needs the room. */
  :host(.with-corner) .serial {
    display: none;
  }
  @container (width >= 20em) {
    :host(.with-corner) .serial {
      display: block;
      inset-inline-end: 38px;
    }
    :host(.with-corner) .caption {
      padding-inline: 4em;
    }
  }
  .field {
    display: flex;
    grid-area: field;
    gap: 2px;
  }
  input[type='text'] {
    font-weight: 600;
    text-align: center;
  }
  input[type='text'][readonly] {
    border-color: transparent;
    background: var(--_tint);
  }
  p {
    margin: 0;
    color: var(--_muted);
    font-size: 0.85em;
    text-align: center;
  }
  .card::after {
    /* Keeps the hint's line while an error stands in for it. */
    content: '';
    grid-area: hint;
    block-size: 1.25em;
  }
  [part='hint'] {
    grid-area: hint;
    align-self: end;
    overflow: hidden;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  :host(.over-tray) {
    container-type: size;
  }
  /* The tray gets the hint's line. */
  :host(.over-tray) .card::after {
    content: none;
  }
  :host(.over-tray) [part='hint']:not(.whole),
  :host(.over-tray) .field:not(:has(input:focus)) + [part='hint'] {
    position: absolute;
    opacity: 0;
    pointer-events: none;
  }
  /* While a roll is typed, a hint with no room in its line lies over the last one's dice. */
  .field:has(input:focus) + [part='hint'].whole {
    position: absolute;
    z-index: 3;
    display: grid;
    grid-area: roll / 1 / details;
    place-items: center;
    inline-size: 100%;
    min-block-size: 56px;
    max-block-size: 100%;
    padding: 4px;
    background: var(--_surface);
    white-space: normal;
    pointer-events: none;
  }
`;
