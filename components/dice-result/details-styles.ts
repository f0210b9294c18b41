import { css } from 'lit';

export const detailsStyles = css`
  .details {
    container-type: inline-size;
    display: grid;
    grid-area: details;
    align-content: safe center;
    overflow: hidden;
  }
  .details:is(.cut, .open) {
    padding-inline-end: 44px;
  }
  .details.open {
    z-index: 2;
    grid-row: roll / details;
    contain: size;
    margin-block-end: 4px;
    overflow: auto;
    background: var(--_surface);
  }
  .content {
    --_die-size: clamp(30px, 10cqi, 38px);
    padding: 4px;
    min-inline-size: 0;
  }
  /* Closed, all of a roll flows in one line, and the button above has the totals. */
  .details:not(.open) .breakdown {
    display: flex;
    flex-wrap: wrap;
    gap: 1.5em 3px;
    align-items: center;
    justify-content: center;
    min-block-size: 3em;
    /* Its rows, which keep arithmetic in order on a right-to-left page, have no boxes here. */
    direction: ltr;
  }
  .details:not(.open) :is(.expression, .terms) {
    display: contents;
  }
  .details:not(.open) .expression > :is(small, b),
  .card:has(.figure bdi) .details:not(.open) .expression + .terms > .label,
  .details:not(.open) [part='error'] + [part='breakdown'] {
    position: absolute;
    inline-size: 1px;
    block-size: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .details:not(.open) .expression + .expression::before {
    content: '';
    block-size: 2em;
    margin-inline: 4px;
    border-inline-start: 1px solid var(--_border);
  }
  .details:not(.open) .breakdown :is(.die, .flat) {
    display: flex;
    align-items: center;
    block-size: 3em;
  }
  /* As high as a die, though its type is larger. */
  .details:not(.open) .breakdown .flat {
    block-size: calc(3em / 1.15);
  }
  .details:not(.open) .mark {
    inset-block-start: 2px;
  }
  [part='error'] {
    color: var(--_danger);
    font-size: 0.8em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .open [part='error'] {
    margin-block-end: 1em;
  }
  code {
    display: block;
    color: var(--_text);
    font:
      1.05em/1.25 ui-monospace,
      monospace;
    white-space: pre-wrap;
  }
  mark {
    border-block-end: 2px solid;
    border-radius: 3px 3px 0 0;
    background: color-mix(in srgb, var(--_danger) 14%, var(--_surface));
    color: var(--_danger);
  }
  button[part='more'] {
    z-index: 2;
    grid-area: details;
    place-self: center end;
    padding: 0;
  }
  [part='more']::before {
    content: '';
    display: inline-block;
    inline-size: 10px;
    block-size: 10px;
    border-top: 2px solid;
    border-left: 2px solid;
    rotate: 45deg;
  }
  [part='more'][aria-expanded='true']::before {
    rotate: 225deg;
    translate: 0 -4px;
  }
  /* On a low tray the dice speak for themselves, and the box opens on demand or for an error.
     It goes by classes, since Firefox misses a :has() that comes true inside this query. */
  @container (height < 19em) {
    :host(.over-tray) .card {
      grid-template-rows: minmax(0, 1fr) 6px auto auto;
    }
    :host(.over-tray) .details:not(.open) .content {
      opacity: 0;
    }
    :host(.over-tray) button[part='more'] {
      grid-area: roll;
      align-self: end;
      background: none;
    }
    :host(.over-tray) .unrolled [part='more'] {
      display: none;
    }
    :host(.over-tray) .has-error .details:not(.open) {
      z-index: 1;
      grid-area: roll / 1 / details;
      align-self: end;
      max-block-size: 50%;
      background: var(--_surface);
      pointer-events: none;
    }
    :host(.over-tray) .has-error .details .content {
      opacity: 1;
    }
  }
  .waiting .breakdown {
    visibility: hidden;
  }
  .fresh .die {
    animation: tumble 0.35s ease-out;
  }
`;
